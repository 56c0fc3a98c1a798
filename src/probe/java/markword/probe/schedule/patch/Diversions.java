package markword.probe.schedule.patch;

import static markword.probe.schedule.patch.ClassPatcher.DIVERTED;
import static markword.probe.schedule.patch.ClassPatcher.THREAD;
import static markword.probe.schedule.patch.ClassPatcher.call;
import static markword.probe.schedule.patch.ClassPatcher.code;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.ICONST_3;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.POP;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import markword.probe.gate.Diverted;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Sends a scheduled thread's calls of the JVM's primitives to {@link Diverted}. Any other thread makes them as before. */
final class Diversions {
    /** From {@code OWNER.NAME DESCRIPTOR} to the method that stands for it. */
    private static final Map<String, Method> STAND_INS = new HashMap<>();

    private static final List<String> IN_LOCKS_TOO = Arrays.asList("park", "unpark", "nanoTime", "currentTimeMillis");

    static {
        add("Thread", "start0", "start0()V");
        add("Thread", "sleep", "sleep(J)V", "sleep(JI)V");
        add("Thread", "join", "join()V", "join(J)V", "join(JI)V");
        add("Thread", "isAlive", "isAlive()Z", "alive()Z");
        add("Thread", "getState", "getState()Ljava/lang/Thread$State;", "threadState()Ljava/lang/Thread$State;");
        add("Thread", "interrupt", "interrupt()V");
        add("Thread", "isInterrupted", "isInterrupted()Z");
        add("Thread", "interrupted", "interrupted()Z");
        add("Thread", "yieldTurn", "yield()V");
        add("Thread", "holdsLock", "holdsLock(Ljava/lang/Object;)Z");
        add("Thread", "threadId", "getId()J", "threadId()J");
        add("Thread", "threadNumber", "nextThreadNum()I");
        add("Thread$ThreadNumbering", "threadNumber", "next()I");
        add("Object", "await", "wait()V", "wait(J)V", "wait(JI)V");
        add("Object", "signal", "notify()V");
        add("Object", "signalAll", "notifyAll()V");
        add("Unsafe", "park", "park(ZJ)V");
        add("Unsafe", "unpark", "unpark(Ljava/lang/Object;)V");
        add("System", "nanoTime", "nanoTime()J");
        add("System", "currentTimeMillis", "currentTimeMillis()J");
        add("ThreadLocalRandom", "probe", "addAndGet(I)I");
        add("ThreadLocalRandom", "seed", "getAndAdd(J)J");
    }

    private final ClassNode type;
    private final MethodNode method;
    private final Map<String, String> superclasses;

    Diversions(ClassNode type, MethodNode method, Map<String, String> superclasses) {
        this.type = type;
        this.method = method;
        this.superclasses = superclasses;
    }

    private static void add(String owner, String standIn, String... members) {
        for (Method candidate : Diverted.class.getMethods()) {
            for (int i = 0; i < members.length && candidate.getName().equals(standIn); i++) {
                STAND_INS.put(owner + "." + members[i], candidate);
            }
        }
    }

    /** Whether the call needs no further hook. */
    boolean divert(MethodInsnNode call) {
        if (call.name.equals("availableProcessors")) {
            // The common pool gets two workers on any machine, and nothing else has a reason to spin.
            boolean pool = type.name.endsWith("/ForkJoinPool") || type.name.endsWith("/Executors");
            method.instructions.insert(call, code(new InsnNode(POP), new InsnNode(pool ? ICONST_3 : ICONST_1)));
        } else if (call.name.equals("nextHashCode")) {
            // A ThreadLocal's would count on from one run to the next.
            method.instructions.set(call, new InsnNode(ICONST_0));
            return true;
        }
        Method standIn = STAND_INS.get(owner(call) + "." + call.name + call.desc);
        if (standIn != null) {
            branch(call, standIn);
        }
        return standIn != null;
    }

    private String owner(MethodInsnNode call) {
        if (call.name.equals("wait") || call.name.startsWith("notify")) {
            return "Object";
        }
        for (String ancestor = call.owner; ancestor != null; ancestor = superclasses.get(ancestor)) {
            if (ancestor.equals(THREAD)) {
                return "Thread";
            }
        }
        // It takes each thread's seed from two counters that all threads share.
        boolean seeds = type.name.endsWith("/ThreadLocalRandom") && call.owner.contains("/atomic/");
        String owner = seeds ? type.name : call.owner;
        return owner.substring(owner.lastIndexOf('/') + 1);
    }

    private void branch(MethodInsnNode call, Method standIn) {
        LabelNode real = new LabelNode();
        LabelNode done = new LabelNode();
        InsnList instead = code(
                call(DIVERTED, IN_LOCKS_TOO.contains(standIn.getName()) ? "isOnInLocks" : "isOn", "()Z"),
                new JumpInsnNode(IFEQ, real));
        Type[] wanted = Type.getArgumentTypes(standIn);
        for (int i = Type.getArgumentTypes(call.desc).length + (call.getOpcode() == INVOKESTATIC ? 0 : 1);
                i < wanted.length;
                i++) {
            instead.add(new InsnNode(wanted[i].getSize() == 2 ? LCONST_0 : ICONST_0));
        }
        instead.add(code(
                new MethodInsnNode(INVOKESTATIC, DIVERTED, standIn.getName(), Type.getMethodDescriptor(standIn), false),
                new JumpInsnNode(GOTO, done),
                real));
        method.instructions.insertBefore(call, instead);
        method.instructions.insert(call, done);
    }
}
