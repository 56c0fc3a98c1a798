package markword.program.rewrite;

import static java.util.Objects.requireNonNullElse;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import markword.program.ClassFiles;
import markword.program.SourceFile;
import markword.program.SourceLine;
import markword.program.rewrite.Site.Origin;
import markword.text.Spelling;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** Names a value on one method's stack by the instruction that pushed it. It is made before any hook goes in. */
public final class Operands {
    private static final int DEEPEST = 4;
    private static final Pattern BLOCK = Pattern.compile("synchronized\\s*\\(((?:[^()]|\\([^()]*\\)){1,60})\\)");

    /** @param type its static type's internal name, if that is known */
    public record Operand(String name, Origin origin, String type, Hierarchy.@Nullable DeclaredField field) {
        public static final Operand UNKNOWN = new Operand("", Origin.OTHER, "", null);
    }

    private final ClassNode type;
    private final MethodNode method;
    private final Hierarchy hierarchy;
    private final SourceFile file;
    private final Map<AbstractInsnNode, Frame<SourceValue>> frames = new IdentityHashMap<>();
    private final Map<AbstractInsnNode, Integer> places = new IdentityHashMap<>();

    public Operands(ClassNode type, MethodNode method, Hierarchy hierarchy, SourceFile file) {
        this.type = type;
        this.method = method;
        this.hierarchy = hierarchy;
        this.file = file;
        SourceInterpreter throughCopies = new SourceInterpreter(Opcodes.ASM9) {
            @Override
            public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
                return instruction instanceof VarInsnNode ? super.copyOperation(instruction, value) : value;
            }
        };
        try {
            Frame<SourceValue>[] analysed = new Analyzer<>(throughCopies).analyze(type.name, method);
            for (int i = 0; i < analysed.length; i++) {
                frames.put(method.instructions.get(i), analysed[i]);
                places.put(method.instructions.get(i), i);
            }
        } catch (AnalyzerException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The one instruction that pushed an operand, counted from the top of the stack. */
    public Optional<AbstractInsnNode> producer(AbstractInsnNode user, int fromTop) {
        Frame<SourceValue> frame = frames.get(user);
        Set<AbstractInsnNode> all = frame == null ? Set.of() : frame.getStack(frame.getStackSize() - 1 - fromTop).insns;
        return all.size() == 1 ? Optional.of(all.iterator().next()) : Optional.empty();
    }

    public Operand operand(AbstractInsnNode user, int fromTop) {
        return operand(user, fromTop, 0);
    }

    public Site site(AbstractInsnNode user) {
        return site(user, Operand.UNKNOWN);
    }

    public Site site(AbstractInsnNode user, Operand operand) {
        SourceLine line = file.line(Code.line(user));
        String name = operand.name;
        if (user.getOpcode() == Opcodes.MONITORENTER && (operand.origin == Origin.LITERAL || name.isEmpty())) {
            // javac puts a constant's value in place of its name.
            List<String> spelt = BLOCK.matcher(line.code())
                    .results()
                    .map(block -> block.group(1).strip())
                    .toList();
            name = spelt.size() == 1 ? spelt.get(0) : name;
        }
        return new Site(
                line,
                name,
                operand.origin,
                ClassFiles.simpleName(operand.field == null ? type.name : operand.field.owner().name));
    }

    private Operand operand(AbstractInsnNode user, int fromTop, int depth) {
        return depth > DEEPEST
                ? Operand.UNKNOWN
                : producer(user, fromTop)
                        .map(pushed -> describe(pushed, depth + 1))
                        .orElse(Operand.UNKNOWN);
    }

    private Operand describe(AbstractInsnNode pushed, int depth) {
        if (pushed instanceof VarInsnNode load) {
            return local(load, 0);
        }
        if (pushed instanceof FieldInsnNode get) {
            return field(get, get.getOpcode() == Opcodes.GETFIELD ? operand(get, 0, depth) : Operand.UNKNOWN);
        }
        if (pushed instanceof LdcInsnNode constant) {
            return constant.cst instanceof Type literal
                    ? new Operand(
                            ClassFiles.simpleName(literal.getClassName()) + ".class",
                            Origin.OTHER,
                            "java/lang/Class",
                            null)
                    : new Operand(
                            '"' + Spelling.brief(constant.cst.toString()) + '"',
                            Origin.LITERAL,
                            "java/lang/String",
                            null);
        }
        if (pushed instanceof MethodInsnNode call) {
            return result(call, depth);
        }
        if (pushed.getOpcode() >= Opcodes.ICONST_0 && pushed.getOpcode() <= Opcodes.ICONST_5) {
            return new Operand(String.valueOf(pushed.getOpcode() - Opcodes.ICONST_0), Origin.OTHER, "", null);
        }
        return switch (pushed.getOpcode()) {
            case Opcodes.CHECKCAST -> operand(pushed, 0, depth);
            case Opcodes.NEW -> {
                String made = ((TypeInsnNode) pushed).desc;
                yield new Operand("new " + ClassFiles.simpleName(made) + "()", Origin.OTHER, made, null);
            }
            case Opcodes.AALOAD -> {
                Operand array = operand(pushed, 1, depth);
                String name = array.name.isEmpty() ? "" : array.name + "[" + operand(pushed, 0, depth).name + "]";
                yield new Operand(name, Origin.ELEMENT, array.type.replaceAll("^\\[L|;$", ""), null);
            }
            default -> Operand.UNKNOWN;
        };
    }

    /** @param ahead how far past the instruction the variable's scope may begin, as it does after its first store */
    public Operand local(VarInsnNode access, int ahead) {
        if (access.var == 0 && !Code.has(method.access, Opcodes.ACC_STATIC)) {
            return new Operand("this", Origin.OTHER, type.name, null);
        }
        int at = places.getOrDefault(access, -1) + ahead;
        for (LocalVariableNode local : requireNonNullElse(method.localVariables, List.<LocalVariableNode>of())) {
            if (local.index == access.var
                    && places.getOrDefault(local.start, 0) <= at
                    && at <= places.getOrDefault(local.end, 0)) {
                return new Operand(
                        local.name, Origin.LOCAL, Type.getType(local.desc).getInternalName(), null);
            }
        }
        return Operand.UNKNOWN;
    }

    public Operand field(FieldInsnNode access, Operand holder) {
        String declared = Type.getType(access.desc).getInternalName();
        if (access.name.startsWith("this$")) {
            return new Operand(ClassFiles.simpleName(declared) + ".this", Origin.OTHER, declared, null);
        }
        if (access.name.startsWith("val$")) {
            return new Operand(access.name.substring("val$".length()), Origin.LOCAL, declared, null);
        }
        boolean isStatic = access.getOpcode() == Opcodes.GETSTATIC || access.getOpcode() == Opcodes.PUTSTATIC;
        String before = holder.name.isEmpty() || holder.name.endsWith("this") ? "" : holder.name + ".";
        Hierarchy.DeclaredField own = hierarchy.field(access.owner, access.name).orElse(null);
        if (isStatic && own == null) {
            before = ClassFiles.simpleName(access.owner) + ".";
        }
        return new Operand(before + access.name, isStatic ? Origin.STATIC_FIELD : Origin.FIELD, declared, own);
    }

    private Operand result(MethodInsnNode call, int depth) {
        int arguments = Type.getArgumentTypes(call.desc).length;
        // Before JDK 11, a nested class reads a private field through such a method.
        if (call.name.startsWith("access$")) {
            for (AbstractInsnNode inside : hierarchy
                    .method(call.owner, call.name, call.desc)
                    .map(accessor -> accessor.instructions.toArray())
                    .orElse(new AbstractInsnNode[0])) {
                if (inside instanceof FieldInsnNode get) {
                    return field(get, arguments == 1 ? operand(call, 0, depth) : Operand.UNKNOWN);
                }
            }
        }
        String receiver = call.getOpcode() == Opcodes.INVOKESTATIC ? "" : operand(call, arguments, depth).name;
        String before = receiver.isEmpty() || receiver.endsWith("this") ? "" : receiver + ".";
        String name = before + call.name + (arguments == 0 ? "()" : "(...)");
        return new Operand(name, Origin.OTHER, Type.getReturnType(call.desc).getInternalName(), null);
    }

    public SourceFile file() {
        return file;
    }
}
