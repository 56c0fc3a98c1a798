package markword.probe.supplied;

import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Takes the calls of an SLF4J or Log4j logger, and prints each on standard output, as Logback does by default. */
public final class Logger {
    /** What Lombok's {@code @Slf4j} would have declared. */
    public static final Logger log = new Logger();

    private Logger() {}

    public void trace(@Nullable Object message, @Nullable Object... arguments) {}

    public void debug(@Nullable Object message, @Nullable Object... arguments) {
        print("DEBUG", message, arguments);
    }

    public void info(@Nullable Object message, @Nullable Object... arguments) {
        print("INFO", message, arguments);
    }

    public void warn(@Nullable Object message, @Nullable Object... arguments) {
        print("WARN", message, arguments);
    }

    public void error(@Nullable Object message, @Nullable Object... arguments) {
        print("ERROR", message, arguments);
    }

    public boolean isTraceEnabled() {
        return false;
    }

    public boolean isDebugEnabled() {
        return true;
    }

    public boolean isInfoEnabled() {
        return true;
    }

    public boolean isWarnEnabled() {
        return true;
    }

    public boolean isErrorEnabled() {
        return true;
    }

    private static void print(String level, @Nullable Object message, @Nullable Object @Nullable [] arguments) {
        System.out.println(String.format(
                Locale.ROOT,
                "%tT.%<tL [%s] %s %s",
                System.currentTimeMillis(),
                Thread.currentThread().getName(),
                level,
                format(message, arguments)));
        Throwable thrown = thrown(arguments);
        if (thrown != null) {
            thrown.printStackTrace(System.out);
        }
    }

    /** Each pair of braces stands for the next argument. */
    public static String format(@Nullable Object message, @Nullable Object @Nullable [] arguments) {
        String pattern = String.valueOf(message);
        Object[] values = arguments == null ? new Object[1] : arguments;
        StringBuilder text = new StringBuilder();
        int from = 0;
        for (int i = 0; i < values.length - (thrown(values) == null ? 0 : 1) && pattern.indexOf("{}", from) >= 0; i++) {
            int at = pattern.indexOf("{}", from);
            String listed = Arrays.deepToString(new Object[] {values[i]});
            text.append(pattern, from, at).append(listed, 1, listed.length() - 1);
            from = at + 2;
        }
        return text.append(pattern, from, pattern.length()).toString();
    }

    /** An exception as the last argument is there for its trace. */
    public static @Nullable Throwable thrown(@Nullable Object @Nullable [] arguments) {
        Object last = arguments == null || arguments.length == 0 ? null : arguments[arguments.length - 1];
        return last instanceof Throwable ? (Throwable) last : null;
    }
}
