package markword.probe.schedule;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.ReentrantLock;
import markword.probe.Cells;
import markword.probe.ScheduleProtocol;
import markword.probe.Signals;
import markword.probe.gate.Gate;
import markword.probe.gate.Memory;
import markword.probe.schedule.hooks.JdkHooks;
import markword.probe.schedule.hooks.LapHooks;
import markword.probe.schedule.hooks.StepHooks;
import markword.probe.schedule.hooks.ThreadHooks;
import markword.probe.schedule.model.Heap;
import markword.probe.schedule.model.Layout;
import markword.probe.schedule.patch.Trusted;
import markword.probe.schedule.runtime.Controller;
import markword.probe.schedule.runtime.Image;
import markword.probe.schedule.runtime.Moves;
import markword.probe.schedule.runtime.Output;
import markword.probe.schedule.runtime.Pauses;
import markword.probe.schedule.runtime.Run;
import markword.probe.schedule.runtime.ScheduledThread;
import markword.probe.schedule.search.Search;
import markword.probe.schedule.wire.PositionWriter;
import markword.probe.schedule.wire.Stepping;

/** The child that steps or searches a program. It ends when its input does. */
public final class ScheduleMain {
    /** The search for cycles goes as deep as the states are many. */
    private static final long STACK_BYTES = 512L << 20;

    private final OutputStream out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16);
    private final BlockingQueue<String> orders = new LinkedBlockingQueue<>();
    private volatile boolean stopAsked;

    private ScheduleMain() {}

    public static void main(String[] args) throws IOException {
        Signals.ignoreCtrlC();
        // A thread dump is to have one main, the program's.
        Thread.currentThread().setName("markword input");
        ScheduleMain child = new ScheduleMain();
        System.identityHashCode(Thread.currentThread().getThreadGroup());
        new Thread(null, child::serve, "markword controller", STACK_BYTES).start();
        try (BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII))) {
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                child.stopAsked = line.charAt(0) == ScheduleProtocol.STOP;
                child.orders.add(line);
            }
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private void serve() {
        try {

            Output.install();
            Gate.open();
            loadAhead();
            Image image = new Image(new Cells(orders.take()), JdkHooks::new);
            Stepping stepping = new Stepping(image, this::send);
            while (true) {
                obey(new Cells(orders.take()), image, stepping);
                out.flush();
            }
        } catch (IOException | InterruptedException | ClassNotFoundException | RuntimeException | Error e) {
            e.printStackTrace(new PrintStream(new FileOutputStream(FileDescriptor.err)));
            Runtime.getRuntime().halt(1);
        }
    }

    /** While the game is compiling the program. */
    private static void loadAhead() throws ClassNotFoundException {
        Class<?>[] ahead = {
            StepHooks.class,
            ThreadHooks.class,
            LapHooks.class,
            JdkHooks.class,
            Run.class,
            ScheduledThread.class,
            Heap.class,
            Search.class,
            PositionWriter.class,
            Pauses.class,
            Moves.class,
            Controller.class,
            Trusted.class
        };
        for (Class<?> type : ahead) {
            Class.forName(type.getName());
        }
        Layout.of(Thread.currentThread());
        Layout.of(new ReentrantLock());
    }

    private void obey(Cells order, Image image, Stepping stepping) {
        switch (order.kind()) {
            case ScheduleProtocol.BEGIN:
                stepping.begin(order);
                break;
            case ScheduleProtocol.MOVE:
                stepping.move(order);
                break;
            case ScheduleProtocol.PEEK:
                send(Cells.of(order.kind()).put(Memory.getLong(null, order.word())));
                break;
            case ScheduleProtocol.DUMP:
                send(Cells.of(order.kind()).put(stepping.dump()));
                break;
            case ScheduleProtocol.HUNT:
                new Search(image, this::send, () -> stopAsked, order.word(), order.word()).run(order.number());
                break;
            case ScheduleProtocol.SAMPLE:
                new Search(image, this::send, () -> stopAsked, order.word(), 0).sampleOnly();
                break;
            default:
                break;
        }
    }

    private void send(Cells.Builder line) {
        try {
            out.write(line.framed());
            if (line.kind() == ScheduleProtocol.PROGRESS) {
                out.flush();
            }
        } catch (IOException gameIsGone) {
            Runtime.getRuntime().halt(0);
        }
    }
}
