package markword.lock;

import markword.text.Message;
import markword.text.Named;
import markword.text.TextFamily;

/** What a rule or a question is about. Predictions are scored by concept. */
public enum Concept implements Named {
    BIAS,
    THIN,
    INFLATION,
    MONITOR,
    HASH,
    WAITING,
    AGE,
    DEFLATION,
    LOCK_STACK,
    LAYOUT,
    MEMORY_MODEL,
    COST,
    ATOMICITY,
    DEADLOCK,
    AQS,
    VIRTUAL_THREADS;

    private static final TextFamily<Concept> NAMES = TextFamily.of("concept.%s", values());

    /** The id of the story's chapter that teaches it. */
    public String chapter() {
        return switch (this) {
            case BIAS -> "door";
            case THIN -> "revolving-door";
            case INFLATION -> "nap";
            case MONITOR -> "nap";
            case HASH -> "name-tag";
            case WAITING -> "waiting-room";
            case AGE -> "birthdays";
            case DEFLATION -> "slimming";
            case LOCK_STACK -> "new-boss";
            case LAYOUT -> "floor-plan";
            case MEMORY_MODEL -> "stale-flag";
            case COST -> "price";
            case ATOMICITY -> "overdraft";
            case DEADLOCK -> "transfer";
            case AQS -> "the-queue";
            case VIRTUAL_THREADS -> "interns";
        };
    }

    @Override
    public Message label() {
        return NAMES.of(this);
    }
}
