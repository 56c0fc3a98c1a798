package markword.cli.tools;

import java.util.List;
import markword.cli.context.CommandContext;
import markword.cli.context.Subcommand;
import markword.jvm.Jdk;
import markword.jvm.Jdks;
import markword.jvm.ProbeResult;
import markword.lock.Profile;
import markword.view.tools.DoctorView;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

public final class DoctorCommand extends Subcommand {
    record JdkJson(
            String home,
            int feature,
            String version,
            List<Profile> profiles,
            @Nullable String reason) {}

    @Option(names = "--fetch", descriptionKey = "option.fetch")
    boolean fetch;

    @Mixin
    Java java = new Java();

    @Mixin
    Format format = new Format();

    @Override
    public int run(CommandContext context) {
        Jdks jdks = context.jdks(java.path);
        if (fetch) {
            jdks.add(new FetchRun(context, format.json).fetch());
        }
        jdks.probeAfresh();
        if (!format.json) {
            new DoctorView(context.screen()).doctor(jdks);
        } else {
            for (Jdk jdk : jdks.newestFirst()) {
                ProbeResult usual = jdks.usual(jdk);
                context.emit(new JdkJson(
                        jdk.home().toString(),
                        usual.feature(),
                        usual.version(),
                        jdks.allInstalled(jdk).stream()
                                .map(installed -> installed.jvm().profile())
                                .toList(),
                        usual.reason().map(context.texts::say).orElse(null)));
            }
        }
        return jdks.allInstalled().isEmpty() ? NO_JVM : DONE;
    }
}
