package markword.dump;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import markword.text.Named;

/** What people bring for a thread dump, and is not read. The numbers in it must not be taken for mark words. */
public enum ForeignText implements Named {
    JAVACORE("(?m)^\\W*(0SECTION|[1-4](LK|XM|TI)[A-Z]{4,}\\d?) "),
    PINNED_TRACE("<== monitors:\\d|reason:(MONITOR|NATIVE)|jdk\\.VirtualThreadPinned"),
    CRASH_LOG("A fatal error has been detected by the Java Runtime"),
    HEAP_DUMP("\\AJAVA PROFILE 1\\.0"),
    FLIGHT_RECORDING("\\AFLR\\x00"),
    ARCHIVE("\\A(PK\\x03\\x04|\\x1f\\uFFFD\\x08)");

    private final String sign;

    ForeignText(String sign) {
        this.sign = sign;
    }

    public static Optional<ForeignText> of(String text) {
        String head = text.substring(0, Math.min(text.length(), 1 << 16));
        return Stream.of(values())
                .filter(kind -> Pattern.compile(kind.sign).matcher(head).find())
                .findFirst();
    }
}
