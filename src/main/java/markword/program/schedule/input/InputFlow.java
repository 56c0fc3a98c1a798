package markword.program.schedule.input;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import markword.probe.ScheduleProtocol;
import markword.program.Program;
import markword.program.SourceLine;
import markword.program.rewrite.Hierarchy;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Follows a program's clock readings and random numbers through its variables, to see whether one can decide anything.
 * It errs towards yes: all the objects of a class share their fields, and all methods of one signature their arguments.
 */
public final class InputFlow {
    /** What is known of each field, parameter, result and container. It only grows. */
    private final Map<Object, Integer> places = new HashMap<>();

    private final Map<Integer, SourceLine> decisions = new HashMap<>();
    private final Hierarchy hierarchy;
    private final boolean hasRandom;
    private boolean grew;
    private int printed;

    public InputFlow(List<ClassNode> classes, Hierarchy hierarchy, Program program) {
        this.hierarchy = hierarchy;
        int sources = 0;
        for (ClassNode type : classes) {
            for (MethodNode method : type.methods) {
                for (AbstractInsnNode instruction : method.instructions) {
                    sources |= instruction instanceof MethodInsnNode call ? InputCalls.source(call) : 0;
                }
            }
        }
        hasRandom = (sources & Taint.RANDOM) != 0;
        for (grew = sources != 0; grew; ) {
            grew = false;
            for (ClassNode type : classes) {
                type.methods.forEach(method ->
                        new TaintInterpreter(this, hierarchy, type, method, program.fileOf(type.name)).analyse());
            }
        }
    }

    /** For {@link ScheduleProtocol#LOAD}. */
    public int flags() {
        int deciding = decisions.keySet().stream().reduce(0, (some, next) -> some | next);
        return ((deciding & Taint.RANDOM) == 0 ? 0 : ScheduleProtocol.RANDOM_DECIDES)
                | ((deciding & Taint.CLOCK) == 0 ? 0 : ScheduleProtocol.CLOCK_DECIDES)
                | ((deciding & printed) == 0 ? 0 : ScheduleProtocol.PRINTS_INPUTS);
    }

    /** If the instruction reads an input that can decide something, the first line at which it can. */
    public Optional<SourceLine> decisionFrom(AbstractInsnNode instruction) {
        return Optional.ofNullable(
                instruction instanceof MethodInsnNode call ? decisions.get(InputCalls.source(call)) : null);
    }

    /** Whether any of its generators has no seed. If so, none can be told from that one. */
    boolean hasRandom() {
        return hasRandom;
    }

    int at(Object place) {
        return places.getOrDefault(place, 0);
    }

    void add(Object place, int bits) {
        if ((at(place) | bits) != at(place)) {
            places.put(place, at(place) | bits);
            grew = true;
        }
    }

    void decides(int bits, SourceLine line) {
        for (int input : new int[] {Taint.RANDOM, Taint.CLOCK}) {
            if ((bits & input) != 0) {
                decisions.putIfAbsent(input, line);
            }
        }
    }

    void prints(int bits) {
        printed |= bits;
    }
}
