package markword.dump;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One line of a thread dump, found behind whatever a log put in front of it, and spelt as today's jstack would.
 *
 * @param text a name for a header, a label, a holder or a class; else the line for the parser
 * @param id what tells a thread from a namesake, or how the dump spells a lock
 */
record DumpLine(Kind kind, String text, String id) {
    enum Kind {
        DUMP_BEGINS,
        DUMP_ENDS,
        HEADER,
        /** A thread of {@code jstack -F}, which has only a number. */
        NUMBERED,
        /** A name alone, as in the JVM's own deadlock section. */
        LABEL,
        STATE,
        FRAME,
        LOCK,
        /** Who has the lock that the thread wants. */
        HOLDER,
        CLASS_INIT,
        CARRYING,
        SYNCHRONIZERS,
        SYNCHRONIZER,
        SECTION_BEGINS,
        SECTION_WANTS,
        SECTION_ENDS,
        /** It began as a frame or a lock line, and the rest is lost. */
        DAMAGED
    }

    /** Only a thread's name is ever longer. */
    private static final int LONGEST = 2_000;

    private static final String STATES = "(NEW|RUNNABLE|BLOCKED|TIMED_WAITING|WAITING|TERMINATED)";
    private static final String OBJECT = "<?((?:0x)?\\p{XDigit}{1,16})>?,? *\\(a ([^)]+)\\)";
    private static final String IDENTITY = "<?(([\\w.$/\\[;]+)@\\p{XDigit}{1,8})";
    private static final String VERBS =
            "([lL]ocked|waiting to lock|blocked on|waiting on|waiting to re-lock in wait\\(\\)"
                    + "|parking to wait for|to release lock on)";

    private static final Pattern NAME_ENDS =
            Pattern.compile("\" +(?=#\\d+|daemon |(?:os_)?prio=-?\\d|tid=|nid=|cpu=\\d|[iI]d=\\d|- Thread t@)");
    private static final Pattern JCMD_HEADER =
            Pattern.compile("(?:^| )(#\\d+) \"(.*)\"((?: virtual)?(?: " + STATES + " .*)?)$");
    private static final Pattern THREAD_ID = Pattern.compile("tid=\\w+|[iI]d=\\d+|t@\\d+|#\\d+");
    private static final Pattern NUMBERED = Pattern.compile("(Thread (?:t@)?\\d+): \\(state = \\w+\\)");
    private static final Pattern STATE = Pattern.compile("\\b" + STATES + "\\b");
    private static final Pattern AGENT_FRAME =
            Pattern.compile("- ([\\w.$<>/]+)\\([^)]*\\) @bci=\\d+(?:, line=(\\d+))?");
    private static final Pattern LOCK = Pattern.compile(VERBS + " +(?:" + OBJECT + "|" + IDENTITY + ")");
    private static final Pattern LOCK_IN_HEADER = Pattern.compile(STATES + " on " + IDENTITY);
    private static final Pattern LOCK_BEGINS = Pattern.compile(
            "(?:^|\\s)- +" + VERBS + "(?! +<(?:no object|owner is scalar))(?: *$| +[<(])|to release lock on");
    private static final Pattern SYNCHRONIZER = Pattern.compile("[-*] +(?:" + OBJECT + "|" + IDENTITY + ")");
    private static final Pattern WANTS = Pattern.compile(
            "(?:\\([oO]bject[ @]|(ownable synchronizer ))((?:0x)?\\p{XDigit}{1,16}), +\\(?a ([^)]+)\\)");

    /** As HotSpot and ThreadMXBean, IntelliJ's debugger and Dalvik name a lock's holder. */
    private static final Pattern HOLDER = Pattern.compile("(?:held|owned) by \"(.*)\"(?: ((?:Id=|t@)\\d+))?"
            + "|waiting for (.+) to release lock|held by tid=\\d+ \\((.*)\\)");

    private static final String CLASS_INIT = "Class initialization monitor for ";

    /** What one line of text says, which is mostly one thing, and nothing if it is no part of a dump. */
    static List<DumpLine> of(String line) {
        if (isFrame(line)) {
            String frame = line.substring(line.startsWith("at ") ? 0 : line.indexOf(" at ") + 1);
            return line(frame.indexOf(')') > 0 ? Kind.FRAME : Kind.DAMAGED, frame);
        }
        List<DumpLine> named = line.indexOf('"') >= 0 ? named(line) : List.of();
        if (!named.isEmpty() || line.length() > LONGEST) {
            return named;
        }
        if (line.contains("Thread.State:")) {
            return state(line.substring(line.indexOf("Thread.State:")));
        }
        List<DumpLine> marker = marker(line);
        return marker.isEmpty() ? joined(detail(line), holder(line)) : marker;
    }

    private static boolean isFrame(String line) {
        int at = line.startsWith("at ") ? 0 : line.indexOf(" at ") + 1;
        int open = line.indexOf('(', at);
        return line.startsWith("at ", at) && open > 0 && line.lastIndexOf(' ', open) == at + 2 && line.indexOf('"') < 0;
    }

    static List<DumpLine> state(String text) {
        Matcher state = STATE.matcher(text);
        return state.find() ? line(Kind.STATE, "java.lang.Thread.State: " + state.group()) : List.of();
    }

    private static List<DumpLine> named(String line) {
        int opening = line.indexOf('"');
        int closing = line.lastIndexOf('"');
        String before = line.substring(0, opening);
        if (before.endsWith("held by ") && closing > opening) {
            return joined(before.length() > LONGEST ? List.of() : detail(before), holder(line));
        }
        Matcher jcmd = JCMD_HEADER.matcher(line).region(Math.max(0, before.lastIndexOf('#')), line.length());
        if (jcmd.lookingAt()) {
            return header(jcmd.group(2).isEmpty() ? jcmd.group(1) : jcmd.group(2), jcmd.group(1) + jcmd.group(3));
        }
        Matcher nameEnds = NAME_ENDS.matcher(line);
        if (nameEnds.find() && !before.endsWith("owned by ")) {
            // A name with a line break in it has lost its opening quote.
            int start = opening == nameEnds.start() ? 0 : opening + 1;
            return header(line.substring(start, nameEnds.start()), line.substring(nameEnds.end()));
        }
        boolean isLabel = closing > opening && (line.endsWith("\":") || (opening == 0 && line.endsWith("\"")));
        return isLabel ? line(Kind.LABEL, line.substring(opening + 1, closing)) : List.of();
    }

    /** Some tools put the state, the lock and its holder in the header. */
    private static List<DumpLine> header(String name, String rest) {
        String own = rest.replaceFirst("\".*", "");
        List<DumpLine> lines = new ArrayList<>(List.of(new DumpLine(Kind.HEADER, name, own)));
        lines.addAll(state(own));
        Matcher lock = LOCK_IN_HEADER.matcher(own);
        if (lines.size() > 1 && lock.find()) {
            lines.add(lock(
                    Kind.LOCK,
                    lock.group(1).equals("BLOCKED") ? "blocked on" : "waiting on",
                    lock.group(2),
                    lock.group(3)));
        }
        lines.addAll(holder(rest));
        return lines;
    }

    private static List<DumpLine> marker(String line) {
        if (line.contains("Full thread dump") || line.contains("Deadlock Detection:")) {
            return line(Kind.DUMP_BEGINS, line);
        }
        if (line.contains("JNI global ref")) {
            return line(Kind.DUMP_ENDS, "");
        }
        if (line.contains("Java-level deadlock")) {
            return line(Kind.SECTION_BEGINS, "");
        }
        if (line.contains("Found ") && line.matches(".* \\d+ deadlocks?\\.")) {
            return line(Kind.SECTION_ENDS, "");
        }
        if (line.contains("Locked ownable synchronizers") || line.contains("of locked synchronizers")) {
            return line(Kind.SYNCHRONIZERS, "");
        }
        if (line.contains(CLASS_INIT)) {
            return line(Kind.CLASS_INIT, line.substring(line.indexOf(CLASS_INIT) + CLASS_INIT.length()));
        }
        return line.contains("Carrying virtual thread") ? line(Kind.CARRYING, "") : List.of();
    }

    private static List<DumpLine> holder(String line) {
        Matcher holder = line.contains("d by ") || line.contains("to release") ? HOLDER.matcher(line) : null;
        if (holder == null || !holder.find()) {
            return List.of();
        }
        String name = requireNonNullElse(holder.group(1), requireNonNullElse(holder.group(3), "" + holder.group(4)));
        return List.of(new DumpLine(Kind.HOLDER, name, requireNonNullElse(holder.group(2), "")));
    }

    private static List<DumpLine> detail(String line) {
        Matcher wants = line.contains("onitor") || line.contains("ownable") ? WANTS.matcher(line) : null;
        if (wants != null && wants.find()) {
            String verb = wants.group(1) == null ? "waiting to lock" : "parking to wait for";
            return List.of(lock(Kind.SECTION_WANTS, verb, wants.group(2), wants.group(3)));
        }
        boolean ofALock = line.contains("ock") || line.contains("wait");
        Matcher lock = ofALock ? LOCK.matcher(line) : null;
        if (lock != null && lock.find()) {
            return lock(Kind.LOCK, lock.group(1), lock, 2);
        }
        if (ofALock && LOCK_BEGINS.matcher(line).find()) {
            return line(Kind.DAMAGED, line);
        }
        Matcher frame = line.contains("@bci=") ? AGENT_FRAME.matcher(line) : null;
        if (frame != null && frame.find()) {
            String place = frame.group(2) == null ? "Unknown Source" : "line:" + frame.group(2);
            return line(Kind.FRAME, "at " + frame.group(1) + "(" + place + ")");
        }
        Matcher numbered = line.contains("(state =") ? NUMBERED.matcher(line) : null;
        if (numbered != null && numbered.find()) {
            return List.of(new DumpLine(Kind.NUMBERED, numbered.group(1), numbered.group(1)));
        }
        Matcher synchronizer = line.contains("- ") || line.contains("* ") ? SYNCHRONIZER.matcher(line) : null;
        if (synchronizer != null && synchronizer.find()) {
            return lock(Kind.SYNCHRONIZER, "locked", synchronizer, 1);
        }
        // JDK 21's Thread.dump_to_file has no "at".
        boolean bareFrame = line.endsWith(")") && line.indexOf('(') > 0 && line.lastIndexOf(' ', line.indexOf('(')) < 0;
        return bareFrame ? line(Kind.FRAME, "at " + line) : List.of();
    }

    /** @param group the first of the groups of an address and a class, which those of an identity follow */
    private static List<DumpLine> lock(Kind kind, String verb, Matcher match, int group) {
        int first = match.group(group) == null ? group + 2 : group;
        return List.of(lock(kind, verb, match.group(first), match.group(first + 1)));
    }

    private static DumpLine lock(Kind kind, String verb, String spelt, String type) {
        String digits = spelt.substring(Math.max(spelt.indexOf('@') + 1, spelt.startsWith("0x") ? 2 : 0));
        String jstacks = switch (verb) {
            case "Locked" -> "locked";
            case "blocked on", "to release lock on" -> "waiting to lock";
            default -> verb;
        };
        return new DumpLine(kind, "- " + jstacks + " <0x" + digits + "> (a " + type.replace('/', '.') + ")", spelt);
    }

    /** Empty for a header that has none. */
    String threadId() {
        return THREAD_ID.matcher(id).results().map(MatchResult::group).collect(joining());
    }

    static List<DumpLine> line(Kind kind, String text) {
        return List.of(new DumpLine(kind, text, ""));
    }

    private static List<DumpLine> joined(List<DumpLine> first, List<DumpLine> second) {
        return second.isEmpty()
                ? first
                : Stream.concat(first.stream(), second.stream()).toList();
    }
}
