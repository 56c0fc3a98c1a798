package markword.cli.context;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import markword.jvm.InstalledJvm;
import markword.jvm.Jdk;
import markword.jvm.NoJvm;
import markword.program.JavaSource;
import markword.program.Javac;
import markword.program.Program;
import markword.text.Message;

/** Compiles a user's program for a command: on a JDK that is new enough, with a line on what was supplied. */
public record ProgramLoader(CommandContext context, Subcommand.Jvms jvms, Subcommand.Sources sources) {
    public Program forScheduling(JavaSource source) {
        return compile(source, () -> Javac.FOR_SCHEDULING);
    }

    /** @param options for the JDK that is chosen when it is asked */
    public Program compile(JavaSource source, Supplier<List<String>> options) {
        Program program;
        try {
            program = attempt(source, options);
        } catch (Javac.Failed failed) {
            program = retryOnTheNewest(source, options, failed);
        }
        tellSupplied(context, program);
        return program;
    }

    private Program attempt(JavaSource source, Supplier<List<String>> options) {
        try (Javac javac = new Javac(jvms.jdkForAProgram(context))) {
            return javac.compile(source, sources.libraries(), options.get());
        }
    }

    private Program retryOnTheNewest(JavaSource source, Supplier<List<String>> options, Javac.Failed before) {
        int had = feature(jvms.jdkForAProgram(context));
        Jdk newest = newest(had + 1).orElseThrow(() -> before);
        jvms.moveTo(newest);
        try {
            Program program = attempt(source, options);
            context.note(Message.of("program.newer-jdk", source.fileName(), had, feature(newest)));
            return program;
        } catch (Javac.Failed after) {
            throw after.errors < before.errors ? after : before;
        }
    }

    /** For a program that the JDK's own launcher is to start. Its classes, or the form of its main, may be too new. */
    public void requireLauncherFor(Program program) {
        int needed = program.leastRelease();
        int had = feature(jvms.jdkForAProgram(context));
        if (had < needed) {
            Jdk newest = newest(needed)
                    .orElseThrow(() ->
                            new NoJvm("program.needs-release", program.source().fileName(), needed, had));
            jvms.moveTo(newest);
            context.note(Message.of("program.newer-jdk", program.source().fileName(), had, feature(newest)));
        }
    }

    /** None if the user chose the JDK, by its profile or by its path. */
    private Optional<Jdk> newest(int leastFeature) {
        return context.jdks(jvms.java.path).defaults().stream()
                .limit(1)
                .filter(newest -> jvms.profile() == null && newest.jvm().feature() >= leastFeature)
                .map(InstalledJvm::jdk)
                .findFirst();
    }

    private int feature(Jdk jdk) {
        return context.jdks(jvms.java.path).asItIs(jdk).jvm().feature();
    }

    public static void tellSupplied(CommandContext context, Program program) {
        if (!program.supplied().isEmpty()) {
            context.note(Message.of(
                    "program.supplied",
                    program.supplied().stream()
                            .map(context.texts::say)
                            .collect(joining(context.texts.say("list.semicolon")))));
        }
    }
}
