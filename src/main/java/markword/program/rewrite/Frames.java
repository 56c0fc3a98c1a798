package markword.program.rewrite;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import markword.program.ClassFiles;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;

/** Edits to a method's stack map frames. */
public final class Frames {
    private Frames() {}

    /** A new local that every frame knows of, so it must be set before the method's first instruction. */
    public static int addLocal(MethodNode method, Object type) {
        int local = method.maxLocals;
        method.maxLocals += size(type);
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof FrameNode frame) {
                frame.local = with(frame.local, local, type);
            }
        }
        return local;
    }

    /** A frame's locals, with one more at an index past their end. */
    public static List<Object> with(List<Object> locals, int local, Object type) {
        List<Object> longer = new ArrayList<>(locals);
        longer.addAll(Collections.nCopies(
                local - locals.stream().mapToInt(Frames::size).sum(), Opcodes.TOP));
        longer.add(type);
        return longer;
    }

    public static int size(Object type) {
        return Opcodes.LONG.equals(type) || Opcodes.DOUBLE.equals(type) ? 2 : 1;
    }

    public static FrameNode copy(FrameNode frame) {
        return new FrameNode(
                Opcodes.F_NEW, frame.local.size(), frame.local.toArray(), frame.stack.size(), frame.stack.toArray());
    }

    /** A frame names an object that is not yet constructed by the label at its {@code new}, so that label must move. */
    public static void insertBeforeNew(MethodNode method, AbstractInsnNode make, InsnList code) {
        Set<Object> labels = new HashSet<>();
        for (AbstractInsnNode at = make.getPrevious(); at != null && at.getOpcode() < 0; at = at.getPrevious()) {
            labels.add(at);
        }
        LabelNode moved = new LabelNode();
        method.instructions.insertBefore(make, Code.of(code, moved));
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof FrameNode frame) {
                frame.local.replaceAll(type -> labels.contains(type) ? moved : type);
                frame.stack.replaceAll(type -> labels.contains(type) ? moved : type);
            }
        }
    }

    /** Class files of Java 6 and older need have none. */
    public static boolean arePresent(ClassNode type) {
        return ClassFiles.release(type) > 6;
    }
}
