package markword.probe.schedule.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Digests strings, boxes and the like by their content. That merges two states that only {@code ==} can tell apart. So
 * once a run has compared two equal ones by identity, the search starts again, and numbers the equal ones.
 */
public final class Constants {
    private final Knowledge knowledge;
    private final Map<Long, List<Object>> equalOnes = new HashMap<>();

    Constants(Knowledge knowledge) {
        this.knowledge = knowledge;
    }

    public static long content(Object value, Layout layout) {
        if (value instanceof Integer || value instanceof Long) {
            return Hashes.mix(((Number) value).longValue(), layout.hash);
        } else if (layout.kind == Kind.OUTPUT) {
            return value == System.out ? 3 : 4;
        }
        return layout.kind == Kind.INERT ? layout.hash : Hashes.mix(Hashes.of(value.toString()), layout.hash);
    }

    long hash(Object value, Layout layout) {
        long content = content(value, layout);
        if (!knowledge.knows(Knowledge.Fact.COMPARES_IDENTITIES) || layout.kind != Kind.VALUE) {
            return content;
        }
        List<Object> equal = equalOnes.computeIfAbsent(content, unused -> new ArrayList<>());
        int number = 0;
        while (number < equal.size() && equal.get(number) != value) {
            number++;
        }
        if (number == equal.size()) {
            equal.add(value);
        }
        return content + number;
    }

    public void compared(@Nullable Object one, @Nullable Object other) {
        if (one != null && Layout.of(one).kind == Kind.VALUE && one.equals(other) && !(one == other && isUnique(one))) {
            knowledge.learn(Knowledge.Fact.COMPARES_IDENTITIES);
        }
    }

    /** Whether Java keeps one object for its content. */
    private static boolean isUnique(Object value) {
        boolean small = (value instanceof Integer || value instanceof Long)
                && ((Number) value).byteValue() == ((Number) value).longValue();
        return small || value instanceof Boolean || value instanceof Enum || value instanceof Class;
    }
}
