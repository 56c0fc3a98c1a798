package markword.view.puzzle;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import markword.program.schedule.Position;

/** Of more steps than there is room for, chooses those that tell the story. */
public final class KeySteps {
    private static final int MOST_WEIGHED = 200;

    private KeySteps() {}

    /** Their indexes, in order. Of two that tell as much, the later is kept. */
    public static List<Integer> of(List<Position.Taken> steps, int room) {
        return IntStream.range(Math.max(0, steps.size() - MOST_WEIGHED), steps.size())
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(i -> weight(steps, i))
                        .thenComparingInt(i -> i)
                        .reversed())
                .limit(room)
                .sorted()
                .toList();
    }

    private static int weight(List<Position.Taken> steps, int i) {
        Position.Taken taken = steps.get(i);
        if (taken.stopped()
                || (taken.action().step() == Position.Step.CALL
                        && taken.result().equals("false"))) {
            return 4;
        }
        // Where a thread was cut off is where another came between.
        boolean cutOff = i + 1 == steps.size()
                || !steps.get(i + 1).move().thread().equals(taken.move().thread());
        return switch (taken.action().step()) {
            case NOTIFY, NOTIFY_ALL, WAIT -> 4;
            case CALL -> weightOfCall(taken.action().method()) + (cutOff ? 1 : 0);
            case WRITE -> 3;
            case READ -> cutOff || isOverwrittenByAnother(steps, i) ? 3 : 2;
            case EXIT -> 0;
            default -> cutOff ? 2 : 1;
        };
    }

    private static int weightOfCall(String method) {
        if (method.startsWith("signal")) {
            return 4;
        }
        return method.equals("lock") || method.equals("unlock") ? 1 : 2;
    }

    /** Whether the next write to what was read is another thread's. */
    private static boolean isOverwrittenByAnother(List<Position.Taken> steps, int read) {
        Position.Taken reading = steps.get(read);
        return steps.stream()
                .skip(read)
                .filter(later -> later.action().step() == Position.Step.WRITE
                        && later.action().subject().equals(reading.action().subject()))
                .findFirst()
                .filter(write -> !write.move().thread().equals(reading.move().thread()))
                .isPresent();
    }
}
