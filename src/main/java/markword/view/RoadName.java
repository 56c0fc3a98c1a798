package markword.view;

import markword.lock.Rule;
import markword.text.Message;
import markword.text.Named;
import markword.text.TextFamily;

/** What a road is called on a diagram, where there is room for one word. */
public enum RoadName implements Named {
    ENTER,
    EXIT,
    VISITOR,
    CONTEND,
    HASH,
    WAIT,
    NOTIFY,
    NOT_OWNER,
    REENTER,
    DEFLATE,
    INTERRUPT;

    private static final TextFamily<RoadName> LABELS = TextFamily.of("map.way.%s", values());

    @Override
    public Message label() {
        return LABELS.of(this);
    }

    public static RoadName of(Rule rule) {
        return switch (rule) {
            case THIN_UNLOCKED, LIGHT_UNLOCKED -> EXIT;
            case BIAS_REVOKED -> VISITOR;
            case BIAS_CONTENDED, CONTENTION_INFLATES -> CONTEND;
            case NOTIFY_REVOKES -> NOTIFY;
            case NOT_OWNER_INFLATES -> NOT_OWNER;
            case WAIT_INFLATES, WAIT_INTERRUPTED -> WAIT;
            case SLEEP_INTERRUPTED, INTERRUPT_ENDS_SLEEP -> INTERRUPT;
            default ->
                switch (rule.concept()) {
                    case HASH -> HASH;
                    case LOCK_STACK -> REENTER;
                    case DEFLATION -> DEFLATE;
                    default -> ENTER;
                };
        };
    }
}
