package markword.probe.schedule.hooks;

import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import markword.probe.Protocol;
import markword.probe.schedule.model.Kind;
import markword.probe.schedule.runtime.ScheduledThread;
import markword.probe.schedule.runtime.Symptom;
import markword.probe.supplied.Logger;
import org.jspecify.annotations.Nullable;

/** What a scheduled program calls to log a line, or to print a stack trace. */
public final class LogHooks {
    private LogHooks() {}

    public static String line(@Nullable Object pattern, @Nullable Object @Nullable [] arguments) {
        String message = String.valueOf(pattern instanceof Supplier ? ((Supplier<?>) pattern).get() : pattern);
        for (int i = 0; arguments != null && i < arguments.length; i++) {
            // As java.util.logging spells them.
            message = message.replace("{".concat(Integer.toString(i)).concat("}"), "{}");
        }
        printingTrace(Logger.thrown(arguments), Protocol.NONE);
        return Logger.format(message, arguments);
    }

    /** A checked exception, such as an interrupt's, is one that the program was meant to deal with. */
    public static void printingTrace(@Nullable Object printed, int site) {
        try (ScheduledThread me = ScheduledThread.current()) {
            Object thrown = printed instanceof ExecutionException && !Kind.isOwn(printed.getClass())
                    ? ((Throwable) printed).getCause()
                    : printed;
            if ((thrown instanceof RuntimeException || thrown instanceof Error) && me.run.caught == null) {
                me.run.caught = new Symptom(me, site == Protocol.NONE ? me.site : site, (Throwable) thrown, 0);
            }
        }
    }
}
