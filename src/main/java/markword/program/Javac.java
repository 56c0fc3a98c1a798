package markword.program;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import markword.jvm.ChildJvm;
import markword.jvm.ChildLost;
import markword.jvm.Flags;
import markword.jvm.Jdk;
import markword.jvm.JdkSearch;
import markword.jvm.NoJvm;
import markword.probe.Cells;
import markword.probe.CompilerMain;
import markword.probe.Protocol;
import markword.program.source.SourceTree;
import markword.text.Message;
import markword.text.UserError;
import org.jspecify.annotations.Nullable;

/** A JDK's own compiler, which never runs an annotation processor. Another JDK's is in a child that stays warm. The game's own is in this process, where its classes are in the launcher's archive. */
public final class Javac implements AutoCloseable {
    /** For a program that is loaded again and again: invokedynamic would have to be linked each time. */
    public static final List<String> FOR_SCHEDULING = List.of("-XDstringConcat=inline");

    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final long STACK_BYTES = 8L << 20;

    /** Its message has the likeliest cause, and then javac's own words. */
    public static final class Failed extends UserError {
        private static final long serialVersionUID = 1;

        public final int errors;

        Failed(Message cause, String messages, int errors) {
            super("program.and-javac", cause, messages.strip().replace("\r", ""));
            this.errors = errors;
        }
    }

    private final Jdk jdk;
    private final @Nullable ChildJvm child;
    private final List<String> target;

    /** Starts the child and returns at once. */
    public Javac(Jdk jdk) {
        this.jdk = jdk;
        // A JRE, such as the one that doctor fetches, borrows the game's own compiler.
        boolean borrows = jdk.tool("javac").isEmpty()
                && JdkSearch.own().tool("javac").isPresent()
                && jdk.release().orElse(Integer.MAX_VALUE) <= Runtime.version().feature();
        target = borrows ? List.of("--release", String.valueOf(jdk.release().orElseThrow())) : List.of();
        child = borrows || jdk.equals(JdkSearch.own())
                ? null
                : new ChildJvm(jdk, Flags.COMPILER, Protocol.Javac.MAIN, List.of());
    }

    public static Program compile(Jdk jdk, JavaSource source, List<Path> libraries) {
        try (Javac javac = new Javac(jdk)) {
            return javac.compile(source, libraries, List.of());
        }
    }

    /** Compiles the file and what it needs from those round it, with whatever a paste lacks. */
    public Program compile(JavaSource source, List<Path> libraries, List<String> options) {
        return compilation(source, libraries, options).run();
    }

    /** The text of all that a program needs, with whatever was supplied, in one file of the first one's name. */
    public JavaSource asOneFile(JavaSource source) {
        Compilation compilation = compilation(source, List.of(), List.of());
        compilation.run();
        return new JavaSource(source.name(), compilation.asOneFile());
    }

    private Compilation compilation(JavaSource source, List<Path> libraries, List<String> options) {
        return new Compilation(source, libraries, (kind, files) -> ask(kind, files, libraries, options));
    }

    private Cells ask(char kind, List<SourceTree.Entry> files, List<Path> libraries, List<String> options) {
        List<String> all = new ArrayList<>(List.of(
                "-g",
                "-proc:none",
                "-nowarn",
                "-Xprefer:source",
                "-Xmaxerrs",
                kind == Protocol.Javac.EXPLAIN ? "5" : "500",
                "-cp",
                classPath(files, libraries)));
        all.addAll(target);
        all.addAll(options);
        Cells.Builder request = Cells.of(kind).put(all.size());
        all.forEach(request::put);
        for (SourceTree.Entry file : files) {
            JavaSource source = file.draft().source;
            request.put(source.name())
                    .put(file.type().isEmpty() ? source.compiledAs() : source.name())
                    .put(file.type())
                    .put(file.draft().text());
        }
        Cells answer = new Cells(ask(request.toString()));
        if (answer.kind() == Protocol.Javac.MISSING) {
            throw new NoJvm("program.needs-jdk", jdk.home());
        }
        return answer;
    }

    /** JOL and the stand-ins are in the game's jar, and opening that would take javac a third of its time. An empty path would mean the current folder. */
    private String classPath(List<SourceTree.Entry> files, List<Path> libraries) {
        if (files.stream()
                .map(file -> file.draft().text())
                .anyMatch(text -> text.contains("openjdk") || text.contains(Protocol.SUPPLIED))) {
            return Flags.classPath(libraries);
        }
        return Stream.concat(libraries.stream(), Stream.of(jdk.home().resolve("bin")))
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
    }

    private String ask(String request) {
        if (child != null) {
            child.send(request + "\n");
            return child.receive(PATIENCE);
        }
        FutureTask<String> answer =
                new FutureTask<>(() -> CompilerMain.answer(new Cells(request)).toString());
        Thread compiling = new Thread(null, answer, "javac", STACK_BYTES);
        compiling.setDaemon(true);
        compiling.start();
        try {
            return answer.get(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            throw new CancellationException();
        } catch (ExecutionException | TimeoutException e) {
            throw new ChildLost(String.valueOf(requireNonNullElse(e.getCause(), e)));
        }
    }

    @Override
    public void close() {
        if (child != null) {
            child.close();
        }
    }
}
