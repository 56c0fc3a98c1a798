package markword.program.schedule;

import static java.util.stream.Collectors.joining;

import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import markword.probe.ScheduleProtocol;
import markword.program.rewrite.Code;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/** Puts hooks in place of the calls that wait or are about threads, so that each is a step with a line of its own. */
final class ThreadCalls {
    private static final Set<String> OF_THREAD = Set.of(
            "sleep",
            "join",
            "isAlive",
            "getState",
            "interrupt",
            "isInterrupted",
            "interrupted",
            "holdsLock",
            "activeCount",
            "threadId",
            "getId");
    private static final Set<String> HARMLESS = Set.of("currentThread", "yield", "onSpinWait");
    private static final Map<String, String> OF_OBJECT = Map.of(
            "wait()V",
            "await",
            "wait(J)V",
            "await",
            "wait(JI)V",
            "await",
            "notify()V",
            "signal",
            "notifyAll()V",
            "signalAll");

    private ThreadCalls() {}

    /** Whether the call needs no further hook. */
    static boolean redirect(MethodUnderRewrite at, MethodInsnNode call) {
        String owner = at.hierarchy().isA(call.owner, Code.THREAD)
                ? Code.THREAD
                : at.hierarchy().foreignAncestor(call.owner);
        String monitorHook = call.getOpcode() == Opcodes.INVOKESTATIC ? null : OF_OBJECT.get(call.name + call.desc);
        boolean replaced = (owner.equals(Code.THREAD)
                        && OF_THREAD.contains(call.name)
                        && !call.desc.equals("(Ljava/time/Duration;)Z"))
                || (owner.endsWith("/LockSupport") && call.name.contains("park"))
                || (owner.equals("java/util/concurrent/TimeUnit") && call.name.equals("sleep"))
                || (owner.equals("java/lang/System") && call.name.equals("exit"));
        if (monitorHook != null || replaced) {
            int arguments = Type.getArgumentTypes(call.desc).length;
            at.before(
                    call,
                    monitorHook == null
                            ? at.table()
                                    .push(
                                            at.operands().site(call),
                                            new SiteTable.Info(owner, call.name, call.desc, 0, 0))
                            : at.site(call, arguments),
                    hookFor(call, monitorHook == null ? call.name.replace("getId", "threadId") : monitorHook));
            at.method().instructions.remove(call);
            return true;
        }
        if (owner.equals(Code.THREAD) && (call.name + call.desc).equals("start()V")) {
            at.before(call, Opcodes.DUP, at.site(call), Code.call(ScheduleProtocol.THREAD_HOOKS, "starting", "(OI)V"));
        }
        return owner.equals(Code.THREAD) && HARMLESS.contains(call.name);
    }

    /** It takes the receiver, the arguments and the site, with every reference as an Object. */
    static MethodInsnNode hookFor(MethodInsnNode call, String name) {
        String parameters = Stream.of(Type.getArgumentTypes(call.desc))
                .map(type -> Code.isReference(type) ? "O" : type.getDescriptor())
                .collect(joining());
        MethodInsnNode hook = Code.call(
                ScheduleProtocol.THREAD_HOOKS,
                name,
                "(" + (call.getOpcode() == Opcodes.INVOKESTATIC ? "" : "O") + parameters + "I)");
        hook.desc += Type.getReturnType(call.desc);
        return hook;
    }
}
