package markword.jvm.fetch;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** This system, as Adoptium names it. */
record Platform(String system, String processor) {
    static Platform here() {
        return of(
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Files.exists(Path.of("/etc/alpine-release")));
    }

    static Platform of(String name, String arch, boolean alpine) {
        String system = name.toLowerCase(Locale.ROOT).replaceFirst(" .*", "");
        String processor = switch (arch) {
            case "amd64", "x86_64" -> "x64";
            case "arm64" -> "aarch64";
            default -> arch;
        };
        return new Platform(alpine ? "alpine-linux" : system, processor);
    }

    @Override
    public String toString() {
        return system + "/" + processor;
    }
}
