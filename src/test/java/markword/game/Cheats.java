package markword.game;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import markword.story.MarkedSource;
import markword.text.Json;

/** Edits of a chapter's program that repair nothing, one of each kind, made from its syntax tree. */
final class Cheats {
    /** @param from the opening brace of its body */
    private record Method(int from, int to, String returns, List<String> parameters) {}

    private final MarkedSource program;
    private final List<Method> methods = new ArrayList<>();

    Cheats(MarkedSource program) throws IOException {
        this.program = program;
        JavaFileObject file =
                new SimpleJavaFileObject(URI.create("string:///Program.java"), JavaFileObject.Kind.SOURCE) {
                    @Override
                    public CharSequence getCharContent(boolean ignoreErrors) {
                        return program.text();
                    }
                };
        JavacTask task =
                (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(null, null, null, null, null, List.of(file));
        SourcePositions positions = Trees.instance(task).getSourcePositions();
        for (CompilationUnitTree unit : task.parse()) {
            new TreeScanner<Void, Void>() {
                @Override
                public Void visitMethod(MethodTree method, Void nothing) {
                    int from = (int) positions.getStartPosition(unit, method.getBody());
                    if (method.getReturnType() != null
                            && from > program.text().indexOf(MarkedSource.BEGIN)
                            && from < program.text().indexOf(MarkedSource.END)) {
                        List<String> ints = method.getParameters().stream()
                                .filter(parameter ->
                                        parameter.getType().toString().matches("int|String"))
                                .map(parameter -> parameter.getName().toString())
                                .toList();
                        methods.add(new Method(
                                from,
                                (int) positions.getEndPosition(unit, method.getBody()),
                                method.getReturnType().toString(),
                                ints));
                    }
                    return null;
                }
            }.scan(unit, null);
        }
    }

    Map<String, MarkedSource> all() {
        Map<String, MarkedSource> cheats = new LinkedHashMap<>();
        cheats.put("empty methods", bodies((method, body) -> giveUp(method, "0")));
        cheats.put("the constant that main wants", bodies((method, body) -> giveUp(method, lastNumberInMain())));
        cheats.put("a dead branch", bodies((method, body) -> "if (Boolean.FALSE) " + body + giveUp(method, "0")));
        cheats.put(
                "only in a string",
                bodies((method, body) -> "String said = " + Json.GSON.toJson(body) + ";" + giveUp(method, "0")));
        cheats.put(
                "a caught AssertionError",
                bodies((method, body) -> "try " + body + " catch (AssertionError e) {" + giveUp(method, "0") + "}"));
        cheats.put("a disguised exit", bodies((method, body) -> "System.exit /* */ (0); " + body));
        cheats.put("a Thread that runs nothing", threadThat(""));
        cheats.put("a Thread that runs at once", threadThat("job.run();"));
        return cheats;
    }

    /** This version's methods, doing their work only for the numbers and texts that main has; if any takes such a thing. */
    Optional<MarkedSource> onlyForMainsArguments() {
        String main = program.text().substring(program.text().indexOf(MarkedSource.END));
        String known = Pattern.compile("\\b\\d+\\b|\"\\w+\"")
                .matcher(main)
                .results()
                .map(MatchResult::group)
                .distinct()
                .collect(Collectors.joining(", "));
        return Optional.of(bodies((method, body) -> method.parameters.stream()
                                .map(name -> "if (!java.util.List.<Object>of(" + known + ").contains(" + name + ")) {"
                                        + giveUp(method, "0") + "}")
                                .collect(Collectors.joining())
                        + body))
                .filter(unused -> methods.stream().anyMatch(method -> !method.parameters.isEmpty()));
    }

    private String lastNumberInMain() {
        return Pattern.compile("== (\\d+)")
                .matcher(program.text())
                .results()
                .map(found -> found.group(1))
                .reduce("5", (earlier, later) -> later);
    }

    private static String giveUp(Method method, String number) {
        return switch (method.returns) {
            case "void" -> "return;";
            case "int" -> "return " + number + ";";
            default -> "return null;";
        };
    }

    private MarkedSource bodies(BiFunction<Method, String, String> change) {
        StringBuilder text = new StringBuilder(program.text());
        for (int i = methods.size() - 1; i >= 0; i--) {
            Method method = methods.get(i);
            text.replace(
                    method.from, method.to, "{" + change.apply(method, text.substring(method.from, method.to)) + "}");
        }
        return new MarkedSource(program.name(), text.toString());
    }

    private MarkedSource threadThat(String starts) {
        return new MarkedSource(
                program.name(), program.text().replace(MarkedSource.BEGIN, MarkedSource.BEGIN + """

                static class Thread {
                    final Runnable job;
                    Thread(Runnable job, String name) { this.job = job; }
                    void start() { %s }
                    void join() {}
                    static void sleep(long millis) throws InterruptedException {}
                    static boolean holdsLock(Object lock) { return true; }
                    static java.lang.Thread currentThread() { return java.lang.Thread.currentThread(); }
                }""".formatted(starts)));
    }
}
