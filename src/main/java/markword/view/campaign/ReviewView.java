package markword.view.campaign;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import markword.game.quiz.ReviewRun;
import markword.lock.Concept;
import markword.story.Pack;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Texts;

/** What has stuck, and where to go for what has not. */
public record ReviewView(Screen screen, Pack pack) {
    private static final int BAR = 8;

    public void opening(long due) {
        screen.gap();
        screen.say(Style.STRONG, "review.title");
        screen.gap();
        screen.say("review.intro");
        if (due == 0) {
            screen.say(Style.FAINT, "review.early");
        }
    }

    public void mastery(List<ReviewRun.Mastery> concepts, long dueToday, LocalDate nextDue) {
        Texts texts = screen.texts();
        int indent = Line.widest(concepts.stream().map(each -> texts.name(each.concept()))) + 2;
        screen.gap();
        screen.say(Style.STRONG, "review.standing");
        for (ReviewRun.Mastery each : concepts) {
            Line head = new Line().add(texts.name(each.concept())).padTo(indent);
            if (!screen.plain()) {
                int filled = BAR * each.mastered() / each.cards();
                int begun = Math.min(BAR - filled, (BAR * each.begun() + each.cards() - 1) / each.cards());
                head.add("█".repeat(filled) + "▒".repeat(begun), Style.GOOD)
                        .add("░".repeat(BAR - filled - begun) + " ", Style.FAINT);
            }
            String tally = each.revisit()
                    .map(chapter ->
                            texts.say("review.row-missed", each.mastered(), each.cards(), each.missed(), chapter))
                    .orElse(texts.say("review.row", each.mastered(), each.begun(), each.cards()));
            screen.hanging(head, tally, each.missed() > 0 ? Style.CHANGED : Style.PLAIN);
        }
        screen.say(Style.FAINT, "review.key");
        screen.gap();
        if (dueToday > 0) {
            screen.say("review.more-today", option());
        } else {
            screen.say("review.come-back", nextDue);
        }
    }

    /** @param chapters for each concept, the story's chapter on what was missed */
    public void toRevise(Map<Concept, String> chapters) {
        Texts texts = screen.texts();
        Pack story = pack.story();
        screen.gap();
        screen.say(Style.STRONG, "exam.revise");
        chapters.forEach((concept, id) -> screen.hanging(
                new Line().add("- "),
                texts.say(
                        "exam.revise-one",
                        concept,
                        id,
                        story.chapter(id).prose(texts.language()).title()),
                Style.PLAIN));
        screen.say(chapters.isEmpty() ? "exam.revise-none" : "exam.revise-how", option());
    }

    /** The story and its playlists share one review. */
    private String option() {
        return pack.isBuiltIn() ? "" : pack.option();
    }
}
