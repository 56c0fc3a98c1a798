package markword.program.schedule.input;

import static markword.probe.ScheduleProtocol.CHOSEN_RANDOM;
import static markword.probe.ScheduleProtocol.INPUT_HOOKS;

import java.util.regex.Pattern;
import markword.program.rewrite.Code;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Has a program ask the search for the time and for random numbers, so that a run can be played again. */
public final class InputCalls {
    private static final String RANDOM = "java/util/Random";
    private static final Pattern CLOCKS = Pattern.compile(
            "java/lang/System\\.(currentTimeMillis|nanoTime)\\(.*|java/time/(\\w+\\.now\\(.*|Clock\\..*)|java/util/(Date|GregorianCalendar)\\.<init>\\(\\)V|java/util/\\w*Calendar\\.getInstance\\(.*");
    private static final Pattern UNSEEDED = Pattern.compile(
            "java/util/(Splittable)?Random\\.<init>\\(\\)V|java/.*/(ThreadLocal|Secure)Random\\..*|java/lang/(Strict)?Math\\.random.*|java/util/UUID\\.randomUUID.*"
                    + "|java/util/Collections\\.shuffle\\(Ljava/util/List;\\)V|java/util/random/RandomGenerator\\.(of|getDefault)\\(.*");

    private InputCalls() {}

    /** The kind of input that a call reads or makes a generator of, or zero. */
    static int source(MethodInsnNode call) {
        String member = call.owner + "." + call.name + call.desc;
        if (CLOCKS.matcher(member).matches()) {
            return Taint.CLOCK;
        }
        return UNSEEDED.matcher(member).matches() ? Taint.RANDOM : 0;
    }

    /** {@code new Random(System.currentTimeMillis())} is an old way of saying {@code new Random()}. */
    public static void dropSeedFromTheClock(MethodNode method, MethodInsnNode call) {
        if ((call.owner + call.name + call.desc).equals(RANDOM + "<init>(J)V")
                && call.getPrevious() instanceof MethodInsnNode seed
                && seed.owner.equals("java/lang/System")) {
            method.instructions.remove(seed);
            call.desc = "()V";
        }
    }

    /** @param reseeds whether the program ever calls {@code setSeed} */
    public static void divert(MethodNode method, MethodInsnNode call, boolean reseeds) {
        int source = source(call);
        if (source == Taint.CLOCK) {
            clock(method, call);
        } else if (source == Taint.RANDOM) {
            random(method, call, reseeds);
        }
        method.maxStack += source == 0 ? 0 : 2;
    }

    /** A calendar reads the JDK's own clock, which the search keeps too. */
    private static void clock(MethodNode method, MethodInsnNode call) {
        if (call.owner.equals("java/lang/System")) {
            call.owner = INPUT_HOOKS;
        } else if (call.owner.equals("java/util/Date")) {
            addArgument(method, call, Code.call(INPUT_HOOKS, "currentTimeMillis", "()J"));
        } else if (call.name.equals("now") && !call.desc.contains("Clock")) {
            String zone = call.desc.substring(0, call.desc.indexOf(')') + 1);
            call.desc = call.desc.replace(zone, "()");
            addArgument(method, call, Code.call(INPUT_HOOKS, "clock", zone + "Ljava/time/Clock;"));
        }
    }

    private static void random(MethodNode method, MethodInsnNode call, boolean reseeds) {
        MethodInsnNode generator = Code.call(INPUT_HOOKS, "generator", "()L" + CHOSEN_RANDOM + ";");
        if (call.name.equals("<init>") && call.owner.startsWith("java/util/")) {
            AbstractInsnNode maker = call.getPrevious().getPrevious();
            if (call.owner.equals(RANDOM)
                    && !reseeds
                    && maker instanceof TypeInsnNode made
                    && made.desc.equals(RANDOM)) {
                made.desc = CHOSEN_RANDOM;
                call.owner = CHOSEN_RANDOM;
            } else {
                addArgument(method, call, Code.call(INPUT_HOOKS, "seed", "()J"));
            }
        } else if (call.name.equals("shuffle")) {
            method.instructions.insertBefore(call, generator);
            call.desc = "(Ljava/util/List;L" + RANDOM + ";)V";
        } else if (call.name.startsWith("next")) {
            Type[] arguments = Type.getArgumentTypes(call.desc);
            method.instructions.insertBefore(
                    call,
                    Code.of(
                            Code.spill(arguments, method.maxLocals),
                            Opcodes.POP,
                            generator,
                            Code.reload(arguments, method.maxLocals)));
            method.maxLocals += 2 * arguments.length;
            call.owner = CHOSEN_RANDOM;
        } else if (call.name.equals("random")) {
            method.instructions.insertBefore(call, generator);
            method.instructions.set(
                    call, new MethodInsnNode(Opcodes.INVOKEVIRTUAL, CHOSEN_RANDOM, "nextDouble", "()D"));
        } else if (call.name.equals("randomUUID")) {
            call.owner = INPUT_HOOKS;
        } else if (call.owner.endsWith("/RandomGenerator")) {
            method.instructions.insertBefore(call, call.name.equals("of") ? Code.of(Opcodes.POP) : Code.of());
            method.instructions.set(call, generator);
        }
    }

    private static void addArgument(MethodNode method, MethodInsnNode call, MethodInsnNode hook) {
        method.instructions.insertBefore(call, hook);
        call.desc = call.desc.replace(")", Type.getReturnType(hook.desc) + ")");
    }
}
