package markword.jvm;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import markword.lock.Profile;

/** A JDK or a JRE on this machine. */
public record Jdk(Path home, Path java) {
    /** The JDK at a home, a macOS bundle, a conda prefix or a {@code java} executable, if one is there. */
    public static Optional<Jdk> at(Path place) {
        Stream<Path> executables = Stream.of(
                        "",
                        "current",
                        "Contents/Home",
                        "lib/jvm",
                        "Library/lib/jvm",
                        "Library",
                        "libexec/openjdk.jdk/Contents/Home")
                .flatMap(home -> Stream.of("java", "java.exe")
                        .map(name -> place.resolve(home).resolve("bin").resolve(name)));
        boolean namesJava = String.valueOf(place.getFileName()).startsWith("java");
        return Stream.concat(namesJava ? Stream.of(place) : Stream.empty(), executables)
                .filter(Files::isRegularFile)
                .findFirst()
                .flatMap(Jdk::of);
    }

    private static Optional<Jdk> of(Path executable) {
        try {
            Path java = executable.toRealPath();
            Path home = java.resolveSibling("..").normalize();
            // JDK 8 has a second launcher in the JRE that it contains.
            Path outer = home.resolveSibling("bin").resolve(java.getFileName());
            return home.endsWith("jre") && Files.isRegularFile(outer) ? of(outer) : Optional.of(new Jdk(home, java));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** A disk that Windows shares with another system may have the JDKs of both. */
    boolean isForThisSystem() {
        return java.toString().endsWith(".exe") == (File.separatorChar == '\\');
    }

    /** Changes when the JDK is updated or replaced. */
    String fingerprint() {
        return Stream.of(java, home.resolve("release"), home.resolve("lib/modules"), home.resolve("jre/lib/rt.jar"))
                .map(Path::toFile)
                .map(file -> file.length() + "@" + file.lastModified())
                .collect(joining(",", java + ":", ""));
    }

    /** A program that lies beside its {@code java}. */
    public Optional<Path> tool(String name) {
        return Optional.of(java.resolveSibling(name + (java.toString().endsWith(".exe") ? ".exe" : "")))
                .filter(Files::isRegularFile);
    }

    /** Whether it runs here, and biases a lock when it is asked to. This starts it. */
    public boolean showsBias() {
        return TraitProbe.of(this, Profile.BIASED).jvm() != null;
    }

    /** Its feature release, if its {@code release} file tells. */
    public OptionalInt release() {
        try (Stream<String> lines = Files.lines(home.resolve("release"), ISO_8859_1)) {
            return lines.filter(line -> line.startsWith("JAVA_VERSION="))
                    .mapToInt(line -> Jvm.feature(line.replaceFirst(".*=", "").replace("\"", "")))
                    .findFirst();
        } catch (IOException none) {
            return OptionalInt.empty();
        }
    }
}
