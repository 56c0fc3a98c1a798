package markword.program.schedule;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import markword.probe.Protocol;
import markword.probe.ScheduleProtocol;
import markword.program.SourceFile;
import markword.program.rewrite.Code;
import markword.program.rewrite.Conversions;
import markword.program.rewrite.Frames;
import markword.program.rewrite.Site;
import markword.program.rewrite.Sites;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Sends each backward jump through a hook that is given the loop's locals. The hook stands outside every handler, so no
 * {@code catch} can keep a thread from being unwound.
 */
final class LoopHooks {
    private static final Map<Object, Type> PRIMITIVES = Map.of(
            Opcodes.INTEGER,
            Type.INT_TYPE,
            Opcodes.LONG,
            Type.LONG_TYPE,
            Opcodes.FLOAT,
            Type.FLOAT_TYPE,
            Opcodes.DOUBLE,
            Type.DOUBLE_TYPE);

    private final MethodNode method;
    private final SourceFile file;
    private final Sites sites;
    private final Map<LabelNode, LabelNode> detours = new LinkedHashMap<>();

    /** Finds the loops, and makes a detour for each. */
    LoopHooks(MethodNode method, SourceFile file, Sites sites) {
        this.file = file;
        this.method = method;
        this.sites = sites;
        Set<LabelNode> passed = new HashSet<>();
        UnaryOperator<LabelNode> divert =
                target -> passed.contains(target) ? detours.computeIfAbsent(target, unused -> new LabelNode()) : target;
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LabelNode label) {
                passed.add(label);
            } else if (instruction instanceof JumpInsnNode jump) {
                jump.label = divert.apply(jump.label);
            } else if (instruction instanceof org.objectweb.asm.tree.TableSwitchInsnNode table) {
                table.labels.replaceAll(divert);
                table.dflt = divert.apply(table.dflt);
            } else if (instruction instanceof org.objectweb.asm.tree.LookupSwitchInsnNode lookup) {
                lookup.labels.replaceAll(divert);
                lookup.dflt = divert.apply(lookup.dflt);
            }
        }
    }

    /** @param collects whether the search must be told which objects a loop has let go of */
    void add(boolean collects) {
        if (detours.isEmpty()) {
            return;
        }
        int callers = Frames.addLocal(method, Opcodes.LONG);
        method.instructions.insert(Code.of(hook("enterLoopingMethod", "()J"), Code.store(Type.LONG_TYPE, callers)));
        int held = collects ? Frames.addLocal(method, Opcodes.INTEGER) : Protocol.NONE;
        if (collects) {
            method.instructions.insert(Code.of(hook("objectsHeld", "()I"), Code.store(Type.INT_TYPE, held)));
        }
        detours.forEach((head, detour) -> {
            AbstractInsnNode at = head;
            while (!(at instanceof FrameNode)) {
                at = at.getNext();
            }
            FrameNode frame = (FrameNode) at;
            int line = Code.line(Code.real(head));
            AbstractInsnNode site = sites.push(new Site(file.line(line), "", Site.Origin.OTHER, ""));
            boolean allInLocals = frame.stack.isEmpty()
                    && frame.local.stream()
                            .noneMatch(type -> type instanceof LabelNode || Opcodes.UNINITIALIZED_THIS.equals(type));
            method.instructions.add(Code.of(
                    detour,
                    new LineNumberNode(line, detour),
                    Frames.copy(frame),
                    allInLocals && collects
                            ? Code.of(Code.load(Type.INT_TYPE, held), hook("letGo", "(I)V"))
                            : Code.of(),
                    allInLocals
                            ? Code.of(digest(frame, callers), site, hook("lap", "(JI)V"))
                            : Code.of(site, hook("lap", "(I)V")),
                    new JumpInsnNode(Opcodes.GOTO, head)));
        });
    }

    private static InsnList digest(FrameNode frame, int callers) {
        InsnList code = Code.of(Code.load(Type.LONG_TYPE, callers));
        for (int i = 0, local = 0; local < callers; local += Frames.size(frame.local.get(i++))) {
            Type primitive = PRIMITIVES.get(frame.local.get(i));
            if (primitive != null) {
                code.add(Code.of(Code.load(primitive, local), Conversions.bits(primitive), hook("local", "(JJ)J")));
            } else if (frame.local.get(i) instanceof String) {
                code.add(Code.of(Code.loadObject(local), hook("local", "(JO)J")));
            }
        }
        return code;
    }

    static MethodInsnNode hook(String name, String descriptor) {
        return Code.call(ScheduleProtocol.LAP_HOOKS, name, descriptor);
    }
}
