package markword.probe.schedule.patch;

import static org.objectweb.asm.Opcodes.ACC_BRIDGE;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNCHRONIZED;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.LRETURN;
import static org.objectweb.asm.Opcodes.MONITORENTER;
import static org.objectweb.asm.Opcodes.MONITOREXIT;
import static org.objectweb.asm.Opcodes.NOP;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.RETURN;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Patches one class of the JDK. The JVM does not verify its own classes, so no frames are written. */
final class ClassPatcher {
    static final String GATE = "markword/probe/gate/Gate";
    static final String DIVERTED = "markword/probe/gate/Diverted";
    static final String THREAD = "java/lang/Thread";
    static final String LISTENER = "Lmarkword/probe/gate/Listener;";
    static final String LISTENER_FIELD = "markword";
    static final String START = "markwordStart";

    private static final int STACK_FOR_HOOKS = 8;

    private final ClassNode type = new ClassNode();

    private ClassPatcher() {}

    static byte[] patch(ClassReader reader, Map<String, String> superclasses) {
        ClassPatcher patcher = new ClassPatcher();
        ClassNode type = patcher.type;
        reader.accept(type, ClassReader.SKIP_FRAMES);
        for (MethodNode method : new ArrayList<>(type.methods)) {
            if (method.instructions.size() > 0) {
                patcher.patch(method, superclasses);
            }
        }
        if (type.name.equals(THREAD)) {
            patcher.addToThread();
        }
        ClassWriter writer = new ClassWriter(reader, 0);
        type.accept(writer);
        return writer.toByteArray();
    }

    static InsnList code(AbstractInsnNode... instructions) {
        InsnList list = new InsnList();
        for (AbstractInsnNode instruction : instructions) {
            list.add(instruction);
        }
        return list;
    }

    /** In the descriptor, O stands for Object and S for String. */
    static MethodInsnNode call(String owner, String name, String descriptor) {
        return new MethodInsnNode(
                INVOKESTATIC,
                owner,
                name,
                descriptor.replace("S", "Ljava/lang/String;").replace("O", "Ljava/lang/Object;"),
                false);
    }

    private void patch(MethodNode method, Map<String, String> superclasses) {
        method.localVariables = null;
        method.maxStack += STACK_FOR_HOOKS;
        if (method.name.equals("<clinit>")) {
            if (PatchedClasses.isMadeAfresh(type.name)) {
                addReset(method);
            }
            mute(method);
            return;
        }
        if ((method.access & ACC_SYNCHRONIZED) != 0) {
            spellOutTheLock(method);
        }
        new MethodPatcher(type, method, superclasses).addHooks();
        if ((method.access & (ACC_STATIC | ACC_PRIVATE | ACC_BRIDGE)) == 0
                && !method.name.equals("<init>")
                && Trusted.has(type.name, method.name)) {
            trust(method);
        }
        if (type.name.equals(THREAD)) {
            hookTheEnd(method);
        }
    }

    /** Has some code run on every way out of a method, given the opcode that leaves. */
    private static void surround(MethodNode method, InsnList prologue, IntFunction<InsnList> epilogue) {
        LabelNode start = new LabelNode();
        LabelNode handler = new LabelNode();
        List<LabelNode> bounds = new ArrayList<>(Collections.singleton(start));
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction.getOpcode() >= IRETURN && instruction.getOpcode() <= RETURN) {
                InsnList leaving = epilogue.apply(instruction.getOpcode());
                bounds.addAll(Arrays.asList(new LabelNode(), new LabelNode()));
                method.instructions.insertBefore(instruction, leaving);
                method.instructions.insertBefore(instruction, bounds.get(bounds.size() - 2));
                method.instructions.insert(instruction, bounds.get(bounds.size() - 1));
            }
        }
        prologue.add(start);
        method.instructions.insert(prologue);
        method.instructions.add(new InsnNode(NOP));
        method.instructions.add(handler);
        method.instructions.add(epilogue.apply(ATHROW));
        method.instructions.add(new InsnNode(ATHROW));
        bounds.add(handler);
        for (int i = 0; i < bounds.size(); i += 2) {
            method.tryCatchBlocks.add(new TryCatchBlockNode(bounds.get(i), bounds.get(i + 1), handler, null));
        }
    }

    /** A run that was abandoned inside an initialiser would break its class for good. */
    private static void mute(MethodNode method) {
        int mode = method.maxLocals++;
        surround(
                method,
                code(call(GATE, "mute", "()I"), new VarInsnNode(ISTORE, mode)),
                unused -> code(new VarInsnNode(ILOAD, mode), call(GATE, "restore", "(I)V")));
    }

    /** So that a hook can come before the monitor is taken. */
    private void spellOutTheLock(MethodNode method) {
        int monitor = method.maxLocals++;
        AbstractInsnNode load = (method.access & ACC_STATIC) == 0
                ? new VarInsnNode(ALOAD, 0)
                : new LdcInsnNode(Type.getObjectType(type.name));
        method.access &= ~ACC_SYNCHRONIZED;
        surround(
                method,
                code(load, new InsnNode(DUP), new VarInsnNode(ASTORE, monitor), new InsnNode(MONITORENTER)),
                unused -> code(new VarInsnNode(ALOAD, monitor), new InsnNode(MONITOREXIT)));
        // As in what javac makes, the handler is tried again if its own hook throws.
        LabelNode handler = method.tryCatchBlocks.get(method.tryCatchBlocks.size() - 1).handler;
        LabelNode unlocked = new LabelNode();
        method.instructions.insertBefore(method.instructions.getLast(), unlocked);
        method.tryCatchBlocks.add(new TryCatchBlockNode(handler, unlocked, handler, null));
    }

    private static void trust(MethodNode method) {
        int begun = method.maxLocals++;
        surround(
                method,
                code(
                        new VarInsnNode(ALOAD, 0),
                        new LdcInsnNode(method.name),
                        call(GATE, "beginTrusted", "(OS)Z"),
                        new VarInsnNode(ISTORE, begun)),
                opcode -> {
                    InsnList ending = result(opcode);
                    ending.add(code(
                            new VarInsnNode(ALOAD, 0),
                            new VarInsnNode(ILOAD, begun),
                            call(GATE, "endTrusted", "(JOZ)V")));
                    return ending;
                });
    }

    /** What is returned, if that is a number. */
    private static InsnList result(int opcode) {
        if (opcode == IRETURN) {
            return code(new InsnNode(DUP), new InsnNode(I2L));
        }
        return code(opcode == LRETURN ? new InsnNode(DUP2) : new LdcInsnNode(opcode == ATHROW ? Long.MIN_VALUE : 0L));
    }

    /** The JVM itself calls these two methods, as a thread dies. */
    private static void hookTheEnd(MethodNode method) {
        if (method.name.equals("dispatchUncaughtException")) {
            LabelNode real = new LabelNode();
            method.instructions.insert(code(
                    call(DIVERTED, "isOnInLocks", "()Z"),
                    new JumpInsnNode(IFEQ, real),
                    new VarInsnNode(ALOAD, 1),
                    call(DIVERTED, "die", "(O)V"),
                    new InsnNode(RETURN),
                    real));
        } else if (method.name.equals("exit")) {
            method.instructions.insert(call(DIVERTED, "end", "()V"));
        }
    }

    private void addToThread() {
        type.fields.add(new FieldNode(ACC_PUBLIC, LISTENER_FIELD, LISTENER, null, null));
        MethodNode start = new MethodNode(ACC_PUBLIC | ACC_FINAL, START, "()V", null, null);
        start.instructions = code(
                new VarInsnNode(ALOAD, 0),
                new MethodInsnNode(INVOKESPECIAL, THREAD, "start0", "()V", false),
                new InsnNode(RETURN));
        start.maxStack = 1;
        start.maxLocals = 1;
        type.methods.add(start);
    }

    /** A copy of the static initialiser, which first clears the counts that it would leave alone. */
    private void addReset(MethodNode initialiser) {
        MethodNode reset = new MethodNode(ACC_PUBLIC | ACC_STATIC, PatchedClasses.RESET, "()V", null, null);
        initialiser.accept(reset);
        initialiser.instructions.resetLabels();
        for (FieldNode field : type.fields) {
            if ((field.access & ACC_STATIC) != 0 && field.value == null) {
                field.access &= ~ACC_FINAL;
                if (field.desc.equals("I")) {
                    reset.instructions.insert(
                            code(new InsnNode(ICONST_0), new FieldInsnNode(PUTSTATIC, type.name, field.name, "I")));
                }
            }
        }
        type.methods.add(reset);
    }
}
