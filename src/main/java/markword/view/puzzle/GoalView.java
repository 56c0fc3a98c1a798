package markword.view.puzzle;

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
            open.reached().forEach(name -> tick(milestone.apply(name)));
            open.near().ifPresent(missing -> screen.say(Style.CHANGED, "goal.near", gap(missing, now)));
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
