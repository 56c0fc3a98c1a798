package markword.dump;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import me.bechberger.jthreaddump.model.LockInfo;
import me.bechberger.jthreaddump.model.StackFrame;
import me.bechberger.jthreaddump.model.ThreadInfo;
import me.bechberger.jthreaddump.parser.ThreadDumpParser;
import org.jspecify.annotations.Nullable;

/**
 * One thread's lines on their way to the parser. Of its frames, only those that tell something go: the top of the
 * stack down to the program's own code, each that took a lock, and each that runs a task or a class's initialiser.
 */
final class ThreadBlock {
    private static final int MOST_TOP_FRAMES = 24;

    private static final Pattern MODULE = Pattern.compile("^at (?:[\\w.]*(?:@[^/]*)?/){1,2}(?!0x|\\d)");

    private record LockLine(String spelt, int frame, boolean synchronizer) {}

    final DumpLine header;

    /** Whether it has a stack of its own in the dump, and is not only named in a deadlock section. */
    final boolean listed;

    private final StringBuilder text = new StringBuilder("\"thread\"\n");
    private final List<LockLine> locks = new ArrayList<>();
    private int frames;
    private boolean reachedOwnCode;
    private @Nullable String skippedFrame;
    private boolean inSynchronizers;
    private @Nullable DumpLine holder;
    private @Nullable String awaitedClass;
    private boolean carrying;

    ThreadBlock(DumpLine header, boolean listed) {
        this.header = header;
        this.listed = listed;
    }

    boolean hasFrames() {
        return frames > 0;
    }

    void add(DumpLine line) {
        switch (line.kind()) {
            case FRAME -> addFrame(line.text());
            case STATE -> text.append(line.text()).append('\n');
            case HOLDER -> holder = line;
            case CLASS_INIT -> awaitedClass = line.text();
            case CARRYING -> carrying = true;
            case SYNCHRONIZERS -> inSynchronizers = true;
            case LOCK, SECTION_WANTS -> addLock(line, inSynchronizers);
            case SYNCHRONIZER -> {
                if (inSynchronizers) {
                    addLock(line, true);
                }
            }
            default -> throw new IllegalArgumentException(line.kind() + " is no part of a thread");
        }
    }

    private void addFrame(String frame) {
        boolean telling =
                frame.contains(".<clinit>(") || frame.contains(".runWorker(") || frame.contains("FutureTask.run(");
        skippedFrame = !telling && (reachedOwnCode || frames >= MOST_TOP_FRAMES || inSynchronizers) ? frame : null;
        if (skippedFrame == null) {
            keep(frame);
        }
    }

    private void keep(String frame) {
        // A module or a loader may come before the class.
        String plain = MODULE.matcher(frame).replaceFirst("at ");
        if (plain.indexOf(')') > plain.indexOf('(') + 1) {
            text.append(plain).append('\n');
            frames++;
            reachedOwnCode |= !DumpedThread.isTheJdks(plain.substring("at ".length()));
        }
    }

    private void addLock(DumpLine line, boolean synchronizer) {
        if (skippedFrame != null && !synchronizer) {
            keep(skippedFrame);
            skippedFrame = null;
        }
        text.append(line.text()).append('\n');
        locks.add(new LockLine(line.id(), synchronizer ? -1 : frames - 1, synchronizer));
    }

    DumpedThread parse() {
        ThreadInfo parsed;
        try {
            parsed = ThreadDumpParser.parse(text.toString()).threads().get(0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        List<DumpedThread.Frame> stack =
                parsed.stackTrace().stream().map(ThreadBlock::frame).toList();
        List<DumpedThread.Mention> mentions = new ArrayList<>();
        for (int i = 0; i < parsed.locks().size(); i++) {
            LockInfo lock = parsed.locks().get(i);
            LockLine line = locks.get(i);
            DumpedLock object = new DumpedLock(
                    Long.parseUnsignedLong(lock.lockId().substring(2), 16), line.spelt, lock.className());
            mentions.add(new DumpedThread.Mention(
                    verb(lock), object, line.frame < 0 || line.frame >= stack.size() ? null : stack.get(line.frame)));
        }
        // Before a JDK named the class, such a thread showed only by being RUNNABLE "in Object.wait()".
        boolean awaitsSomeClass = header.id().contains("in Object.wait()")
                && parsed.state() == Thread.State.RUNNABLE
                && !stack.isEmpty()
                && !stack.get(0).type().equals("java.lang.Object");
        return new DumpedThread(
                new DumpedThread.Identity(header.text(), header.threadId()),
                parsed.state(),
                stack,
                mentions,
                holder == null ? null : new DumpedThread.Identity(holder.text(), holder.id()),
                awaitedClass == null && awaitsSomeClass ? "" : awaitedClass,
                carrying);
    }

    private static DumpedThread.Verb verb(LockInfo lock) {
        return switch (lock.operation()) {
            case LOCKED, ELIMINATED -> DumpedThread.Verb.LOCKED;
            case WAITING_TO_LOCK -> DumpedThread.Verb.ENTERING;
            case WAITING_ON -> DumpedThread.Verb.WAITING;
            case PARKING -> DumpedThread.Verb.PARKED;
        };
    }

    private static DumpedThread.Frame frame(StackFrame frame) {
        String file = requireNonNullElse(frame.fileName(), "");
        Integer line = frame.lineNumber();
        String place = line == null || line < 0 ? "" : file.substring(file.lastIndexOf('/') + 1) + ":" + line;
        return new DumpedThread.Frame(frame.className(), frame.methodName(), place);
    }
}
