package markword.program.schedule;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import markword.probe.Protocol;
import markword.program.SourceFile;
import markword.program.SourceLine;
import markword.program.rewrite.Site;
import markword.program.rewrite.Sites;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The program's methods and its calls of them, from which a thread's stack is put together for the board. */
final class CallOutline {
    private record Method(String name, SourceFile file, int firstLine, int lastLine) {}

    /** @param earlier how many calls of that name come before it on its line */
    private record Call(String callee, int earlier) {}

    private final Sites sites;

    /** By the lowest number of a site in each. */
    private final NavigableMap<Integer, Method> methods = new TreeMap<>();

    private final Map<Integer, Call> calls = new HashMap<>();
    private final Map<String, Integer> onALine = new HashMap<>();

    CallOutline(Sites sites) {
        this.sites = sites;
    }

    /** The sites that are added from now on are in this method. */
    void begin(MethodNode method, SourceFile file) {
        IntSummaryStatistics lines = Stream.of(method.instructions.toArray())
                .filter(LineNumberNode.class::isInstance)
                .mapToInt(node -> ((LineNumberNode) node).line)
                .summaryStatistics();
        boolean written = lines.getCount() > 0;
        methods.put(
                sites.count(),
                new Method(method.name, file, written ? lines.getMin() : 0, written ? lines.getMax() : 0));
        onALine.clear();
    }

    /** Adds the site of a call of one of the program's own methods. */
    int add(MethodInsnNode call, SourceLine line) {
        int site = sites.add(new Site(line, "", Site.Origin.OTHER, ""));
        calls.put(site, new Call(call.name, onALine.merge(line.number() + call.name, 1, Integer::sum) - 1));
        return site;
    }

    /**
     * Outermost first. Each method was entered by the thread's latest call of that name, so returns need no hook.
     *
     * @param made the sites of the calls that the thread has made, the latest first
     */
    List<Position.Frame> stack(int site, List<Integer> made) {
        Deque<Position.Frame> frames = new ArrayDeque<>();
        Set<Method> seen = new HashSet<>();
        for (int at = site; methods.floorEntry(at) != null; ) {
            Method method = methods.floorEntry(at).getValue();
            // A bridge is worth a frame only where a method reference leads from it straight into the JDK.
            boolean isBridge = method.name.startsWith(Protocol.ADDED_METHOD);
            if (method.firstLine == 0 || (isBridge && !frames.isEmpty()) || !seen.add(method)) {
                break;
            }
            Call call = calls.get(at);
            frames.addFirst(new Position.Frame(
                    isBridge ? "lambda$" : method.name,
                    method.file.source(),
                    method.firstLine,
                    method.lastLine,
                    sites.get(at).line().number(),
                    call == null ? 0 : call.earlier));
            at = made.stream()
                    .filter(caller -> requireNonNull(calls.get(caller)).callee.equals(method.name))
                    .findFirst()
                    .orElse(Protocol.NONE);
        }
        return List.copyOf(frames);
    }
}
