package markword.view.tools;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import markword.jvm.InstallCommand;
import markword.jvm.Jdk;
import markword.jvm.Jdks;
import markword.jvm.JvmRequirement;
import markword.jvm.ProbeResult;
import markword.lock.Profile;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;

/** The JDKs that were found, what each plays, and how to get the rest. */
public record DoctorView(Screen screen) {
    public void doctor(Jdks jdks) {
        for (Jdk jdk : jdks.newestFirst()) {
            ProbeResult usual = jdks.usual(jdk);
            List<String> profiles = jdks.allInstalled(jdk).stream()
                    .map(installed -> installed.jvm().profile().id())
                    .toList();
            screen.print(new Line()
                    .add("JDK " + (usual.version().isEmpty() ? "?" : usual.version()), Style.STRONG)
                    .padTo(14)
                    .add("  " + jdk.home()));
            String text = profiles.isEmpty()
                    ? screen.texts().say("doctor.turned-down", usual.reason().orElseThrow())
                    : screen.texts().say("doctor.plays", profiles);
            screen.hanging(
                    new Line().add(profiles.isEmpty() ? "  ✗ " : "  ✓ ", profiles.isEmpty() ? Style.BAD : Style.GOOD),
                    text,
                    Style.PLAIN);
        }
        screen.gap();
        Map<String, List<String>> missing = new LinkedHashMap<>();
        Stream.of(Profile.values())
                .filter(profile -> jdks.installed(profile).isEmpty())
                .forEach(
                        profile -> missing.computeIfAbsent(InstallCommand.command(profile), unused -> new ArrayList<>())
                                .add(profile.id()));
        missing.forEach((command, profiles) -> screen.say("doctor.missing", profiles, command));
        if (missing.isEmpty()) {
            screen.say(Style.GOOD, "doctor.all");
        }
        if (!jdks.defaults().isEmpty()
                && JvmRequirement.PINNING_VIRTUAL_THREADS.installed(jdks, null).isEmpty()) {
            screen.say("doctor.no-pinning", JvmRequirement.PINNING_VIRTUAL_THREADS.missing(jdks));
        }
    }
}
