package markword.view.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import markword.game.puzzle.GoalStatus;
import markword.game.puzzle.PuzzleRun;
import markword.goal.Goal;
import markword.goal.Unmet;
import markword.lock.Profile;
import markword.story.Prose;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.view.picture.Checklist;
import org.jspecify.annotations.Nullable;

/**
 * Says what a goal wants, and what there is in its place.
 *
 * @param milestone from a milestone's name to its text
 */
public record GoalView<M>(Screen screen, FactWording<M> facts, UnaryOperator<String> milestone) {
    public static <M> GoalView<M> of(Screen screen, FactWording<M> facts, Prose prose, Profile profile) {
        return new GoalView<>(screen, facts, name -> prose.text("milestone " + name, profile));
    }

    public void progress(Goal<M> goal, M now) {
        for (Goal.Milestone<M> each : goal.milestones()) {
            screen.hanging(
                    new Line().add(each.met() ? "[✓] " : "[ ] ", Style.GOOD),
                    milestone.apply(each.name()),
                    Style.PLAIN);
        }
        Stream.concat(Unmet.broken(goal).stream(), Unmet.of(goal, now).stream())
                .distinct()
                .forEach(missing -> screen.prose(gap(missing, now), Style.FAINT));
    }

    public Checklist checklist(String prose, Goal<M> goal) {
        Checklist list = new Checklist(prose, goal.met(), new ArrayList<>(), new ArrayList<>());
        list(goal, null, false, list);
        if (list.items().size() == 1 && goal.milestones().isEmpty()) {
            list.items().clear();
        }
        return list;
    }

    /** @param settled what to show for every part, of a step of a {@code then} that is past or still to come */
    private void list(Goal<M> goal, @Nullable Boolean settled, boolean later, Checklist into) {
        if (goal instanceof Goal.Group<M> group && group.every()) {
            for (int i = 0; i < group.parts().size(); i++) {
                list(group.parts().get(i), settled, later && i == 0, into);
            }
        } else if (goal instanceof Goal.Then<M> then) {
            for (int i = 0; i < then.parts().size(); i++) {
                Boolean known = settled == null && i != then.done() ? Boolean.valueOf(i < then.done()) : settled;
                Goal<M> part = then.parts().get(i);
                list(part, known, i > 0 ? !(part instanceof Goal.Milestone) : later, into);
            }
        } else if (goal instanceof Goal.Not<M> not && not.ever()) {
            into.never().add(new Checklist.Item(describe(not.goal()), not.broken(), false));
        } else if (goal instanceof Goal.Is<M> is && !facts.items(is.fact()).isEmpty()) {
            into.items().addAll(facts.items(is.fact()));
        } else {
            String text = goal instanceof Goal.Milestone<M> named ? milestone.apply(named.name()) : describe(goal);
            into.items().add(new Checklist.Item(text, settled == null ? goal.met() : settled, later));
        }
    }

    /** What a script came to. */
    public void outcome(String chapter, String wanted, PuzzleRun<?, ?, M> run) {
        screen.gap();
        screen.say(run.solved() ? "run.solved" : "run.not-solved", chapter, wanted);
        if (!run.solved()) {
            progress(run.goal(), run.now());
        }
    }

    public void status(GoalStatus<M> status, M now) {
        if (status instanceof GoalStatus.Solved<M> solved) {
            tick(screen.texts()
                    .say(solved.moves() <= solved.par() ? "goal.at-par" : "goal.met", solved.moves(), solved.par()));
        } else if (status instanceof GoalStatus.Open<M> open) {
            if (!screen.hasBoard()) {
                open.reached().forEach(name -> tick(milestone.apply(name)));
                open.near().ifPresent(missing -> screen.say(Style.CHANGED, "goal.near", gap(missing, now)));
            }
        } else if (status instanceof GoalStatus.DeadEnd<M> end) {
            String missing = end.missing().map(part -> gap(part, now)).orElse("");
            switch (end.cause()) {
                case GOAL_RULED_OUT -> screen.say(Style.BAD, "goal.dead-end", missing);
                case NOBODY_CAN_MOVE ->
                    screen.say(Style.BAD, "goal.dead-end", screen.texts().say("goal.stuck"));
                case TOO_FEW_MOVES -> screen.say(Style.BAD, "goal.out-of-moves", missing);
            }
        }
    }

    private void tick(String text) {
        screen.hanging(new Line().add("✓ ", Style.GOOD), text, Style.GOOD);
    }

    private String gap(Goal<M> missing, M now) {
        if (missing instanceof Goal.Not<M> not) {
            return screen.texts().say(not.ever() ? "goal.broken" : "goal.unwanted", describe(whatHappened(not.goal())));
        }
        return missing instanceof Goal.Is<M> is
                ? facts.missing(is.fact(), now)
                : screen.texts().say("goal.wanted", describe(missing));
    }

    /** Of several things that were not to happen, the one that did. */
    private Goal<M> whatHappened(Goal<M> goal) {
        return goal instanceof Goal.Group<M> group && !group.every()
                ? group.parts().stream().filter(Goal::met).findFirst().orElse(goal)
                : goal;
    }

    public String describe(Goal<M> goal) {
        if (goal instanceof Goal.Is<M> is) {
            return facts.describe(is.fact());
        }
        List<String> parts = goal.parts().stream().map(this::describe).toList();
        if (goal instanceof Goal.Not<M> not) {
            return (not.goal() instanceof Goal.Is<M> is ? facts.opposite(is.fact()) : Optional.<String>empty())
                    .orElseGet(() -> screen.texts().say("fact.not", parts));
        }
        return goal instanceof Goal.Group<M> group && !group.every()
                ? String.join(screen.texts().say("list.or"), parts)
                : screen.texts().name(parts);
    }
}
