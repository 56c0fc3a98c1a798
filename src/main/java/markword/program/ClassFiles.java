package markword.program;

import java.nio.ByteBuffer;
import markword.text.UserError;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** Class files to trees and back. */
public final class ClassFiles {
    private static final int MAJOR_VERSION_AT = 6;

    private ClassFiles() {}

    public static ClassNode read(byte[] file) {
        ClassNode type = new ClassNode();
        reader(file).accept(type, ClassReader.EXPAND_FRAMES);
        type.version = type.version & 0xffff0000 | ByteBuffer.wrap(file).getShort(MAJOR_VERSION_AT);
        return type;
    }

    /** ASM refuses a release that is newer than itself, though the instructions have not changed since Java 7. */
    static ClassReader reader(byte[] file) {
        try {
            ByteBuffer bytes = ByteBuffer.wrap(file.clone());
            bytes.putShort(MAJOR_VERSION_AT, (short) Math.min(bytes.getShort(MAJOR_VERSION_AT), Opcodes.V25));
            return new ClassReader(bytes.array());
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new UserError("program.damaged-class");
        }
    }

    /** The Java that it was compiled for. */
    public static int release(ClassNode type) {
        return (type.version & 0xffff) - Opcodes.V1_8 + 8;
    }

    public static byte[] write(ClassNode type) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        try {
            return writer.toByteArray();
        } catch (org.objectweb.asm.MethodTooLargeException e) {
            throw new UserError("program.long-method", e.getMethodName());
        }
    }

    public static String binaryName(ClassNode type) {
        return type.name.replace('/', '.');
    }

    /** The name of a class as the source would write it, or "" if it is anonymous. */
    public static String simpleName(String name) {
        return name.replaceFirst(".*[/.]", "").replaceFirst(".*\\$\\d*", "");
    }

    static int firstLine(ClassNode type) {
        int first = Integer.MAX_VALUE;
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof LineNumberNode number) {
                    first = Math.min(first, number.line);
                }
            }
        }
        return first;
    }
}
