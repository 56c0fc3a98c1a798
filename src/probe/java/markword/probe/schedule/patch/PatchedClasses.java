package markword.probe.schedule.patch;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Which of the JDK's classes get hooks. */
public final class PatchedClasses {
    /** The method that the patcher adds to each class that is made afresh. */
    public static final String RESET = "markwordReset";

    private static final Pattern HOOKED = Pattern.compile(
            "java/util/(?!(jar|zip|logging|prefs|spi)/|Locale|\\w*ResourceBundle|ServiceLoader|Currency|UUID).*"
                    + "|(java/text|sun/util/calendar)/(?!ZoneInfoFile)[\\w$]+"
                    + "|java/io/(ByteArray|CharArray|String|Buffered|Print|Filter|Data|Pushback|LineNumber)?((In|Out)put)?(Stream)?(Reader|Writer)?(\\$.*)?"
                    + "|java/lang/(AbstractStringBuilder|StringBuilder|StringBuffer|Iterable|Throwable|(Inheritable)?ThreadLocal|Thread|ThreadBuilders|BaseVirtualThread)(\\$.*)?");

    /** Their static fields hold a pool or a count, which one run must not leave to the next. */
    private static final List<String> MADE_AFRESH = Arrays.asList(
            "java/util/Timer",
            "java/util/concurrent/ForkJoinPool",
            "java/util/concurrent/ScheduledThreadPoolExecutor",
            "java/util/concurrent/CompletableFuture",
            "java/util/concurrent/CompletableFuture$Delayer",
            "java/util/concurrent/Executors$DefaultThreadFactory");

    private PatchedClasses() {}

    public static boolean hasHooks(String internalName) {
        return (internalName.startsWith("java/") || internalName.startsWith("sun/util/"))
                && HOOKED.matcher(internalName).matches();
    }

    static boolean isMadeAfresh(String internalName) {
        return MADE_AFRESH.contains(internalName);
    }
}
