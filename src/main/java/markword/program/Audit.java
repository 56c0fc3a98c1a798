package markword.program;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import markword.program.rewrite.Code;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Marks a program as a repair, or as the original that one is held against. Its runs then fail at any
 * {@link AssertionError}, caught or not, and count their calls of the methods that the player cannot change.
 *
 * @param firstLine of the part that may be changed
 */
public record Audit(int firstLine, int lastLine) {
    /** A helper that calls only these does no more than pass the time, and a repair may do without it. */
    private static final Pattern IDLE = Pattern.compile("java/.*(/Thread|/TimeUnit|/LockSupport|/Throwable|Exception)");

    public boolean isFixed(AbstractInsnNode instruction) {
        int line = Code.line(instruction);
        return line < firstLine || line > lastLine;
    }

    /** One that only gives an answer may be called as often as a repair likes. */
    public boolean counts(MethodNode method) {
        return method.desc.endsWith(")V")
                && !method.name.startsWith("<")
                && !method.name.contains("$")
                && isFixed(Code.real(method.instructions.getFirst()))
                && (method.name.equals("main")
                        || Stream.of(method.instructions.toArray()).anyMatch(Audit::doesWork));
    }

    private static boolean doesWork(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        return opcode == Opcodes.PUTFIELD
                || opcode == Opcodes.PUTSTATIC
                || (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE)
                || (instruction instanceof MethodInsnNode call
                        && !IDLE.matcher(call.owner).matches());
    }
}
