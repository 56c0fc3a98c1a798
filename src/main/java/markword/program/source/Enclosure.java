package markword.program.source;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import markword.program.source.Outline.Kind;
import markword.program.source.Outline.Member;
import markword.text.Message;

/** Puts a class round the members that a paste has left loose, and a main method round its statements. */
final class Enclosure {
    private static final String MAIN = " public static void main(String[] args) throws Throwable { ";

    final Set<Message> supplied = new LinkedHashSet<>();
    private final Outline outline;
    private final Edits edits;

    /** @param wanted a name for the class */
    Enclosure(String source, Outline outline, String wanted) {
        this.outline = outline;
        edits = new Edits(source);
        if (!outline.balanced) {
            return;
        }
        hoistImports();
        List<Member> body = outline.members.stream()
                .filter(member -> member.kind().compareTo(Kind.TYPE) >= 0)
                .toList();
        if (body.stream().allMatch(member -> member.kind() == Kind.TYPE)) {
            return;
        }
        String name = outline.declares(wanted) ? wanted + "Paste" : wanted;
        edits.insert(body.get(0).start(), "public class " + name + " { ");
        supplied.add(Message.of("supplied.class"));
        boolean hasMain = IntStream.range(0, outline.tokens.size())
                .anyMatch(at -> outline.spell(at, at + 1).equals("voidmain"));
        String end = hasMain ? "" : addMain(name);
        int last = body.get(body.size() - 1).end();
        List<Member> statements =
                hasMain ? List.of() : outline.all(Kind.STATEMENT).toList();
        for (Member member : body) {
            boolean isLocal = !statements.isEmpty()
                    && member.start() >= statements.get(0).start()
                    && member.end() <= statements.get(statements.size() - 1).end();
            if (!isLocal && !member.isStatic() && (member.kind() == Kind.TYPE || !statements.isEmpty())) {
                edits.insert(member.start(), "static ");
            }
        }
        edits.insert(last, end + " }");
    }

    String text() {
        return edits.apply();
    }

    /** A page often has several files, one after another. */
    private void hoistImports() {
        boolean late = false;
        for (Member member : outline.members) {
            if ((late && member.kind() == Kind.IMPORT)
                    || (member.kind() == Kind.PACKAGE
                            && member.start() > outline.members.get(0).start())) {
                edits.remove(member.start(), member.end());
                supplied.add(Message.of("supplied.one-file"));
            }
            if (late && member.kind() == Kind.IMPORT) {
                edits.insert(
                        outline.afterPackage(),
                        "import " + (member.isStatic() ? "static " : "") + member.name() + "; ");
            }
            late |= member.kind().compareTo(Kind.TYPE) >= 0;
        }
    }

    /** Loose statements become its body. Failing those it calls the one method that takes nothing, as of a test. */
    private String addMain(String type) {
        List<Member> statements = outline.all(Kind.STATEMENT).toList();
        List<Member> callable = outline.all(Kind.METHOD)
                .filter(method ->
                        method.head().map(Token::text).collect(joining()).contains(method.name() + "()"))
                .toList();
        if (statements.isEmpty() && callable.size() != 1) {
            return "";
        }
        supplied.add(Message.of("supplied.main"));
        if (statements.isEmpty()) {
            return MAIN + "new " + type + "()." + callable.get(0).name() + "(); }";
        }
        edits.insert(statements.get(0).start(), MAIN);
        edits.insert(statements.get(statements.size() - 1).end(), "}");
        return "";
    }
}
