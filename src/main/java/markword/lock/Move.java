package markword.lock;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.List;
import markword.text.Named;
import org.jspecify.annotations.Nullable;

/**
 * One line of a script.
 *
 * @param lock the object; for {@code exit}, {@code throw} and {@code giveup}, only if the player named one
 * @param whom the thread that {@code interrupt} is aimed at
 */
public record Move(
        ThreadId actor,
        Verb verb,
        @Nullable ObjectId lock,
        @Nullable ThreadId whom) {
    public Move {
        if ((verb.takesLock() && lock == null) || (verb == Verb.INTERRUPT) != (whom != null)) {
            throw new IllegalArgumentException(verb + " cannot be aimed at " + lock + " and " + whom);
        }
    }

    /** A move that names no object. */
    public static Move of(ThreadId actor, Verb verb) {
        return new Move(actor, verb, null, null);
    }

    public static Move of(ThreadId actor, Verb verb, ObjectId lock) {
        return new Move(actor, verb, lock, null);
    }

    public static List<String> spell(List<Move> moves) {
        return moves.stream().map(Move::toString).toList();
    }

    /** The object of a verb that takes one. */
    public ObjectId object() {
        return requireNonNull(lock);
    }

    /** Whether it names no object but one of these. */
    public boolean keepsTo(Collection<ObjectId> objects) {
        return lock == null || objects.contains(lock);
    }

    /** The Java that one thread's move stands for, given the object that it is about. */
    public String java(ObjectId subject) {
        return switch (verb) {
            case ENTER, GIVEUP, COMPETE -> "synchronized (" + subject.id() + ") {";
            case EXIT -> "}";
            case SPIN -> "while (taken(" + subject.id() + ")) { }";
            case HASH -> subject.id() + ".hashCode();";
            case WAIT, NOTIFY -> subject.id() + "." + verb.id() + "();";
            case NOTIFYALL -> subject.id() + ".notifyAll();";
            case SLEEP -> "Thread.sleep(Long.MAX_VALUE);";
            case INTERRUPT -> requireNonNull(whom).id() + ".interrupt();";
            case THROW -> "throw new RuntimeException();";
            case GC, DEFLATE -> "";
        };
    }

    /** The move as a script spells it. */
    @Override
    public String toString() {
        if (verb.byJvm()) {
            return verb.id();
        }
        Named target = whom != null ? whom : lock;
        return actor.id() + " " + verb.id() + (target == null ? "" : " " + target.id());
    }
}
