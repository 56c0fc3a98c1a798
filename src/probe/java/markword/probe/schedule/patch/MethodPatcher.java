package markword.probe.schedule.patch;

import static markword.probe.schedule.patch.ClassPatcher.GATE;
import static markword.probe.schedule.patch.ClassPatcher.call;
import static markword.probe.schedule.patch.ClassPatcher.code;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.BIPUSH;
import static org.objectweb.asm.Opcodes.DASTORE;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.DUP2_X1;
import static org.objectweb.asm.Opcodes.DUP2_X2;
import static org.objectweb.asm.Opcodes.DUP_X2;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.IF_ACMPEQ;
import static org.objectweb.asm.Opcodes.IF_ACMPNE;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.LASTORE;
import static org.objectweb.asm.Opcodes.MONITORENTER;
import static org.objectweb.asm.Opcodes.MONITOREXIT;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.POP2;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.SALOAD;
import static org.objectweb.asm.Opcodes.SASTORE;

import java.util.Map;
import java.util.regex.Pattern;
import markword.probe.gate.Gate;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Puts a hook before each instruction of a JDK's method that reads, writes or locks. */
final class MethodPatcher {
    private static final String CONCURRENT = "java/util/concurrent/";
    private static final Pattern WEAK =
            Pattern.compile("(get|set|put)(Int|Long|Object|Reference)?|.*(Plain|Opaque|Acquire|Release)|putOrdered.*");

    private final ClassNode type;
    private final MethodNode method;
    private final Diversions diversions;

    /** The first local that a hook may use for a moment. */
    private final int spare;

    private final int manner;

    MethodPatcher(ClassNode type, MethodNode method, Map<String, String> superclasses) {
        this.type = type;
        this.method = method;
        diversions = new Diversions(type, method, superclasses);
        spare = method.maxLocals;
        boolean isStreamTask = type.name.startsWith("java/util/stream/") && type.name.contains("Task");
        manner = (type.name.startsWith(CONCURRENT) || isStreamTask ? Gate.CONCURRENT : 0)
                | (Trusted.isPooled(type.name) ? Gate.POOLED : 0);
    }

    void addHooks() {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            int opcode = instruction.getOpcode();
            if (instruction instanceof FieldInsnNode) {
                field((FieldInsnNode) instruction);
            } else if (instruction instanceof MethodInsnNode) {
                invocation((MethodInsnNode) instruction);
            } else if (opcode >= IALOAD && opcode <= SALOAD) {
                before(instruction, plain(DUP2), how(0), call(GATE, "element", "(OII)V"));
            } else if (opcode >= IASTORE && opcode <= SASTORE) {
                boolean wide = opcode == LASTORE || opcode == DASTORE;
                before(
                        instruction,
                        wide ? plain(DUP2_X2, POP2, DUP2_X2) : plain(DUP_X2, POP, DUP2_X1),
                        how(Gate.WRITE),
                        call(GATE, "element", "(OII)V"));
            } else if (opcode == MONITORENTER || opcode == MONITOREXIT) {
                before(instruction, plain(DUP), call(GATE, opcode == MONITORENTER ? "entering" : "exiting", "(O)V"));
            } else if ((opcode == IF_ACMPEQ || opcode == IF_ACMPNE) && goesByIdentity()) {
                before(instruction, plain(DUP2), call(GATE, "comparing", "(OO)V"));
            } else if (opcode == ARETURN
                    && type.name.equals("java/lang/AbstractStringBuilder")
                    && method.desc.startsWith("()[")) {
                // String reads a builder's array for itself.
                before(instruction, plain(DUP), call(GATE, "lending", "(O)V"), call(GATE, "lent", "()V"));
            }
        }
    }

    /** Elsewhere in the JDK, {@code ==} is only a short cut to {@code equals}. */
    private boolean goesByIdentity() {
        return type.name.startsWith(CONCURRENT + "atomic/") || type.name.startsWith("java/util/IdentityHashMap");
    }

    private static InsnList plain(int... opcodes) {
        InsnList list = new InsnList();
        for (int opcode : opcodes) {
            list.add(new InsnNode(opcode));
        }
        return list;
    }

    private AbstractInsnNode how(int flags) {
        return new IntInsnNode(BIPUSH, flags | manner);
    }

    private void before(AbstractInsnNode instruction, InsnList first, AbstractInsnNode... rest) {
        first.add(code(rest));
        method.instructions.insertBefore(instruction, first);
    }

    private void field(FieldInsnNode access) {
        int opcode = access.getOpcode();
        InsnList holder;
        if (opcode == GETFIELD) {
            holder = plain(DUP);
        } else if (opcode == PUTFIELD) {
            holder = Type.getType(access.desc).getSize() == 2 ? plain(DUP2_X1, POP2, DUP_X2) : plain(DUP2, POP);
        } else if (PatchedClasses.isMadeAfresh(access.owner) && !access.name.startsWith("$")) {
            holder = code(
                    new LdcInsnNode(Type.getObjectType(access.owner)),
                    new InsnNode(DUP),
                    call(GATE, "statics", "(Ljava/lang/Class;)V"));
        } else {
            return;
        }
        int flags = (opcode == PUTFIELD || opcode == PUTSTATIC ? Gate.WRITE : 0)
                | (opcode <= PUTSTATIC ? Gate.CONCURRENT : 0);
        before(
                access,
                holder,
                new LdcInsnNode(access.owner + "." + access.name),
                how(flags),
                call(GATE, "field", "(OSI)V"));
    }

    private void invocation(MethodInsnNode call) {
        if (diversions.divert(call)) {
            return;
        }
        Type[] arguments = Type.getArgumentTypes(call.desc);
        String member = call.name + call.desc;
        if (call.owner.endsWith("/misc/Unsafe")) {
            if (call.desc.startsWith("(Ljava/lang/Object;J")) {
                withArguments(
                        call,
                        code(
                                load(arguments, 0),
                                load(arguments, 1),
                                ordered(call.name),
                                call(GATE, "memory", "(OJI)V")));
            }
        } else if (Trusted.handsOverATask(call.name) && manner != 0) {
            method.instructions.insert(call, call(GATE, "handedOver", "()V"));
        } else if (Trusted.fetchesATask(call.owner, call.name)) {
            before(call, plain(ACONST_NULL, ICONST_0), call(GATE, "betweenTasks", "(OZ)V"));
            method.instructions.insert(
                    call, code(new InsnNode(DUP), new InsnNode(ICONST_1), call(GATE, "betweenTasks", "(OZ)V")));
        } else if (call.owner.equals("java/lang/invoke/VarHandle")) {
            handle(call, arguments);
        } else if (call.owner.equals("java/lang/System") && call.name.equals("arraycopy")) {
            withArguments(
                    call,
                    code(
                            load(arguments, 0),
                            load(arguments, 1),
                            load(arguments, 2),
                            load(arguments, 3),
                            load(arguments, 4),
                            call(GATE, "arraycopy", "(OIOII)V")));
        } else if (member.equals("clone()Ljava/lang/Object;")
                && (call.owner.startsWith("[") || call.owner.equals("java/lang/Object"))) {
            before(call, plain(DUP), call(GATE, "cloning", "(O)V"));
        } else if (member.equals("hashCode()I") || member.equals("identityHashCode(Ljava/lang/Object;)I")) {
            boolean direct = call.getOpcode() == INVOKESTATIC
                    || (call.getOpcode() == INVOKESPECIAL && call.owner.equals("java/lang/Object"));
            before(call, plain(DUP));
            method.instructions.insert(
                    call, code(new InsnNode(direct ? ICONST_1 : ICONST_0), call(GATE, "hashed", "(OIZ)I")));
        } else if (call.desc.lastIndexOf('[', call.desc.indexOf(')')) >= 0 && !PatchedClasses.hasHooks(call.owner)) {
            lend(call, arguments);
        }
    }

    private AbstractInsnNode ordered(String name) {
        boolean reads = name.startsWith("get") && !name.startsWith("getAnd");
        boolean weak = type.name.startsWith(CONCURRENT + "atomic/Atomic")
                && WEAK.matcher(name).matches();
        return how(Gate.ORDERED
                | (reads ? 0 : Gate.WRITE)
                | (weak ? Gate.WEAK : 0)
                | (name.contains("ompareAnd") ? Gate.COMPARES : 0));
    }

    private void handle(MethodInsnNode call, Type[] arguments) {
        if (call.getOpcode() == INVOKEVIRTUAL && arguments.length > 0 && arguments[0].getSort() >= Type.ARRAY) {
            boolean indexed = arguments.length > 1 && arguments[1].getSort() == Type.INT;
            withArguments(
                    call,
                    code(
                            new InsnNode(DUP),
                            load(arguments, 0),
                            indexed ? load(arguments, 1) : new InsnNode(ICONST_0),
                            ordered(call.name),
                            call(GATE, "handle", "(OOII)V")));
        }
    }

    private void lend(MethodInsnNode call, Type[] arguments) {
        InsnList hooks = new InsnList();
        for (int i = 0; i < arguments.length; i++) {
            if (arguments[i].getSort() == Type.ARRAY) {
                hooks.add(code(load(arguments, i), call(GATE, "lending", "(O)V")));
            }
        }
        withArguments(call, hooks);
        method.instructions.insert(call, call(GATE, "lent", "()V"));
    }

    /** Runs hooks while a call's arguments are in locals. */
    private void withArguments(MethodInsnNode call, InsnList hooks) {
        Type[] arguments = Type.getArgumentTypes(call.desc);
        for (int i = 0; i < arguments.length; i++) {
            hooks.insert(new VarInsnNode(arguments[i].getOpcode(ISTORE), local(arguments, i)));
            hooks.add(load(arguments, i));
        }
        method.maxLocals = Math.max(method.maxLocals, local(arguments, arguments.length));
        method.instructions.insertBefore(call, hooks);
    }

    private VarInsnNode load(Type[] arguments, int index) {
        return new VarInsnNode(arguments[index].getOpcode(ILOAD), local(arguments, index));
    }

    private int local(Type[] arguments, int index) {
        int local = spare;
        for (int i = 0; i < index; i++) {
            local += arguments[i].getSize();
        }
        return local;
    }
}
