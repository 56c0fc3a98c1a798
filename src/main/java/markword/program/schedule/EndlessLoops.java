package markword.program.schedule;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import markword.program.rewrite.Code;
import markword.program.rewrite.Frames;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** A method's loops that are meant to run for ever: those with no way out but an interrupt or an exception. */
final class EndlessLoops {
    private final MethodNode method;
    private final Set<AbstractInsnNode> inside = new HashSet<>();
    private final Set<AbstractInsnNode> heads = new HashSet<>();

    /** It is made before any hook goes in. */
    EndlessLoops(MethodNode method) {
        this.method = method;
        InsnList code = method.instructions;
        Map<LabelNode, AbstractInsnNode> lastJumpsBack = new HashMap<>();
        for (AbstractInsnNode instruction : code) {
            if (instruction instanceof JumpInsnNode jump && code.indexOf(jump.label) < code.indexOf(jump)) {
                lastJumpsBack.put(jump.label, jump);
                heads.add(Code.real(jump.label));
            }
        }
        lastJumpsBack.forEach((head, last) -> {
            if (!hasAWayOut(head, last)) {
                inside.addAll(List.of(code.toArray()).subList(code.indexOf(head), code.indexOf(last) + 1));
            }
        });
    }

    boolean exist() {
        return !inside.isEmpty();
    }

    private boolean hasAWayOut(LabelNode head, AbstractInsnNode last) {
        Set<AbstractInsnNode> reached = new HashSet<>(Set.of(head));
        for (Deque<AbstractInsnNode> next = new ArrayDeque<>(reached); !next.isEmpty(); ) {
            AbstractInsnNode at = next.pop();
            int index = method.instructions.indexOf(at);
            boolean exits = at instanceof MethodInsnNode call
                    && call.owner.equals("java/lang/System")
                    && call.name.equals("exit");
            if (exits
                    || isReturn(at)
                    || index < method.instructions.indexOf(head)
                    || index > method.instructions.indexOf(last)) {
                return true;
            }
            successors(at).stream().filter(reached::add).forEach(next::add);
        }
        return false;
    }

    private static boolean isReturn(AbstractInsnNode instruction) {
        return instruction.getOpcode() >= Opcodes.IRETURN && instruction.getOpcode() <= Opcodes.RETURN;
    }

    /** In a thread that is never interrupted, and in which nothing is thrown. */
    private static List<AbstractInsnNode> successors(AbstractInsnNode at) {
        if (at instanceof JumpInsnNode jump) {
            boolean notInterrupted = asksForAnInterrupt(jump.getPrevious())
                    && (at.getOpcode() == Opcodes.IFEQ || at.getOpcode() == Opcodes.IFNE);
            if (at.getOpcode() == Opcodes.GOTO || notInterrupted) {
                return List.of(at.getOpcode() == Opcodes.IFNE ? at.getNext() : jump.label);
            }
            return List.of(jump.label, at.getNext());
        } else if (at instanceof TableSwitchInsnNode table) {
            return Stream.<AbstractInsnNode>concat(table.labels.stream(), Stream.of(table.dflt))
                    .toList();
        } else if (at instanceof LookupSwitchInsnNode lookup) {
            return Stream.<AbstractInsnNode>concat(lookup.labels.stream(), Stream.of(lookup.dflt))
                    .toList();
        }
        return at.getOpcode() == Opcodes.ATHROW ? List.of() : List.of(at.getNext());
    }

    /** The answer may have been put in a variable first. */
    private static boolean asksForAnInterrupt(AbstractInsnNode pushed) {
        AbstractInsnNode at = pushed;
        if (pushed instanceof VarInsnNode load) {
            do {
                at = at.getPrevious();
            } while (at != null
                    && !(at instanceof VarInsnNode store
                            && store.getOpcode() == Opcodes.ISTORE
                            && store.var == load.var));
            at = at == null ? null : at.getPrevious();
        }
        return at instanceof MethodInsnNode call
                && Set.of("isInterrupted()Z", "interrupted()Z").contains(call.name + call.desc);
    }

    /** Says whether the thread is in one, wherever it may go on to wait or spin and wherever it leaves the method. */
    void addHook(MethodUnderRewrite at, AbstractInsnNode instruction, int number, boolean rethrows) {
        boolean leaves = isReturn(instruction) || rethrows;
        if (leaves || heads.contains(instruction) || instruction instanceof MethodInsnNode) {
            InsnList hook = Code.of(
                    Code.push(number),
                    Code.push(!leaves && inside.contains(instruction) ? 1 : 0),
                    LoopHooks.hook("endless", "(IZ)V"));
            if (instruction.getOpcode() == Opcodes.NEW) {
                Frames.insertBeforeNew(method, instruction, hook);
            } else {
                at.before(instruction, hook);
            }
        }
    }
}
