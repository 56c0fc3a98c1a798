package markword.cli.tools;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import markword.cli.context.CommandContext;
import markword.cli.context.JsonOutput;
import markword.game.ProgramGame;
import markword.game.puzzle.ProgramRun;
import markword.jvm.Jvm;
import markword.jvm.JvmLabel;
import markword.lock.Activity;
import markword.lock.ObjectId;
import markword.lock.Rule;
import markword.lock.ThreadId;
import markword.program.SourceLine;
import markword.program.schedule.Doubt;
import markword.program.schedule.Position;
import markword.program.schedule.ProgramStage;
import markword.program.schedule.Setup;
import markword.text.Spelling;
import markword.text.UserError;
import markword.view.StepWording;
import markword.view.puzzle.Heading;
import markword.view.puzzle.ProgramView;
import org.jspecify.annotations.Nullable;

/** Plays one schedule of a program, and asks nothing. */
record ScheduleRun(CommandContext context, ProgramRun run, boolean json) {
    private static final int LONGEST_LINE = 1_000;

    record Start(
            int step,
            RunJson.Child jvm,
            Map<ObjectId, JsonOutput.WordJson> objects,
            Map<ThreadId, String> threads,
            Map<String, String> values,
            String output) {}

    record Lock(long state, @Nullable ThreadId owner, List<ThreadId> queue, Map<ObjectId, List<ThreadId>> conditions) {}

    record Played(
            int step,
            String move,
            SourceLine line,
            Position.Step does,
            String subject,
            String result,
            @Nullable Rule rule,
            Map<ObjectId, JsonOutput.WordJson> objects,
            Map<ThreadId, String> threads,
            Map<ObjectId, Lock> locks,
            Map<String, String> values,
            String output) {}

    record Last(
            Position.Ending ended,
            Position.@Nullable Failure failure,
            @Nullable String limit,
            String output,
            List<String> moves) {}

    void play(String file) {
        ProgramStage stage = run.game().stage();
        Jvm jvm = stage.jvm();
        ProgramView view = json ? null : new ProgramView(context.screen());
        Position start = run.game().position();
        if (view == null) {
            context.emit(new Start(
                    0,
                    new RunJson.Child(jvm.feature(), jvm.version(), jvm.profile(), stage.pid(), false),
                    objects(start),
                    threads(start),
                    start.values(),
                    start.output()));
        } else {
            new Heading(context.screen()).draw(stage.source().fileName(), JvmLabel.of(jvm, false));
        }
        context.flush();
        Iterator<String> lines = context.lines(file);
        for (int number = 1; lines.hasNext(); number++) {
            String line = lines.next().replaceFirst("(^|\\s)#.*", "");
            Optional<Setup> setup = run.moves() == 0 ? Setup.parse(line) : Optional.empty();
            if (setup.isPresent()) {
                stage.with(setup.get());
                run.game().rewind(0);
            } else if (!Spelling.plain(line).isEmpty()) {
                ProgramGame.Turn turn = run.play(parse(line, file, number));

                if (view == null) {
                    context.emit(played(turn));
                } else {
                    view.whole(turn);
                }
                context.flush();
            }
        }
        finish();
    }

    private Position.Move parse(String line, String file, int number) {
        try {
            return run.game().parse(line.length() > LONGEST_LINE ? Spelling.brief(line) : line);
        } catch (UserError error) {
            throw error.at(CommandContext.name(file), number);
        }
    }

    private void finish() {
        Position end = run.game().position();
        Doubt limit = end.limit();
        if (json) {
            context.emit(new Last(
                    limit == null ? end.ending() : Position.Ending.OPEN,
                    end.failure(),
                    limit == null ? null : context.texts.say(limit.message()),
                    end.output(),
                    run.game().moves().stream().map(Object::toString).toList()));
            return;
        }
        if (!end.output().isEmpty()) {
            context.screen().say("schedule.printed", StepWording.printed(end.output()));
        }
        ProgramView.ending(context.screen(), end);
        if (end.ending() == Position.Ending.OPEN) {
            context.screen()
                    .say(
                            "schedule.ended.open",
                            run.game().moves().stream().map(Object::toString).toList());
        }
    }

    private static Played played(ProgramGame.Turn turn) {
        Position now = turn.after();
        Position.Taken taken = turn.taken();
        Map<ObjectId, Lock> locks = new LinkedHashMap<>();
        now.synchronizers()
                .forEach((object, lock) -> locks.put(
                        object,
                        new Lock(
                                lock.state(),
                                lock.owner(),
                                lock.queue().stream().map(Position.Node::thread).toList(),
                                lock.conditions())));
        return new Played(
                now.taken().size(),
                taken.move().toString(),
                taken.action().line(),
                taken.action().step(),
                taken.action().subject(),
                taken.result(),
                turn.rule(),
                objects(now),
                threads(now),
                locks,
                now.values(),
                taken.output());
    }

    private static Map<ObjectId, JsonOutput.WordJson> objects(Position position) {
        Map<ObjectId, JsonOutput.WordJson> objects = new LinkedHashMap<>();
        position.synchronizers().forEach((object, lock) -> objects.put(object, new JsonOutput.WordJson(lock.word())));
        position.monitors()
                .forEach((object, monitor) -> objects.put(
                        object, new JsonOutput.WordJson(monitor.header().word())));
        return objects;
    }

    private static Map<ThreadId, String> threads(Position position) {
        Map<ThreadId, String> threads = new LinkedHashMap<>();
        for (Position.ThreadAt thread : position.threads()) {
            threads.put(
                    thread.id(),
                    switch (thread.status()) {
                        case READY -> Activity.RUNNING.id();
                        case PARKED, JOINING -> Activity.WAITING.id();
                        case BLOCKED, WAITING, SLEEPING, ENDED ->
                            thread.status().id();
                    });
        }
        return threads;
    }
}
