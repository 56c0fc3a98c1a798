package markword.program.source;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What stands at the top level of a file, which in a paste may be anything. */
final class Outline {
    enum Kind {
        PACKAGE,
        IMPORT,
        TYPE,
        METHOD,
        FIELD,
        STATEMENT
    }

    /** @param name of a type or a method; or all that follows {@code package}, {@code import} or {@code import static} */
    record Member(Kind kind, String name, List<Token> tokens) {
        int start() {
            return tokens.get(0).start();
        }

        int end() {
            return tokens.get(tokens.size() - 1).end();
        }

        /** Those ahead of its body. */
        Stream<Token> head() {
            return tokens.stream().takeWhile(token -> !token.is("{"));
        }

        boolean isStatic() {
            return head().anyMatch(token -> token.is("static"));
        }
    }

    private static final Set<String> TYPES = Set.of("class", "interface", "enum", "record");
    private static final Set<String> OF_FIELDS = Set.of("static", "private", "public", "protected", "volatile");
    private static final Set<String> NO_RETURN_TYPE = Set.of("new", "else", "throw", "return");

    final List<Token> tokens;
    final List<Member> members = new ArrayList<>();
    /** False if a bracket is missing or one too many, and then no member can be trusted. */
    boolean balanced = true;

    Outline(String text) {
        tokens = Token.of(text);
        for (int from = 0; from < tokens.size(); ) {
            from = readMember(from);
        }
    }

    Stream<Member> all(Kind kind) {
        return members.stream().filter(member -> member.kind == kind);
    }

    String packageName() {
        return all(Kind.PACKAGE).map(Member::name).findFirst().orElse("");
    }

    boolean declares(String type) {
        return all(Kind.TYPE).anyMatch(member -> member.name.equals(type));
    }

    /** The first place where an import may stand. */
    int afterPackage() {
        return !members.isEmpty() && members.get(0).kind == Kind.PACKAGE
                ? members.get(0).end()
                : 0;
    }

    /** An empty one, past either end. */
    Token token(int index) {
        return index >= 0 && index < tokens.size() ? tokens.get(index) : new Token(" ", 0);
    }

    /** The index of the bracket that closes the one at an index, or else of the last token. */
    int closing(int opening) {
        int depth = 0;
        for (int at = opening; at < tokens.size(); at++) {
            depth += "({[".contains(token(at).text()) ? 1 : 0;
            depth -= ")}]".contains(token(at).text()) ? 1 : 0;
            if (depth == 0) {
                return at;
            }
        }
        balanced = false;
        return tokens.size() - 1;
    }

    /** The index of the last token of a dotted name. */
    int endOfName(int first) {
        int last = first;
        while (token(last + 1).is(".")
                && (token(last + 2).isWord() || token(last + 2).is("*"))) {
            last += 2;
        }
        return last;
    }

    /** The index of the last token of the annotation whose {@code @} is at an index. */
    int endOfAnnotation(int at) {
        int last = endOfName(at + 1);
        return token(last + 1).is("(") ? closing(last + 1) : last;
    }

    String spell(int first, int last) {
        return IntStream.rangeClosed(first, last)
                .mapToObj(at -> token(at).text())
                .collect(joining());
    }

    private int readMember(int from) {
        Kind kind = OF_FIELDS.contains(token(from).text()) ? Kind.FIELD : Kind.STATEMENT;
        String name = "";
        if (token(from).is("package") || token(from).is("import")) {
            kind = token(from).is("package") ? Kind.PACKAGE : Kind.IMPORT;
            int first = from + (token(from + 1).is("static") ? 2 : 1);
            name = spell(first, endOfName(first));
        }
        boolean isValue = false;
        int at = from;
        for (; at < tokens.size() - 1 && !token(at).is(";"); at++) {
            Token token = token(at);
            boolean undecided = name.isEmpty() && !isValue;
            if (token.is("@") && !token(at + 1).is("interface")) {
                at = endOfAnnotation(at);
            } else if (undecided
                    && TYPES.contains(token.text())
                    && token(at + 1).isWord()
                    && !token(at - 1).is(".")) {
                kind = Kind.TYPE;
                name = token(at + 1).text();
            } else if (undecided && token.is("(") && at - 2 >= from && declaresAMethod(at)) {
                kind = Kind.METHOD;
                name = token(at - 1).text();
            }
            isValue |= token.is("=");
            balanced &= !")}]".contains(token.text());
            at = "({[".contains(token.text()) ? closing(at) : at;
            if (token.is("{") && !isValue) {
                break;
            }
        }
        int last = Math.min(at, tokens.size() - 1);
        if (!token(from).is(";")) {
            members.add(new Member(kind, name, tokens.subList(from, last + 1)));
        }
        return last + 1;
    }

    private boolean declaresAMethod(int bracket) {
        Token type = token(bracket - 2);
        Token next = token(closing(bracket) + 1);
        return token(bracket - 1).isWord()
                && (type.isWord() || type.is(">") || type.is("]"))
                && !NO_RETURN_TYPE.contains(type.text())
                && (next.is("{") || next.is("throws"));
    }
}
