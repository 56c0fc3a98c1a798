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
import markword.probe.Cells;
import markword.probe.RawMemory;
import markword.probe.ScheduleProtocol;
import markword.probe.Signals;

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
            // The JDK warns of the first use of Unsafe, and that is not the program's output.
            RawMemory.word(this);
            Output.install();
            Image image = new Image(new Cells(orders.take()));
            Stepping stepping = new Stepping(image, this::send);
            while (true) {
                obey(new Cells(orders.take()), image, stepping);
                out.flush();
            }
        } catch (IOException | InterruptedException | RuntimeException | Error e) {
            e.printStackTrace(new PrintStream(new FileOutputStream(FileDescriptor.err)));
            Runtime.getRuntime().halt(1);
        }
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
                send(Cells.of(order.kind()).put(RawMemory.longAt(null, order.word())));
                break;
            case ScheduleProtocol.DUMP:
                send(Cells.of(order.kind()).put(stepping.dump()));
                break;
            case ScheduleProtocol.HUNT:
                new Search(image, this::send, () -> stopAsked, order.word()).run(order.flag());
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
