package markword.program.schedule;

import java.util.List;
import markword.program.rewrite.Code;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** Changes to a method's exception handlers, which its hooks depend on. */
final class Handlers {
    private Handlers() {}

    /** The JDK may catch what comes out of the method, as a future does. The calls that it came through must be ended first. Gives the rethrow. */
    static AbstractInsnNode catchEverything(MethodNode method) {
        LabelNode start = new LabelNode();
        LabelNode handler = new LabelNode();
        method.instructions.insert(start);
        method.instructions.add(Code.of(
                handler,
                new FrameNode(Opcodes.F_NEW, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"}),
                Opcodes.ATHROW));
        method.tryCatchBlocks.add(new TryCatchBlockNode(start, handler, handler, null));
        return method.instructions.getLast();
    }

    /** javac lets a finally handler cover its own first instruction, where a hook could then fail for ever. */
    static void stopCoveringThemselves(MethodNode method, List<LabelNode> handlers) {
        InsnList code = method.instructions;
        method.tryCatchBlocks.removeIf(range -> handlers.contains(range.handler) && range.start.equals(range.handler));
        for (TryCatchBlockNode range : method.tryCatchBlocks) {
            int handler = code.indexOf(range.handler);
            if (handlers.contains(range.handler)
                    && code.indexOf(range.start) < handler
                    && handler < code.indexOf(range.end)) {
                range.end = range.handler;
            }
        }
    }
}
