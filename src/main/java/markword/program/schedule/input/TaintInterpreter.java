package markword.program.schedule.input;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import markword.program.SourceFile;
import markword.program.rewrite.Code;
import markword.program.rewrite.Hierarchy;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Interpreter;

/** One pass of {@link InputFlow} over one method. */
final class TaintInterpreter extends Interpreter<Taint> implements Opcodes {
    /** It is asked only for the size of each result. */
    private static final BasicInterpreter SIZES = new BasicInterpreter();

    private static final Set<Integer> DIVISIONS = Set.of(IDIV, IREM, LDIV, LREM);
    private static final Set<Integer> MAY_GO_NEGATIVE =
            Set.of(ISUB, LSUB, FSUB, DSUB, INEG, LNEG, FNEG, DNEG, ISHL, LSHL, IXOR, LXOR, L2I, I2B, I2S, IINC);
    private static final Set<Integer> BLIND_TO_THE_VALUE =
            Set.of(IFNULL, IFNONNULL, INSTANCEOF, ARRAYLENGTH, ATHROW, MONITOREXIT);
    private static final Set<Integer> DECIDING = Set.of(TABLESWITCH, LOOKUPSWITCH, NEWARRAY, ANEWARRAY, MONITORENTER);
    /** The JDK only keeps what these return, or puts it into words. */
    private static final Set<String> KEPT = Set.of("call", "get", "compute", "toString");

    private final InputFlow flow;
    private final Hierarchy hierarchy;
    private final ClassNode type;
    private final MethodNode method;
    private final SourceFile file;

    TaintInterpreter(InputFlow flow, Hierarchy hierarchy, ClassNode type, MethodNode method, SourceFile file) {
        super(ASM9);
        this.flow = flow;
        this.hierarchy = hierarchy;
        this.type = type;
        this.method = method;
        this.file = file;
    }

    void analyse() {
        try {
            new Analyzer<>(this).analyze(type.name, method);
        } catch (AnalyzerException e) {
            throw new IllegalStateException(e);
        }
    }

    private int bits(Taint value) {
        return value.bits() | (value.fresh() == null ? 0 : flow.at(value.fresh()));
    }

    private void decides(int bits, AbstractInsnNode instruction) {
        if ((bits & Taint.INPUT) != 0) {
            flow.decides(bits, file.line(Code.line(instruction)));
        }
    }

    private static @Nullable Taint of(@Nullable BasicValue result, int bits, @Nullable AbstractInsnNode fresh) {
        return result == null ? null : new Taint(result.getSize(), bits, fresh);
    }

    /** Overriding methods go by their signature, and so share what is known. */
    private static Object key(MethodNode callee) {
        return Code.has(callee.access, ACC_STATIC | ACC_PRIVATE) || callee.name.equals("<init>")
                ? callee
                : callee.name + callee.desc;
    }

    private Object key(FieldInsnNode access) {
        return hierarchy
                .field(access.owner, access.name)
                .map(Hierarchy.DeclaredField::key)
                .orElse(access.name);
    }

    private void store(FieldInsnNode access, Taint value) {
        flow.add(key(access), Taint.fits(Type.getType(access.desc)) ? bits(value) : 0);
    }

    @Override
    public @Nullable Taint newValue(@Nullable Type of) {
        return Type.VOID_TYPE.equals(of) ? null : new Taint(of == null ? 1 : of.getSize(), 0, null);
    }

    @Override
    public Taint newParameterValue(boolean isInstance, int local, Type of) {
        return new Taint(of.getSize(), Taint.fits(of) ? flow.at(List.of(key(method), local)) : 0, null);
    }

    @Override
    public @Nullable Taint newOperation(AbstractInsnNode instruction) throws AnalyzerException {
        boolean negative = instruction.getOpcode() == ICONST_M1
                || (instruction instanceof IntInsnNode small && small.operand < 0)
                || (instruction instanceof LdcInsnNode constant
                        && constant.cst instanceof Number number
                        && number.doubleValue() < 0);
        int bits = instruction instanceof FieldInsnNode field ? flow.at(key(field)) : 0;
        return of(
                SIZES.newOperation(instruction),
                negative ? Taint.NEGATIVE : bits,
                instruction.getOpcode() == NEW ? instruction : null);
    }

    @Override
    public Taint copyOperation(AbstractInsnNode instruction, Taint value) {
        return instruction instanceof VarInsnNode ? new Taint(value.size(), bits(value), null) : value;
    }

    @Override
    public @Nullable Taint unaryOperation(AbstractInsnNode instruction, Taint value) throws AnalyzerException {
        int opcode = instruction.getOpcode();
        int bits = BLIND_TO_THE_VALUE.contains(opcode) ? 0 : bits(value);
        if (instruction instanceof FieldInsnNode field) {
            if (opcode == PUTSTATIC) {
                store(field, value);
            }
            bits = flow.at(key(field));
        } else if (instruction instanceof JumpInsnNode || DECIDING.contains(opcode)) {
            decides(bits, instruction);
        } else if (instruction instanceof TypeInsnNode cast && !Taint.fits(Type.getObjectType(cast.desc))) {
            bits = 0;
        }
        return of(
                SIZES.unaryOperation(instruction, null),
                signed(opcode, bits),
                opcode == NEWARRAY || opcode == ANEWARRAY ? instruction : null);
    }

    private static int signed(int opcode, int bits) {
        return MAY_GO_NEGATIVE.contains(opcode) && (bits & Taint.INPUT) != 0 ? bits | Taint.NEGATIVE : bits;
    }

    @Override
    public @Nullable Taint binaryOperation(AbstractInsnNode instruction, Taint left, Taint right)
            throws AnalyzerException {
        int opcode = instruction.getOpcode();
        int bits = bits(left) | bits(right);
        if (instruction instanceof FieldInsnNode field) {
            store(field, right);
        } else if (instruction instanceof JumpInsnNode) {
            decides(bits, instruction);
        } else if (opcode >= IALOAD && opcode <= SALOAD) {
            decides(bits(right), instruction);
            bits |= flow.at(JdkFlow.elements(opcode));
        } else if (DIVISIONS.contains(opcode)) {
            decides(bits(right), instruction);
        }
        return of(SIZES.binaryOperation(instruction, null, null), signed(opcode, bits), null);
    }

    @Override
    public @Nullable Taint ternaryOperation(AbstractInsnNode instruction, Taint array, Taint index, Taint value) {
        decides(bits(index), instruction);
        flow.add(
                array.fresh() == null ? JdkFlow.elements(instruction.getOpcode() - IASTORE + IALOAD) : array.fresh(),
                bits(value));
        return null;
    }

    @Override
    public @Nullable Taint naryOperation(AbstractInsnNode instruction, List<? extends Taint> values)
            throws AnalyzerException {
        BasicValue result = SIZES.naryOperation(instruction, null);
        int[] operands = values.stream().mapToInt(this::bits).toArray();
        int bits = IntStream.of(operands).reduce(0, (some, next) -> some | next);
        if (instruction instanceof MethodInsnNode call) {
            Optional<MethodNode> own = hierarchy.method(call.owner, call.name, call.desc);
            if (own.isEmpty()) {
                AbstractInsnNode fresh =
                        call.getOpcode() == INVOKESTATIC ? null : values.get(0).fresh();
                JdkFlow.Effect effect =
                        new JdkFlow(flow, call, hierarchy.foreignAncestor(call.owner), operands).effect(fresh);
                decides(effect.decides(), call);
                return of(result, effect.result(), call.name.equals("append") ? fresh : null);
            }
            for (int i = 0, local = 0;
                    i < operands.length;
                    local += values.get(i++).size()) {
                flow.add(List.of(key(own.get()), local), operands[i]);
            }
            bits = flow.at(key(own.get()));
        } else if (instruction instanceof InvokeDynamicInsnNode linked) {
            // Strings are being joined, or a record's fields are being put into words, compared or hashed.
            bits |= JdkFlow.inWords(flow);
            for (Object argument : linked.bsmArgs) {
                bits |= argument instanceof Handle field ? flow.at(field.getOwner() + "." + field.getName()) : 0;
            }
        } else {
            decides(bits, instruction);
        }
        return of(result, bits, null);
    }

    @Override
    public void returnOperation(AbstractInsnNode instruction, Taint value, Taint expected) {
        int bits = Taint.fits(Type.getReturnType(method.desc)) ? bits(value) : 0;
        flow.add(key(method), bits);
        if ((bits & Taint.INPUT) != 0
                && !Code.has(method.access, ACC_STATIC | ACC_PRIVATE)
                && hierarchy.mayOverrideTheJdk(type.name, method.name)) {
            if (KEPT.contains(method.name)) {
                flow.add(method.name.equals("toString") ? JdkFlow.Place.TEXTS : JdkFlow.Place.CONTAINERS, bits);
            } else {
                decides(bits, instruction);
            }
        }
    }

    @Override
    public Taint merge(Taint one, Taint other) {
        return one.equals(other) ? one : new Taint(Math.min(one.size(), other.size()), bits(one) | bits(other), null);
    }
}
