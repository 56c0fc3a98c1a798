package markword.program.rewrite;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Hooks on both sides of a real {@code monitorenter} and {@code monitorexit}. */
public final class MonitorHooks {
    private MonitorHooks() {}

    /** The second hook goes inside javac's catch-any range, and ahead of a label that may head a loop. */
    public static void aroundEnter(MethodNode method, AbstractInsnNode enter, InsnList before, InsnList after) {
        LabelNode inside = new LabelNode();
        Set<AbstractInsnNode> labels = new HashSet<>();
        for (AbstractInsnNode at = enter.getNext(); at.getOpcode() < 0; at = at.getNext()) {
            labels.add(at);
        }
        // Of the ranges that start here, the block's own is the outermost, and so the last.
        method.tryCatchBlocks.stream()
                .filter(range -> range.type == null && labels.contains(range.start))
                .reduce((inner, outer) -> outer)
                .ifPresent(range -> range.start = inside);
        method.instructions.insertBefore(enter, before);
        method.instructions.insert(enter, Code.of(inside, after));
    }

    /**
     * javac's handler covers itself, so a hook that overflowed the stack there would be tried for ever. The first hook
     * gets a handler of its own, and the second goes after the end of the range.
     */
    public static void aroundExit(MethodNode method, AbstractInsnNode exit, InsnList before, InsnList after) {
        if (!(exit.getPrevious() instanceof VarInsnNode monitor)) {
            // Another compiler's.
            method.instructions.insertBefore(exit, before);
            method.instructions.insert(exit, after);
            return;
        }
        AbstractInsnNode first = monitor.getPrevious();
        if (first.getOpcode() == Opcodes.ASTORE && first.getPrevious() instanceof FrameNode frame && isHandler(frame)) {
            LabelNode from = new LabelNode();
            LabelNode to = new LabelNode();
            LabelNode handler = new LabelNode();
            AbstractInsnNode rethrow = Code.real(Code.real(exit.getNext()).getNext());
            if (rethrow.getOpcode() == Opcodes.ATHROW) {
                method.instructions.insert(
                        rethrow,
                        Code.of(
                                handler,
                                Frames.copy(frame),
                                Code.loadObject(monitor.var),
                                Opcodes.MONITOREXIT,
                                Opcodes.ATHROW));
                method.tryCatchBlocks.add(0, new TryCatchBlockNode(from, to, handler, null));
                before.insert(from);
                before.add(to);
            }
        }
        method.instructions.insertBefore(exit, before);
        // javac ends the range with the label that follows. A jump may lead there too, if a frame comes next.
        LabelNode outside = new LabelNode();
        for (TryCatchBlockNode range : method.tryCatchBlocks) {
            if (range.end.equals(exit.getNext()) && range.type == null && isOwnHandler(range.handler, monitor.var)) {
                range.end = outside;
            }
        }
        method.instructions.insert(exit, Code.of(outside, after));
    }

    private static boolean isHandler(FrameNode frame) {
        return frame.stack.equals(List.of("java/lang/Throwable"));
    }

    /** Whether it is the handler that javac gives a synchronized block. */
    public static boolean unlocks(LabelNode handler) {
        return Code.real(handler).getNext() instanceof VarInsnNode load
                && load.getNext().getOpcode() == Opcodes.MONITOREXIT;
    }

    private static boolean isOwnHandler(LabelNode handler, int monitor) {
        return Code.real(handler).getNext() instanceof VarInsnNode load && load.var == monitor;
    }
}
