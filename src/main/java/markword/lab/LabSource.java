package markword.lab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import markword.program.JavaSource;
import markword.program.Program;

/** The probe's own files for a lab, which come in the jar. */
public final class LabSource {
    private LabSource() {}

    static byte[] file(Class<?> experiment, String suffix) {
        try (InputStream in = requireNonNull(experiment.getResourceAsStream(experiment.getSimpleName() + suffix))) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Program program(Lab lab, Variant variant) {
        String nested = requireNonNull(variant.program())
                .getName()
                .substring(lab.experiment().getName().length());
        JavaSource source = new JavaSource(
                lab.experiment().getSimpleName() + ".java", new String(file(lab.experiment(), ".java"), UTF_8));
        return new Program(source, List.of(file(lab.experiment(), nested + ".class")));
    }

    /** The lines of the lab's source that its markers give to a variant. */
    public static List<String> code(Lab lab, Variant variant) {
        List<String> code = new ArrayList<>();
        List<String> region = null;
        for (String line :
                new String(file(lab.experiment(), ".java"), UTF_8).lines().toList()) {
            if (line.strip().startsWith("// show:")) {
                region = List.of(line.strip().split(" ")).contains(variant.name()) ? new ArrayList<>() : null;
            } else if (region != null && line.strip().equals("// end")) {
                code.addAll(String.join("\n", region)
                        .stripIndent()
                        .lines()
                        .filter(shown -> !shown.isBlank())
                        .toList());
                region = null;
            } else if (region != null) {
                region.add(line);
            }
        }
        return code;
    }

    public static Optional<String> comment(String line) {
        return Stream.of(line.split(" // ", 2)).skip(1).findFirst();
    }
}
