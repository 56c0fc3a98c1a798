package markword.game.tools;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import markword.header.Layout;
import markword.header.MarkWord;
import markword.header.State;
import markword.lock.Concept;
import markword.lock.Profile;
import markword.lock.Rule;
import markword.lock.Transition;
import markword.stage.Recordings;

/** The ways in which a word could have come from the one before it, by the rules of a real JVM with that layout. */
public final class TransitionGuess {
    private static final int MOST_WAYS = 4;

    private TransitionGuess() {}

    /** Each way is one rule, or two if no single one does it. */
    public static List<List<Rule>> between(MarkWord before, MarkWord after) {
        // A pointer looks alike in most layouts, so the other word says more about the JVM.
        Layout layout = after.points() || !before.layout().thinPoints() ? before.layout() : after.layout();
        Profile profile = Stream.of(Profile.values())
                .filter(known -> known.layouts().contains(layout))
                .findFirst()
                .orElseThrow();
        boolean hashAppears = before.hash() == null && before.age() != null && after.hash() != null;
        List<List<Rule>> ways = new ArrayList<>();
        if (before.state() == after.state()) {
            if (hashAppears && after.state() != State.FAT) {
                ways.add(List.of(after.state() == State.UNLOCKED ? Rule.HASH_STORED : Rule.HASH_IN_THIN));
            } else if (before.age() != null && after.age() != null && after.age() > before.age()) {
                ways.add(List.of(Rule.AGED));
            }
            return ways;
        }
        Profile like = layout == Layout.TABLE ? Profile.COMPACT : profile;
        List<Transition> changes = Transition.changes(Recordings.reference(like).traits());
        changes.stream()
                .filter(step -> step.from() == before.state() && step.to() == after.state())
                .forEach(step -> ways.add(List.of(step.rule())));
        // A call that throws does go straight to fat, but it is seldom what happened.
        Predicate<List<Rule>> rare = way -> way.contains(Rule.NOT_OWNER_INFLATES);
        if (ways.stream().allMatch(rare)) {
            changes.stream()
                    .filter(first -> first.from() == before.state())
                    .forEach(first -> changes.stream()
                            .filter(second -> second.from() == first.to() && second.to() == after.state())
                            .forEach(second -> ways.add(List.of(first.rule(), second.rule()))));
        }
        // A rule that makes a hash cannot have led to a word that has room for one and shows none.
        boolean noHash = after.hash() == null && after.age() != null;
        return ways.stream()
                .filter(way -> !noHash || way.stream().noneMatch(rule -> rule.concept() == Concept.HASH))
                .distinct()
                .sorted(Comparator.comparing(rare::test))
                .limit(MOST_WAYS)
                .toList();
    }
}
