package markword.view.picture;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import markword.game.LockMap;
import markword.game.ProgramGame;
import markword.game.Turn;
import markword.lock.Move;
import markword.lock.ObjectId;
import markword.lock.Reading;
import markword.lock.Roster;
import markword.lock.World;
import markword.program.schedule.Position;
import markword.text.Texts;
import org.jspecify.annotations.Nullable;

/**
 * A game at rest.
 *
 * @param focus the lock that the last move was about, which is one of {@code locks}
 * @param values a program's variables, as {@code name = value}
 * @param program whether it is a program, whose code needs the room that the large diagram would take
 */
public record PositionPicture(
        LockMap map,
        List<LockPicture> locks,
        @Nullable LockPicture focus,
        List<String> values,
        List<ThreadPicture> threads,
        boolean program) {
    /** The state machine alone, with nothing lit. */
    public static PositionPicture of(LockMap map) {
        return new PositionPicture(map, List.of(), null, List.of(), List.of(), false);
    }

    /**
     * @param last the move that led here, if it is news
     * @param moves all that this game has or is likely to have, which decide the threads and objects that are shown
     */
    public static PositionPicture of(
            Texts texts, LockMap map, World world, Reading reading, @Nullable Turn last, List<Move> moves) {
        ObjectId subject = last == null ? Roster.ACCOUNT : last.last().lock();
        List<LockPicture> locks = Roster.STORY.objects().stream()
                .filter(lock -> lock.equals(Roster.ACCOUNT)
                        || lock.equals(subject)
                        || moves.stream().anyMatch(move -> lock.equals(move.lock())))
                .<LockPicture>map(lock -> LockPicture.of(lock, reading, last == null ? List.of() : last.steps()))
                .toList();
        List<ThreadPicture> threads = Roster.STORY.threads().stream()
                .filter(thread -> !thread.equals(Roster.THIRD)
                        || !world.threadState(thread).blocks().isEmpty()
                        || moves.stream().anyMatch(move -> thread.equals(move.actor())))
                .map(thread -> ThreadPicture.of(texts, thread, world, last))
                .toList();
        return new PositionPicture(map, locks, named(locks, subject), List.of(), threads, false);
    }

    /** @param turns those since the player last chose */
    public static PositionPicture of(
            Texts texts, LockMap map, Position now, List<ProgramGame.Turn> turns, List<Position.Move> offered) {

        List<LockPicture> locks = now.locks().stream()
                .map(lock -> LockPicture.of(lock, now, turns))
                .toList();
        Optional<ObjectId> news = turns.stream()
                .filter(turn -> turn.lock().isPresent())
                .reduce((earlier, later) -> earlier.changedItsLock() && !later.changedItsLock() ? earlier : later)
                .flatMap(ProgramGame.Turn::lock);
        return new PositionPicture(
                map,
                locks,
                news.or(now::latestLock).map(lock -> named(locks, lock)).orElse(null),
                Stream.concat(now.preset().entrySet().stream(), now.values().entrySet().stream())
                        .map(value -> value.getKey() + " = " + value.getValue())
                        .toList(),
                now.cast().stream()
                        .map(thread -> ThreadPicture.of(texts, now, thread, offered))
                        .toList(),
                true);
    }

    private static @Nullable LockPicture named(List<LockPicture> locks, ObjectId id) {
        return locks.stream()
                .filter(lock -> lock.name().equals(id.id()))
                .findFirst()
                .orElse(null);
    }
}
