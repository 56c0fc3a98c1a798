package markword.program.watch;

import static markword.probe.Protocol.Watch.SYNC_HOOKS;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import markword.probe.Protocol;
import markword.probe.Protocol.Watch.Kind;
import markword.probe.Protocol.Watch.Mode;
import markword.program.rewrite.Code;
import markword.program.rewrite.Frames;
import markword.program.rewrite.Hierarchy;
import markword.program.rewrite.Operands;
import markword.program.rewrite.Site;
import markword.program.rewrite.Sites;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** Hooks a program's calls of the locks, conditions, semaphores, latches and barriers of {@code java.util.concurrent}. */
record SynchronizerCalls(Hierarchy hierarchy, Sites sites) {
    private record Operation(String type, Pattern methods, Kind kind, Mode mode) {
        Operation(String type, String methods, Kind kind, Mode mode) {
            this("java/util/concurrent/" + type, Pattern.compile(methods), kind, mode);
        }
    }

    private static final List<Operation> OPERATIONS = List.of(
            new Operation("locks/Lock", "lock|lockInterruptibly|tryLock", Kind.LOCK, Mode.EXCLUSIVE),
            new Operation("locks/Lock", "unlock", Kind.UNLOCK, Mode.EXCLUSIVE),
            new Operation("locks/StampedLock", "(tryW|w)riteLock\\w*", Kind.LOCK, Mode.WRITE),
            new Operation("locks/StampedLock", "(tryR|r)eadLock\\w*", Kind.LOCK, Mode.READ),
            new Operation("locks/StampedLock", "unlockRead", Kind.UNLOCK, Mode.READ),
            new Operation("locks/StampedLock", "unlockWrite", Kind.UNLOCK, Mode.WRITE),
            new Operation("locks/StampedLock", "unlock", Kind.UNLOCK, Mode.EXCLUSIVE),
            new Operation("Semaphore", "acquire\\w*|tryAcquire", Kind.LOCK, Mode.PERMIT),
            new Operation("Semaphore", "release", Kind.UNLOCK, Mode.PERMIT),
            new Operation("locks/Condition", "await\\w*", Kind.AWAIT, Mode.EXCLUSIVE),
            new Operation("locks/Condition", "signal(All)?", Kind.SIGNAL, Mode.EXCLUSIVE),
            new Operation("CountDownLatch", "await", Kind.AWAIT, Mode.EXCLUSIVE),
            new Operation("CountDownLatch", "countDown", Kind.COUNT_DOWN, Mode.EXCLUSIVE),
            new Operation("CyclicBarrier", "await", Kind.AWAIT, Mode.EXCLUSIVE));

    boolean isOne(MethodInsnNode call) {
        return find(call).isPresent();
    }

    private Optional<Operation> find(MethodInsnNode call) {
        boolean isVirtual = call.getOpcode() == Opcodes.INVOKEVIRTUAL || call.getOpcode() == Opcodes.INVOKEINTERFACE;
        return OPERATIONS.stream()
                .filter(known -> isVirtual
                        && known.methods.matcher(call.name).matches()
                        && hierarchy.isA(call.owner, known.type))
                .findFirst();
    }

    /** The call moves to a method of its own, where a handler can see it throw. */
    void hook(ClassNode type, MethodNode method, Operands operands, MethodInsnNode call) {
        Operation operation = find(call).orElseThrow();
        Type result = Type.getReturnType(call.desc);
        String descriptor = call.desc.replace("(", "(" + Type.getObjectType(call.owner));
        Type[] parameters = Type.getArgumentTypes(descriptor);
        int token = Stream.of(parameters).mapToInt(Type::getSize).sum();
        Site site = operands.site(call, operands.operand(call, parameters.length - 1));
        MethodNode bridge = new MethodNode(
                Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC,
                Protocol.ADDED_METHOD + type.methods.size(),
                descriptor,
                null,
                null);
        method.instructions.set(
                call,
                new MethodInsnNode(
                        Opcodes.INVOKESTATIC,
                        type.name,
                        bridge.name,
                        descriptor,
                        Code.has(type.access, Opcodes.ACC_INTERFACE)));
        LabelNode from = new LabelNode();
        LabelNode to = new LabelNode();
        LabelNode handler = new LabelNode();
        Object[] locals = Frames.with(List.of(), token, Code.OBJECT).toArray();
        bridge.instructions.add(Code.of(
                Code.loadObject(0),
                Code.push(operation.kind.ordinal()),
                Code.push(operation.mode.ordinal()),
                sites.push(site),
                Code.call(SYNC_HOOKS, "before", "(OIII)O"),
                Code.storeObject(token),
                from,
                Code.reload(parameters, 0),
                call,
                to,
                success(result),
                Code.loadObject(token),
                Code.call(SYNC_HOOKS, "after", "(JO)V"),
                result.getOpcode(Opcodes.IRETURN),
                handler,
                new FrameNode(Opcodes.F_NEW, locals.length, locals, 1, new Object[] {"java/lang/Throwable"}),
                Opcodes.DUP,
                Code.loadObject(token),
                Code.call(SYNC_HOOKS, "threw", "(Ljava/lang/Throwable;O)V"),
                Opcodes.ATHROW));
        bridge.tryCatchBlocks.add(new TryCatchBlockNode(from, to, handler, null));
        type.methods.add(bridge);
    }

    /** A stamp, a time that is left, or true. */
    private static InsnList success(Type result) {
        return switch (result.getSort()) {
            case Type.BOOLEAN -> Code.of(Opcodes.DUP, Opcodes.I2L);
            case Type.LONG -> Code.of(Opcodes.DUP2);
            default -> Code.of(Opcodes.LCONST_1);
        };
    }
}
