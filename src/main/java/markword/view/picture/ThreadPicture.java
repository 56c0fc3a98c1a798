package markword.view.picture;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import markword.game.Turn;
import markword.lock.Move;
import markword.lock.ObjectId;
import markword.lock.Roster;
import markword.lock.ThreadId;
import markword.lock.ThreadState;
import markword.lock.Verb;
import markword.lock.World;
import markword.program.schedule.Position;
import markword.text.Message;
import markword.text.Texts;
import org.jspecify.annotations.Nullable;

/**
 * One thread: what it is doing, and where it is in its code.
 *
 * @param key what is typed to move it, or ""
 * @param free whether it can move
 * @param call the call that it is in, with its arguments, or ""
 * @param at the index of the line that it is at
 * @param then what it does after that call, or ""
 */
public record ThreadPicture(
        String key, String name, String doing, boolean free, String call, List<CodeLine> code, int at, String then) {
    public record CodeLine(int depth, String text) {}

    /** One of the story's three, with the Java that its open blocks stand for. */
    static ThreadPicture of(Texts texts, ThreadId thread, World world, @Nullable Turn last) {
        ThreadState state = world.threadState(thread);
        List<CodeLine> code = new ArrayList<>();
        for (ObjectId block : state.blocks()) {
            code.add(
                    new CodeLine(code.size(), Move.of(thread, Verb.ENTER, block).java(block)));
        }
        ObjectId on = requireNonNullElse(state.on(), Roster.ACCOUNT);
        int depth = code.size();
        Verb stoppedIn = switch (state.activity()) {
            case RUNNING -> null;
            case SPINNING -> Verb.SPIN;
            case SLEEPING -> Verb.SLEEP;
            case WAITING -> Verb.WAIT;
            case BLOCKED -> state.owed() == ThreadState.Return.NONE ? Verb.ENTER : Verb.WAIT;
        };
        if (stoppedIn == null) {
            Stream.ofNullable(last)
                    .map(turn -> turn.last())
                    .filter(step -> step.move().actor().equals(thread)
                            && isACall(step.move().verb()))
                    .forEach(step -> code.add(new CodeLine(depth, step.move().java(step.lock()))));
        }
        code.add(new CodeLine(
                depth,
                stoppedIn == null
                        ? "// " + texts.say(depth == 0 ? "board.outside" : "board.inside")
                        : Move.of(thread, stoppedIn, on).java(on)));
        return new ThreadPicture(
                "", texts.name(thread), texts.name(state.activity()), stoppedIn == null, "", code, code.size() - 1, "");
    }

    private static boolean isACall(Verb verb) {
        return verb == Verb.HASH || verb == Verb.NOTIFY || verb == Verb.NOTIFYALL || verb == Verb.INTERRUPT;
    }

    /** @param offered the moves that the player may make */
    static ThreadPicture of(Texts texts, Position position, Position.ThreadAt thread, List<Position.Move> offered) {
        boolean free = offered.stream().anyMatch(move -> move.thread().equals(thread.id()) && !move.isSpurious());
        Message doing = thread.message();
        if (free && thread.status() != Position.Status.READY && thread.status() != Position.Status.SLEEPING) {
            doing = Message.of(
                    thread.moves().get(0).isTimeout() ? "schedule.may-time-out" : "schedule.interrupted", doing);
        }
        StackListing listing = new StackListing(thread.stack());
        return new ThreadPicture(
                String.valueOf(position.threads().indexOf(thread)),
                texts.name(thread.id()),
                texts.say(doing),
                free,
                listing.call,
                listing.code,
                listing.at,
                listing.then);
    }
}
