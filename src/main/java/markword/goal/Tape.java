package markword.goal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import markword.header.State;
import markword.lock.Forecast;
import markword.lock.Move;
import markword.lock.Roster;
import markword.lock.StateMachine;
import markword.lock.Verb;
import markword.lock.World;
import markword.lock.WorldChange;
import org.jspecify.annotations.Nullable;

/**
 * A printout of the words that {@code account} had, which the player must make it show again in the same order. A move
 * that leaves the word as it was is free, and one that gives it any other word spoils the tape.
 *
 * @param matched how many of the frames have been shown
 * @param stray the word that was shown in place of the next frame, if one was
 */
public record Tape(
        List<Frame> frames, int matched, @Nullable Frame stray) implements Fact<WorldChange> {
    /** What a tape has unless it says otherwise. Without the lock, {@code wait} would be the quickest way to most words. */
    public static final Limits USUAL_LIMITS = new Limits(
            List.of(Roster.ME, Roster.RIVAL),
            List.of(Verb.ENTER, Verb.EXIT, Verb.HASH, Verb.GC, Verb.DEFLATE),
            List.of(Roster.ACCOUNT),
            0);

    /**
     * What can be read from a word, apart from its addresses.
     *
     * @param age null where the word has no room for it
     */
    public record Frame(State state, boolean hash, @Nullable Integer age) {
        public static Frame of(World world) {
            return new Frame(
                    world.lockState(Roster.ACCOUNT).state(),
                    world.showsHash(Roster.ACCOUNT),
                    world.shownAge(Roster.ACCOUNT));
        }
    }

    /** A tape as a chapter has it. Its frames depend on the JVM, so they are worked out when the game begins. */
    public record PrintedBy(List<Move> moves) implements Fact<WorldChange> {
        @Override
        public Tape after(WorldChange start) {
            return printedBy(moves, start.now());
        }

        @Override
        public boolean holds(WorldChange change) {
            return false;
        }
    }

    /** It ends at a move that is impossible. */
    public static Tape printedBy(List<Move> moves, World start) {
        List<Frame> frames = new ArrayList<>(List.of(Frame.of(start)));
        World world = start;
        for (int i = 0;
                i < moves.size() && StateMachine.objection(world, moves.get(i)).isEmpty();
                i++) {
            for (WorldChange change : Forecast.of(world, moves.get(i)).changes()) {
                world = change.now();
                if (!Frame.of(world).equals(frames.get(frames.size() - 1))) {
                    frames.add(Frame.of(world));
                }
            }
        }
        return new Tape(List.copyOf(frames), 1, null);
    }

    public static Optional<Tape> in(Goal<WorldChange> goal) {
        return goal.facts().filter(Tape.class::isInstance).map(Tape.class::cast).findFirst();
    }

    @Override
    public Tape after(WorldChange change) {
        Frame shown = Frame.of(change.now());
        if (stray != null || matched == frames.size() || shown.equals(frames.get(matched - 1))) {
            return this;
        }
        return shown.equals(frames.get(matched))
                ? new Tape(frames, matched + 1, null)
                : new Tape(frames, matched, shown);
    }

    @Override
    public boolean holds(WorldChange change) {
        return matched == frames.size();
    }

    /** One move can show two frames. A hash or a birthday that is hidden now will show later, and cannot be undone. */
    @Override
    public int distance(WorldChange change) {
        int age = change.now().lockState(Roster.ACCOUNT).age();
        boolean tooOld = toCome().anyMatch(frame -> frame.age != null && frame.age < age);
        return stray != null || tooOld || hasUnwantedHash(change.now())
                ? Goal.NEVER
                : (frames.size() - matched + 1) / 2;
    }

    public boolean hasUnwantedHash(World world) {
        return world.lockState(Roster.ACCOUNT).hashed()
                && toCome().anyMatch(frame -> !frame.hash && world.traits().showsHash(frame.state));
    }

    private Stream<Frame> toCome() {
        return frames.subList(matched, frames.size()).stream();
    }
}
