package markword.view;

import markword.lock.ThreadId;
import markword.program.schedule.Position;
import markword.program.schedule.Position.Step;
import markword.terminal.Line;
import markword.text.Message;
import markword.text.TextFamily;
import markword.text.Texts;

/** Puts a program's steps into words. */
public record StepWording(Texts texts) {
    private static final TextFamily<Step> DOES = TextFamily.of("schedule.does.%s", Step.values());

    public String of(Position.Taken taken) {
        Position.Action action = taken.action();
        ThreadId thread = taken.move().thread();
        if (!taken.output().isEmpty() && action.subject().equals("System.out")) {
            return texts.say("schedule.prints", thread, printed(taken.output()));
        }
        String text = texts.say(plain(taken, thread, action));
        boolean isCall = action.step() != Step.READ && action.step() != Step.WRITE;
        return isCall && !taken.result().isEmpty() ? texts.say("schedule.returns", text, taken.result()) : text;
    }

    /** On one line, and short. */
    public static String printed(String output) {
        return '"' + Line.clip(output.strip().replaceAll("\\R", " / "), 48) + '"';
    }

    private static Message plain(Position.Taken taken, ThreadId thread, Position.Action action) {
        Step step = action.step();
        if (taken.move().isSpurious()) {
            return Message.of("schedule.wakes-spuriously", thread);
        }
        if (taken.move().isTimeout() && step != Step.SLEEP) {
            return Message.of("schedule.times-out", thread, action.subject());
        }
        if (taken.stopped() && step == Step.UNPARK) {
            return Message.of("schedule.parks-again", thread, action.subject());
        }
        if (taken.stopped()) {
            return Message.of(
                    step == Step.CALL || step == Step.FINISH || step == Step.INSIDE
                            ? "schedule.stops-in-call"
                            : "schedule.blocks",
                    thread,
                    action.subject(),
                    action.call());
        }
        if (step == Step.NOTIFY && taken.woken() != null) {
            return Message.of("schedule.wakes", thread, action.subject(), taken.woken());
        }
        return DOES.of(
                step,
                thread,
                action.subject(),
                step == Step.READ || step == Step.WRITE ? taken.result() : action.call());
    }
}
