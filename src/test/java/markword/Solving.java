package markword;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import markword.lab.Lab;
import markword.lab.LabRunner;
import markword.lab.Round;
import markword.lab.Scheduler;
import markword.lab.Variant;
import markword.lock.Roster;
import markword.lock.ThreadId;
import markword.story.Step;
import markword.text.Texts;

/**
 * A player who knows the moves. They go on at every pause, order a lab's threads so that the fault happens, try repairs
 * from the first on, and answer questions with the first and the second choice in turn.
 */
final class Solving implements UnaryOperator<String> {
    private static final int MOST_PROMPTS = 600;
    private static final Map<String, List<String>> ORDERS = new ConcurrentHashMap<>();

    private final Iterator<String> moves;
    private final Iterator<String> threads;
    private final Texts texts;
    private int prompts;
    private int questions;
    private int repairs;
    private boolean repairing;

    Solving(String moves, String... command) {
        List<String> words = List.of(command);
        this.moves = moves.lines().iterator();
        texts = new Texts(words.contains("--lang") ? words.get(words.indexOf("--lang") + 1) : "en");
        threads = words.stream()
                .filter(Player.story().chapters()::contains)
                .limit(1)
                .flatMap(id -> Player.story().chapter(id).steps(Step.Experiment.class).stream())
                .flatMap(step -> ORDERS.computeIfAbsent(step.lab(), Solving::orderThatFails).stream())
                .iterator();
    }

    private static List<String> orderThatFails(String name) {
        Lab lab = Lab.named(name);
        List<String> picks = new ArrayList<>();
        lab.rounds().stream().map(Round::first).filter(Variant::stepped).forEach(variant -> {
            Scheduler usual = Scheduler.following(variant.order());
            LabRunner.run(lab, variant, Machines.HERE.choose(null), ready -> {
                ThreadId next = usual.next(ready);
                if (ready.size() > 1) {
                    picks.add(next.id());
                }
                return next;
            });
        });
        return picks;
    }

    @Override
    public String apply(String shown) {
        assertThat(++prompts).as(shown).isLessThan(MOST_PROMPTS);
        if (shown.endsWith("]? ")) {
            return "";
        }
        boolean mustChoose = !shown.contains(texts.say("prompt.skips"));
        repairing |= shown.contains("repairs" + File.separator);
        if (repairing && shown.endsWith("> ")) {
            return String.valueOf(repairs++ % 3 + 1);
        }
        if (shown.endsWith("> ")) {
            return moves.hasNext() ? moves.next() : "quit";
        }
        if (mustChoose
                && Roster.STORY.threads().stream()
                        .anyMatch(thread -> shown.contains(") " + texts.say("lab.next-step", thread)))) {
            return threads.next();
        }
        if (shown.contains(texts.say("sheet.title"))) {
            return "";
        }
        return String.valueOf(mustChoose ? repairs++ % 3 + 1 : questions++ % 2 + 1);
    }
}
