package markword.program.schedule;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import markword.probe.ScheduleProtocol;
import markword.program.rewrite.Code;
import markword.program.rewrite.Hierarchy;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** What can be told of a whole program before it runs, and decides which of its operations are steps. */
final class ProgramFacts {
    private static final Set<String> OBSERVE_THREADS = Set.of("isAlive", "getState", "activeCount", "setDaemon");
    private static final Set<String> PROBE_LOCKS = Set.of(
            "tryLock",
            "isLocked",
            "getQueueLength",
            "hasQueuedThreads",
            "hasQueuedThread",
            "hasWaiters",
            "getWaitQueueLength",
            "toString");

    private static final Pattern STARTS_THREADS = Pattern.compile(
            "java/.*\\.(start\\w*|execute|submit|invoke\\w*|fork|schedule\\w*|\\w+Async|parallel\\w*)|java/util/Timer\\..*");

    private final Hierarchy hierarchy;
    private final ClassNode main;
    private final Map<MethodNode, ClassNode> owners = new IdentityHashMap<>();
    private final Map<String, List<MethodNode>> bySignature = new HashMap<>();
    private final Set<String> initialisedInAStep = new HashSet<>();
    private int flags;

    ProgramFacts(List<ClassNode> classes, ClassNode main, Hierarchy hierarchy) {
        this.hierarchy = hierarchy;
        this.main = main;
        for (ClassNode type : classes) {
            for (MethodNode method : type.methods) {
                owners.put(method, type);
                bySignature
                        .computeIfAbsent(method.name + method.desc, unused -> new ArrayList<>())
                        .add(method);
            }
        }
        Set<MethodNode> offMain = reachable(
                owners.keySet().stream().filter(this::isCalledFromOutside).toList());
        owners.forEach((method, type) -> {
            method.instructions.forEach(instruction -> note(instruction, offMain.contains(method)));
            if (method.name.equals("<clinit>")
                    && (mayStartThreads(method) || (!type.equals(main) && !isSelfContained(type, method)))) {
                initialisedInAStep.add(type.name);
            }
        });
    }

    int flags() {
        return flags;
    }

    /** Whether it can matter which thread runs the class's static initialiser, and when. */
    boolean isInitialisedInAStep(String type) {
        return initialisedInAStep.contains(type);
    }

    private void note(AbstractInsnNode instruction, boolean offMain) {
        if (!(instruction instanceof MethodInsnNode call)) {
            return;
        }
        String owner = hierarchy.foreignAncestor(call.owner);

        if (owner.startsWith("java/util/concurrent/locks/") && PROBE_LOCKS.contains(call.name)) {
            flags |= ScheduleProtocol.PROBES_LOCKS;
        }
        boolean observes = owner.endsWith("/LockSupport")
                || (call.name.equals("cancel") && owner.startsWith("java/util/concurrent/"));
        if (owner.equals(Code.THREAD)) {
            boolean itself = call.getPrevious() instanceof MethodInsnNode before && before.name.equals("currentThread");
            observes = OBSERVE_THREADS.contains(call.name)
                    || (call.name.equals("interrupt") && !itself)
                    || (call.name.equals("isInterrupted") && !itself)
                    || (call.name.equals("join") && !call.desc.equals("()V"))
                    || (offMain && (call.name.equals("start") || call.name.equals("join")));
            flags |= call.name.equals("getState") ? ScheduleProtocol.ASKS_THREAD_STATE : 0;
        }
        flags |= observes ? ScheduleProtocol.LIFECYCLE_STEPS : 0;
    }

    /** By the JDK, and so perhaps on any thread. */
    boolean isCalledFromOutside(MethodNode method) {
        ClassNode type = requireNonNull(owners.get(method));
        if (method.name.equals("<clinit>")) {
            return !type.equals(main);
        }
        boolean plainClass = type.superName.equals(Code.OBJECT) && type.interfaces.isEmpty();
        return !Code.has(method.access, Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)
                && !method.name.equals("<init>")
                && (!plainClass || Set.of("toString", "equals", "hashCode").contains(method.name));
    }

    private Set<MethodNode> reachable(List<MethodNode> roots) {
        Set<MethodNode> reached = new HashSet<>(roots);
        Deque<MethodNode> next = new ArrayDeque<>(roots);
        while (!next.isEmpty()) {
            for (AbstractInsnNode instruction : next.pop().instructions) {
                if (instruction instanceof MethodInsnNode call) {
                    targets(call).stream().filter(reached::add).forEach(next::add);
                }
            }
        }
        return reached;
    }

    private List<MethodNode> targets(MethodInsnNode call) {
        if (call.getOpcode() == Opcodes.INVOKESTATIC || call.getOpcode() == Opcodes.INVOKESPECIAL) {
            return hierarchy.method(call.owner, call.name, call.desc).stream().toList();
        }
        return bySignature.getOrDefault(call.name + call.desc, List.of());
    }

    private boolean mayStartThreads(MethodNode initialiser) {
        return reachable(List.of(initialiser)).stream()
                .flatMap(method -> Stream.of(method.instructions.toArray()))
                .anyMatch(instruction -> instruction instanceof MethodInsnNode call
                        && STARTS_THREADS
                                .matcher(hierarchy.foreignAncestor(call.owner) + "." + call.name)
                                .matches());
    }

    private boolean isSelfContained(ClassNode type, MethodNode initialiser) {
        if (Code.has(type.access, Opcodes.ACC_SYNTHETIC)) {
            return true;
        }
        for (MethodNode method : reachable(List.of(initialiser))) {
            ClassNode owner = requireNonNull(owners.get(method));
            if (!owner.equals(type) && owner.methods.stream().anyMatch(other -> other.name.equals("<clinit>"))) {
                return false;
            }
            for (AbstractInsnNode instruction : method.instructions) {
                boolean isStatic =
                        instruction.getOpcode() == Opcodes.GETSTATIC || instruction.getOpcode() == Opcodes.PUTSTATIC;
                if (isStatic && instruction instanceof FieldInsnNode field && isOutside(field, type)) {
                    return false;
                }
                // Another thread may hold a subclass's lock, and be waiting for this class.
                boolean usesASubclass = instruction instanceof MethodInsnNode use
                        && !use.owner.equals(type.name)
                        && hierarchy.isOwn(use.owner)
                        && hierarchy.isA(use.owner, type.name)
                        && !Code.has(type.access, Opcodes.ACC_ENUM);
                if (usesASubclass
                        || instruction.getOpcode() == Opcodes.MONITORENTER
                        || (instruction instanceof MethodInsnNode call && call.owner.equals(Code.THREAD))) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean isOutside(FieldInsnNode field, ClassNode type) {
        return field.owner.equals("java/lang/System")
                || hierarchy
                        .field(field.owner, field.name)
                        .filter(declared -> !declared.owner().equals(type))
                        .isPresent();
    }
}
