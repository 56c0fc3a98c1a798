package markword.program.watch;

import static markword.probe.Protocol.Watch.HOOKS;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import markword.program.Program;
import markword.program.SourceFile;
import markword.program.rewrite.Code;
import markword.program.rewrite.Hierarchy;
import markword.program.rewrite.MethodReferences;
import markword.program.rewrite.MonitorHooks;
import markword.program.rewrite.Operands;
import markword.program.rewrite.Site;
import markword.program.rewrite.Sites;
import markword.program.rewrite.StoreHooks;
import markword.program.rewrite.SynchronizedMethods;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Hooks a program's monitors, and its calls that wait, hash, sleep, start and join. Plain reads and writes get none,
 * so the JIT is as free with them as it would have been.
 */
final class WatchRewriter {
    private enum Call {
        WAIT,
        NOTIFY,
        NOTIFY_ALL,
        HASH,
        IDENTITY_HASH,
        SLEEP,
        START,
        BUILD_AND_START,
        JOIN,
        OTHER
    }

    private record Body(ClassNode type, MethodNode method, Operands operands) {}

    private static final Set<String> OF_THREADS = Set.of("wait", "notify", "notifyAll", "sleep", "start", "join");

    private final Sites sites = new Sites();
    private final Hierarchy hierarchy;
    private final SynchronizerCalls synchronizers;
    private final Set<String> lockTypes = new HashSet<>(Set.of(Code.OBJECT));
    private final Set<String> lockFields = new HashSet<>();

    WatchRewriter(List<ClassNode> classes) {
        hierarchy = new Hierarchy(classes);
        synchronizers = new SynchronizerCalls(hierarchy, sites);
    }

    /** Whether a class locks, waits, makes a lock or deals with threads. */
    static boolean hasUseFor(ClassNode type) {
        return type.methods.stream()
                .anyMatch(method -> Code.has(method.access, Opcodes.ACC_SYNCHRONIZED)
                        || Stream.of(method.instructions.toArray())
                                .anyMatch(instruction -> instruction.getOpcode() == Opcodes.MONITORENTER
                                        || (instruction instanceof MethodInsnNode call
                                                && (call.owner.startsWith("java/util/concurrent/")
                                                        || OF_THREADS.contains(call.name)))));
    }

    /** Changes the classes in place. */
    Sites rewrite(List<ClassNode> classes, ClassNode main, Program program) {
        List<Body> bodies = new ArrayList<>();
        for (ClassNode type : classes) {
            SourceFile file = program.fileOf(type.name);
            MethodReferences.expand(type, call -> classify(call) != Call.OTHER || synchronizers.isOne(call));
            SynchronizedMethods.expand(type, file.source());
            type.methods.forEach(
                    method -> bodies.add(new Body(type, method, new Operands(type, method, hierarchy, file))));
        }
        bodies.forEach(this::findLocks);
        bodies.forEach(this::addHooks);
        beginIn(main);
        return sites;
    }

    private static void beginIn(ClassNode main) {
        MethodNode initialiser = main.methods.stream()
                .filter(method -> method.name.equals("<clinit>"))
                .findFirst()
                .orElse(null);
        if (initialiser == null) {
            initialiser = new MethodNode(Opcodes.ACC_STATIC, "<clinit>", "()V", null, null);
            initialiser.instructions.add(Code.of(Opcodes.RETURN));
            main.methods.add(initialiser);
        }
        initialiser.instructions.insert(Code.call(HOOKS, "begin", "()V"));
    }

    private void findLocks(Body body) {
        for (AbstractInsnNode instruction : body.method.instructions) {
            if (instruction.getOpcode() == Opcodes.MONITORENTER) {
                Operands.Operand lock = body.operands.operand(instruction, 0);
                lockTypes.add(lock.type().startsWith("[") ? "[" : lock.type());
                if (lock.field() != null && !lock.field().is(Opcodes.ACC_FINAL)) {
                    lockFields.add(lock.field().key());
                }
            }
        }
    }

    /** A hook makes an object escape, so only those that may be locked get one. */
    private boolean mayBeLocked(String type) {
        return lockTypes.contains(type)
                || type.matches("java/util/concurrent/(locks/\\w+|Semaphore|CountDownLatch|CyclicBarrier)")
                || lockTypes.stream()
                        .anyMatch(lock -> !lock.equals(Code.OBJECT) && !lock.isEmpty() && hierarchy.isA(type, lock));
    }

    private void addHooks(Body body) {
        MethodNode method = body.method;
        boolean isInitialiser = method.name.equals("<clinit>");
        StoreHooks stores = new StoreHooks(HOOKS, sites, this::mayBeLocked, false);
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            stores.add(method, body.operands, instruction);
            if (instruction.getOpcode() == Opcodes.MONITORENTER) {
                MonitorHooks.aroundEnter(
                        method,
                        instruction,
                        Code.of(Opcodes.DUP, site(body, instruction, 0), Code.call(HOOKS, "entering", "(OI)V")),
                        Code.of(Code.call(HOOKS, "entered", "()V")));
            } else if (instruction.getOpcode() == Opcodes.MONITOREXIT) {
                MonitorHooks.aroundExit(
                        method,
                        instruction,
                        Code.of(
                                Opcodes.DUP,
                                sites.push(body.operands.site(instruction)),
                                Code.call(HOOKS, "exiting", "(OI)V")),
                        Code.of(Code.call(HOOKS, "exited", "()V")));
            } else if (instruction instanceof MethodInsnNode call && synchronizers.isOne(call)) {
                synchronizers.hook(body.type, method, body.operands, call);
            } else if (instruction instanceof MethodInsnNode call) {
                hookCall(body, call);
            } else if (instruction instanceof FieldInsnNode field) {
                hookReassignment(body, field);
            } else if (instruction.getOpcode() == Opcodes.RETURN && isInitialiser) {
                method.instructions.insertBefore(instruction, initialising(-1));
            }
        }
        if (isInitialiser) {
            method.instructions.insert(initialising(1));
        }
    }

    private static InsnList initialising(int change) {
        return Code.of(Code.push(change), Code.call(HOOKS, "initialising", "(I)V"));
    }

    private Call classify(MethodInsnNode call) {
        boolean isStatic = call.getOpcode() == Opcodes.INVOKESTATIC;
        String method = call.name + call.desc;
        if (!isStatic && Set.of("wait()V", "wait(J)V", "wait(JI)V").contains(method)) {
            return Call.WAIT;
        }
        return switch (call.name) {
            case "notify" -> method.equals("notify()V") ? Call.NOTIFY : Call.OTHER;
            case "notifyAll" -> method.equals("notifyAll()V") ? Call.NOTIFY_ALL : Call.OTHER;
            case "hashCode" ->
                method.equals("hashCode()I") && !call.owner.equals("java/lang/String") ? Call.HASH : Call.OTHER;
            case "identityHashCode" -> call.owner.equals("java/lang/System") ? Call.IDENTITY_HASH : Call.OTHER;
            case "sleep" ->
                call.owner.equals("java/util/concurrent/TimeUnit") || isThreads(call) ? Call.SLEEP : Call.OTHER;
            case "join" -> isThreads(call) ? Call.JOIN : Call.OTHER;
            case "start", "startVirtualThread" -> classifyStart(call);
            default -> Call.OTHER;
        };
    }

    private Call classifyStart(MethodInsnNode call) {
        if (call.owner.startsWith(Code.THREAD) && call.desc.equals("(Ljava/lang/Runnable;)Ljava/lang/Thread;")) {
            return Call.BUILD_AND_START;
        }
        return isThreads(call) ? Call.START : Call.OTHER;
    }

    private boolean isThreads(MethodInsnNode call) {
        return hierarchy.isA(call.owner, Code.THREAD)
                && hierarchy.method(call.owner, call.name, call.desc).isEmpty();
    }

    private void hookCall(Body body, MethodInsnNode call) {
        InsnList code = body.method.instructions;
        Type[] arguments = Type.getArgumentTypes(call.desc);
        int spare = body.method.maxLocals;
        switch (classify(call)) {
            case WAIT -> replace(body, call, "await");
            case NOTIFY -> replace(body, call, "signal");
            case NOTIFY_ALL -> replace(body, call, "signalAll");
            case HASH, IDENTITY_HASH -> {
                boolean identity = call.getOpcode() == Opcodes.INVOKESTATIC
                        || (call.getOpcode() == Opcodes.INVOKESPECIAL && call.owner.equals(Code.OBJECT));
                code.insertBefore(
                        call,
                        Code.of(
                                Opcodes.DUP,
                                Opcodes.DUP,
                                Code.call(HOOKS, "hashing", "(O)J"),
                                Code.store(Type.LONG_TYPE, spare)));
                code.insert(
                        call,
                        Code.of(
                                Opcodes.SWAP,
                                Code.load(Type.LONG_TYPE, spare),
                                Code.push(identity ? 1 : 0),
                                site(body, call, 0),
                                Code.call(HOOKS, "hashed", "(OJZI)V")));
            }
            case SLEEP ->
                code.insertBefore(
                        call, Code.of(sites.push(body.operands.site(call)), Code.call(HOOKS, "sleeping", "(I)V")));
            case START ->
                code.insertBefore(
                        call, Code.of(Opcodes.DUP, site(body, call, 0), Code.call(HOOKS, "starting", "(OI)V")));
            case BUILD_AND_START ->
                code.insert(
                        call,
                        Code.of(
                                Opcodes.DUP,
                                sites.push(body.operands.site(call)),
                                Code.call(HOOKS, "started", "(OI)V")));
            case JOIN -> {
                code.insertBefore(
                        call,
                        Code.of(
                                Code.spill(arguments, spare + 1),
                                Opcodes.DUP,
                                Code.storeObject(spare),
                                Opcodes.DUP,
                                site(body, call, arguments.length),
                                Code.call(HOOKS, "joining", "(OI)V"),
                                Code.reload(arguments, spare + 1)));
                code.insert(call, Code.of(Code.loadObject(spare), Code.call(HOOKS, "joined", "(O)V")));
            }
            case OTHER -> {}
        }
    }

    /** The hook makes the call itself, so that it also sees one that throws. */
    private void replace(Body body, MethodInsnNode call, String hook) {
        AbstractInsnNode site = site(body, call, Type.getArgumentTypes(call.desc).length);
        body.method.instructions.insertBefore(
                call,
                Code.of(
                        site,
                        Code.call(HOOKS, hook, call.desc.replace("(", "(O").replace(")", "I)"))));
        body.method.instructions.remove(call);
    }

    private void hookReassignment(Body body, FieldInsnNode put) {
        boolean isStatic = put.getOpcode() == Opcodes.PUTSTATIC;
        if ((!isStatic && put.getOpcode() != Opcodes.PUTFIELD)
                || body.method.name.startsWith("<")
                || hierarchy
                        .field(put.owner, put.name)
                        .filter(field -> lockFields.contains(field.key()))
                        .isEmpty()) {
            return;
        }
        InsnList nextAndOld = isStatic
                ? Code.of(Opcodes.DUP, new FieldInsnNode(Opcodes.GETSTATIC, put.owner, put.name, put.desc))
                : Code.of(
                        Opcodes.DUP2, Opcodes.SWAP, new FieldInsnNode(Opcodes.GETFIELD, put.owner, put.name, put.desc));
        Site site = body.operands.site(put, body.operands.field(put, Operands.Operand.UNKNOWN));
        body.method.instructions.insertBefore(
                put, Code.of(nextAndOld, sites.push(site), Code.call(HOOKS, "reassigning", "(OOI)V")));
    }

    private AbstractInsnNode site(Body body, AbstractInsnNode user, int fromTop) {
        return sites.push(body.operands.site(user, body.operands.operand(user, fromTop)));
    }
}
