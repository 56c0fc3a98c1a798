package markword.program.source;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import markword.program.source.Outline.Kind;
import markword.program.source.Outline.Member;

/** Joins a program's files into one, as a chapter needs it. The first file's classes come last. */
public final class OneFile {
    /** Nothing can be imported from a class that is in no package. */
    private static final String SOME_PACKAGE = "lesson";

    private OneFile() {}

    public static String of(List<Draft> files) {
        if (files.size() == 1) {
            return files.get(0).text();
        }
        List<String> own = files.stream()
                .map(Draft::outline)
                .filter(outline -> !outline.packageName().isEmpty())
                .flatMap(outline -> Stream.concat(
                                Stream.of("*"), outline.all(Kind.TYPE).map(Member::name))
                        .map(name -> outline.packageName() + "." + name))
                .toList();
        String first = files.get(0).outline().packageName();
        String inPackage = first.isEmpty() && !own.isEmpty() ? SOME_PACKAGE : first;
        Set<String> imports = new TreeSet<>();
        List<String> bodies = new ArrayList<>();
        for (Draft file : files) {
            Edits body = new Edits(file.text());
            for (Member member : file.outline().members) {
                if (member.kind() == Kind.IMPORT && !own.contains(member.name())) {
                    imports.add("import " + (member.isStatic() ? "static " : "") + member.name() + ";\n");
                }
                if (member.kind() != Kind.TYPE) {
                    body.remove(member.start(), member.end());
                } else if (!bodies.isEmpty()) {
                    member.head()
                            .filter(token -> token.is("public"))
                            .forEach(token -> body.remove(token.start(), token.end() + 1));
                }
            }
            bodies.add(body.apply().strip() + "\n");
        }
        Collections.rotate(bodies, -1);
        String text = String.join("", imports) + "\n" + String.join("\n", bodies);
        for (String name : own) {
            text = text.replaceAll(
                    "(?<![\\w.])" + Pattern.quote(name) + "\\b",
                    Matcher.quoteReplacement(inPackage + "." + StandIns.simple(name)));
        }
        return ((inPackage.isEmpty() ? "" : "package " + inPackage + ";\n\n") + text).stripLeading();
    }
}
