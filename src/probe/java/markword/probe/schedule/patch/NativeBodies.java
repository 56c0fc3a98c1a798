package markword.probe.schedule.patch;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.ACC_NATIVE;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.PUTFIELD;

import java.lang.reflect.Method;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Gives the gate's native methods their bodies, which no compiler would accept. */
final class NativeBodies {
    private NativeBodies() {}

    static byte[] fill(ClassReader reader, boolean modular) {
        ClassNode type = new ClassNode();
        reader.accept(type, ClassReader.SKIP_FRAMES);
        for (MethodNode method : type.methods) {
            if ((method.access & ACC_NATIVE) != 0) {
                method.access &= ~ACC_NATIVE;
                if (type.name.equals(ClassPatcher.GATE)) {
                    ofThread(method);
                } else {
                    ofUnsafe(method, modular ? "jdk/internal/misc/Unsafe" : "sun/misc/Unsafe");
                }
                method.visitInsn(Type.getReturnType(method.desc).getOpcode(IRETURN));
            }
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return writer.toByteArray();
    }

    private static void loadArguments(MethodNode method) {
        int local = 0;
        for (Type argument : Type.getArgumentTypes(method.desc)) {
            method.visitVarInsn(argument.getOpcode(ILOAD), local);
            local += argument.getSize();
        }
    }

    private static void ofThread(MethodNode method) {
        loadArguments(method);
        if (method.name.equals("startForReal")) {
            method.visitMethodInsn(INVOKEVIRTUAL, ClassPatcher.THREAD, ClassPatcher.START, "()V", false);
        } else {
            method.visitFieldInsn(
                    method.name.equals("listen") ? PUTFIELD : GETFIELD,
                    ClassPatcher.THREAD,
                    ClassPatcher.LISTENER_FIELD,
                    ClassPatcher.LISTENER);
        }
    }

    /** Over the releases {@code getObject} became {@code getReference}, and an array's base offset a long. */
    private static void ofUnsafe(MethodNode method, String unsafe) {
        Method real = find(unsafe, method.name.replace("getObject", "getReference"), method.desc);
        real = real == null ? requireNonNull(find(unsafe, method.name, method.desc)) : real;
        method.visitMethodInsn(INVOKESTATIC, unsafe, "getUnsafe", "()L" + unsafe + ";", false);
        loadArguments(method);
        method.visitMethodInsn(INVOKEVIRTUAL, unsafe, real.getName(), Type.getMethodDescriptor(real), false);
        if (real.getReturnType() == int.class && method.desc.endsWith("J")) {
            method.visitInsn(I2L);
        }
    }

    private static @Nullable Method find(String owner, String name, String descriptor) {
        try {
            for (Method method : Class.forName(owner.replace('/', '.')).getMethods()) {
                if (method.getName().equals(name)
                        && Arrays.equals(Type.getArgumentTypes(method), Type.getArgumentTypes(descriptor))) {
                    return method;
                }
            }
            return null;
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }
}
