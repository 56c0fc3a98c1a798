package markword.program.source;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.BooleanSupplier;
import markword.probe.Protocol;
import markword.text.Message;

/** Does without the libraries that courses use for convenience: Lombok's logger and {@code @SneakyThrows}, and SLF4J. */
final class StandIns {
    /** The import that gives a file a logger named {@code log}. */
    static final String LOG = "static " + Protocol.SUPPLIED + ".Logger.log";

    private static final Set<String> LOGGERS = Set.of("Slf4j", "Log4j", "Log4j2", "CommonsLog");
    private static final String SNEAKY = "SneakyThrows";

    final Set<Message> supplied = new LinkedHashSet<>();
    private final Outline outline;
    private final Edits edits;

    /** @param hasSlf4j whether the real one is on the class path */
    StandIns(String source, Outline outline, BooleanSupplier hasSlf4j) {
        this.outline = outline;
        edits = new Edits(source);
        for (Outline.Member member : outline.all(Outline.Kind.IMPORT).toList()) {
            String simple = simple(member.name());
            if (member.name().startsWith("lombok.")
                    && (LOGGERS.contains(simple) || simple.equals(SNEAKY) || simple.equals("*"))) {
                edits.remove(member.start(), member.end());
            }
        }
        boolean logs = false;
        for (int at = 0; at < outline.tokens.size(); at++) {
            if (outline.token(at).is("@")) {
                logs |= annotation(at);
            } else if (outline.token(at).is("org")
                    && outline.spell(at, at + 3).equals("org.slf4j.")
                    && !hasSlf4j.getAsBoolean()) {
                edits.replace(outline.token(at).start(), outline.token(at + 2).end(), Protocol.SUPPLIED);
                supplied.add(Message.of("supplied.logger"));
            }
        }
        if (logs) {
            edits.insert(outline.afterPackage(), "import " + LOG + "; ");
            supplied.add(Message.of("supplied.logger"));
        }
    }

    String text() {
        return edits.apply();
    }

    static String simple(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    /** Whether it asks for a logger. */
    private boolean annotation(int at) {
        String name = outline.token(outline.endOfName(at + 1)).text();
        int last = outline.endOfAnnotation(at);
        if (name.equals(SNEAKY) || LOGGERS.contains(name)) {
            edits.remove(outline.token(at).start(), outline.token(last).end());
        }
        if (name.equals(SNEAKY)) {
            rethrowFromBodyAfter(last);
            supplied.add(Message.of("supplied.sneaky"));
        }
        return LOGGERS.contains(name);
    }

    /** A {@code throws} clause would not do for {@code run}, or for the method's callers. */
    private void rethrowFromBodyAfter(int annotation) {
        int opening = annotation + 1;
        while (opening < outline.tokens.size()
                && !outline.token(opening).is("{")
                && !outline.token(opening).is(";")) {
            opening = outline.token(opening).is("(") ? outline.closing(opening) : opening + 1;
        }
        if (outline.token(opening).is("{")) {
            boolean chains = Set.of("super(", "this(").contains(outline.spell(opening + 1, opening + 2));
            edits.insert(
                    outline.token(chains ? outline.closing(opening + 2) + 1 : opening)
                            .end(),
                    " try {");
            edits.insert(
                    outline.token(outline.closing(opening)).start(),
                    "} catch (Throwable sneaky$) { throw " + Protocol.SUPPLIED
                            + ".SneakyThrows.<RuntimeException>rethrow(sneaky$); } ");
        }
    }
}
