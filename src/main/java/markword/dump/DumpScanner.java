package markword.dump;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import markword.dump.DumpLine.Kind;
import markword.text.TextFile;
import org.jspecify.annotations.Nullable;

/** Cuts a text into dumps, and each dump into threads. What is no part of a dump is passed over. */
public final class DumpScanner {
    public static final int LARGEST = 64 * TextFile.MEGABYTE;

    private static final Pattern TELLING_HEADER = Pattern.compile("prio=|tid=|[iI]d=|t@");
    private static final Pattern JSTACKS_HEADER = Pattern.compile("nid=\\d");
    private static final Pattern RELEASE = Pattern.compile("VM \\((\\d{1,3})[.+-](?!\\d+-b)");

    /** A JDK lists its oldest thread first, or its newest. */
    private static final Set<String> LISTED_FIRST = Set.of("main", "Reference Handler", "Attach Listener");

    private final List<ThreadBlock> threads = new ArrayList<>();
    private final Map<String, ThreadBlock> named = new LinkedHashMap<>();
    private final Set<String> ids = new HashSet<>();
    private final Set<Kind> seen = EnumSet.noneOf(Kind.class);
    private @Nullable ThreadBlock current;
    private boolean surelyADump;
    private int release;

    private DumpScanner() {}

    public static List<ThreadDump> scan(String text) {
        List<ThreadDump> dumps = new ArrayList<>();
        DumpScanner scanner = new DumpScanner();
        for (DumpLine line : PastedDump.lines(text)) {
            if (scanner.isOfTheNextDump(line)) {
                scanner.dump().ifPresent(dumps::add);
                scanner = new DumpScanner();
            }
            scanner.take(line);
        }
        scanner.dump().ifPresent(dumps::add);
        return dumps;
    }

    /** Dumps that were pasted without their first lines show where the next begins only by what comes again. */
    private boolean isOfTheNextDump(DumpLine line) {
        return switch (line.kind()) {
            case DUMP_BEGINS -> true;
            case SECTION_BEGINS -> seen.contains(Kind.SECTION_ENDS);
            case HEADER, NUMBERED -> !line.threadId().isEmpty() && ids.contains(line.text() + line.threadId());
            default -> false;
        };
    }

    private void take(DumpLine line) {
        switch (line.kind()) {
            case DUMP_BEGINS -> {
                Matcher version = RELEASE.matcher(line.text());
                release = version.find() ? Integer.parseInt(version.group(1)) : 0;
            }
            case HEADER, NUMBERED -> {
                ids.add(line.text() + line.threadId());
                surelyADump |= line.kind() == Kind.NUMBERED
                        || TELLING_HEADER.matcher(line.id()).find();
                begin(new ThreadBlock(line, true));
            }
            case LABEL -> current = named.computeIfAbsent(line.text(), name -> new ThreadBlock(line, false));
            case DUMP_ENDS, SECTION_BEGINS, SECTION_ENDS -> current = null;
            case DAMAGED -> {
                if (current == null) {
                    return;
                }
            }
            default -> addToThread(line);
        }
        seen.add(line.kind());
    }

    private void begin(ThreadBlock thread) {
        current = thread;
        threads.add(thread);
    }

    private void addToThread(DumpLine line) {
        boolean telling = line.kind() == Kind.STATE || line.kind() == Kind.LOCK || line.kind() == Kind.SECTION_WANTS;
        if (current == null ? telling : line.kind() == Kind.STATE && current.hasFrames()) {
            begin(new ThreadBlock(new DumpLine(Kind.HEADER, ThreadDump.NAME_CUT_OFF, ""), true));
        }
        if (current != null) {
            surelyADump |= telling || (current.listed && line.kind() == Kind.FRAME);
            current.add(line);
        }
    }

    private Optional<ThreadDump> dump() {
        if (!surelyADump) {
            return Optional.empty();
        }
        boolean jstacks =
                anyHeader(header -> JSTACKS_HEADER.matcher(header.id()).find());
        DumpSource source = new DumpSource(
                release,
                seen.contains(Kind.NUMBERED),
                jstacks
                        ? hasBothEnds()
                        : seen.contains(Kind.DUMP_ENDS)
                                || anyHeader(header -> header.text().startsWith("Reference Handler")),
                seen.contains(Kind.DAMAGED),
                seen.contains(Kind.SYNCHRONIZERS),
                !jstacks && anyHeader(header -> header.id().startsWith("#")),
                jstacks,
                seen.contains(Kind.SECTION_BEGINS));
        return Optional.of(new ThreadDump(
                threads.stream().map(ThreadBlock::parse).toList(),
                named.values().stream()
                        .map(ThreadBlock::parse)
                        .filter(thread -> thread.state() != null || !thread.mentions.isEmpty())
                        .toList(),
                source));
    }

    private boolean hasBothEnds() {
        return (seen.contains(Kind.DUMP_BEGINS)
                        || LISTED_FIRST.contains(threads.get(0).header.text()))
                && (seen.contains(Kind.DUMP_ENDS)
                        || anyHeader(header -> header.text().equals("VM Thread")));
    }

    private boolean anyHeader(Predicate<DumpLine> test) {
        return threads.stream().map(thread -> thread.header).anyMatch(test);
    }
}
