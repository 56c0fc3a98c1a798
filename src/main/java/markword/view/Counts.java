package markword.view;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import markword.text.Message;

/** Numbers and lists, as a sentence has them. */
public final class Counts {
    private Counts() {}

    public static String grouped(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    public static Message times(long count) {
        return Message.of(count == 1 ? "count.once" : "count.times", grouped(count));
    }

    public static Message threads(long count) {
        return Message.of(count == 1 ? "count.thread" : "count.threads", grouped(count));
    }

    /** A list that stays short, however many names there are. */
    public static Object some(List<String> names, int most) {
        return names.size() <= most
                ? names
                : Message.of("list.and-more", names.subList(0, most - 1), grouped(names.size() - most + 1));
    }

    /** In the largest unit that leaves it a digit or two. */
    public static Message time(Duration time) {
        if (time.toMillis() >= 10_000) {
            return Message.of("count.seconds", grouped(time.toSeconds()));
        }
        return time.toMillis() == 0
                ? Message.of("count.micros", time.toNanos() / 1_000)
                : Message.of("count.millis", grouped(time.toMillis()));
    }
}
