package markword.view.tools;

import java.util.function.UnaryOperator;
import markword.game.repair.Judgement;
import markword.lock.ObjectId;
import markword.program.schedule.Hunt;
import markword.story.MarkedSource;
import markword.story.Step;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Message;
import markword.view.Counts;

/** Says what came of a repair. */
public record JudgementView(Screen screen, Step.Repair repair) {
    /** Shows a search that takes a while. */
    public Hunt.Listener progress() {
        return new Hunt.Listener() {
            @Override
            public void progress(long runs) {
                screen.inPlace(screen.texts().say("repair.searching", Counts.grouped(runs)));
            }
        };
    }

    public void noteChangesOutside(MarkedSource copy) {
        if (!repair.program().hasTheFrameOf(copy)) {
            screen.say(Style.CHANGED, "repair.outside-changed");
        }
    }

    public void draw(Judgement judgement) {
        draw(judgement, UnaryOperator.identity());
    }

    /** The same, for a failure whose steps are on the board. */
    public void drawBriefly(Judgement judgement) {
        draw(judgement, HuntView::withoutSteps);
    }

    private void draw(Judgement judgement, UnaryOperator<HuntView> style) {
        if (judgement instanceof Judgement.Proved proved) {
            screen.say(Style.GOOD, repair.tuneUp() ? "repair.tuned" : "repair.accepted", Counts.grouped(proved.runs()));
        } else if (judgement instanceof Judgement.Broken broken) {
            if (broken.inATrial()) {
                screen.say(Style.CHANGED, "repair.in-a-trial");
            }
            style.apply(new HuntView(screen, false)).draw(broken.finding(), "");
        } else if (judgement instanceof Judgement.Inflates inflates) {
            ObjectId lock = inflates.lock();
            screen.say(
                    Style.BAD, inflates.end().monitors().containsKey(lock) ? "repair.inflates" : "repair.queues", lock);
            style.apply(new HuntView(screen, false)).draw(inflates.end());
            if (inflates.end().monitors().containsKey(lock)) {
                screen.say(
                        inflates.cause() == null
                                ? Message.of("repair.no-queue")
                                : inflates.cause().why());
            }
        } else if (judgement instanceof Judgement.WorkUndone undone) {
            screen.say(Style.BAD, "repair.work-undone", undone.how());
        } else if (judgement instanceof Judgement.NotProved open) {
            screen.say(Style.CHANGED, "repair.not-proved");
            open.reasons().forEach(screen::say);
        }
    }
}
