package markword.program.source;

import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import markword.probe.Protocol;

/** Finds what a paste meant by a name that it never imported. */
final class Imports {
    /** The likeliest first, where two have a class of one name. */
    private static final List<String> PACKAGES = List.of(
            "java.util",
            "java.util.concurrent",
            "java.util.concurrent.locks",
            "java.util.concurrent.atomic",
            "java.util.function",
            "java.util.stream",
            "java.time",
            "java.time.format",
            "java.time.temporal",
            "java.text",
            "java.io",
            "java.math",
            "java.lang.reflect",
            "java.lang.ref",
            "java.lang.invoke",
            "java.lang.management",
            "java.nio",
            "java.nio.file",
            "java.nio.charset",
            "java.net",
            "java.security",
            "java.util.regex",
            "java.util.random",
            "java.util.logging",
            "sun.misc",
            "org.openjdk.jol.info",
            "org.openjdk.jol.vm");

    private static final Map<String, String> MEMBERS =
            Map.of("out", "static java.lang.System.out", "log", StandIns.LOG);

    private Imports() {}

    /** What follows the word {@code import}. */
    static Optional<String> of(String name, Outline outline) {
        if (MEMBERS.containsKey(name)) {
            return Optional.of(MEMBERS.get(name));
        }
        boolean ofSlf4j =
                name.startsWith("Logger") && outline.tokens.stream().anyMatch(token -> token.is("LoggerFactory"));
        return (ofSlf4j ? Stream.of(Protocol.SUPPLIED) : PACKAGES.stream())
                .map(place -> place + "." + name)
                .filter(Imports::isPublic)
                .findFirst();
    }

    private static boolean isPublic(String name) {
        try {
            return Modifier.isPublic(
                    Class.forName(name, false, Imports.class.getClassLoader()).getModifiers());
        } catch (ClassNotFoundException | LinkageError none) {
            return false;
        }
    }
}
