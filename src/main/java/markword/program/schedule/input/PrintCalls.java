package markword.program.schedule.input;

import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import markword.probe.ScheduleProtocol;
import markword.program.rewrite.Code;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Turns every other way of printing into {@code System.out}'s. A real logger has locks, files and a clock of its own. */
public final class PrintCalls {
    private static final Pattern OF_LOGGING = Pattern.compile(
            "java/util/logging/(?!FileHandler|SocketHandler).*|java/lang/System\\$Logger.*|(org/slf4j|org/apache/(logging|log4j|commons/logging))/.*|markword/probe/supplied/Logger.*");
    private static final Set<String> LEVELS =
            Set.of("debug", "info", "warn", "error", "fatal", "config", "warning", "severe", "log");

    private PrintCalls() {}

    /** Whether a call that has not been turned into a print is to run unseen, as one that fetches a logger. */
    public static boolean isOfLogging(MethodInsnNode call) {
        return OF_LOGGING.matcher(call.owner).matches() || call.desc.endsWith(")Ljava/lang/System$Logger;");
    }

    public static void divert(MethodNode method, MethodInsnNode call) {
        Type[] arguments = Type.getArgumentTypes(call.desc);
        if (call.owner.equals("java/lang/IO") && call.name.startsWith("print")) {
            method.instructions.insertBefore(
                    call, arguments.length == 0 ? Code.of(out()) : Code.of(out(), Opcodes.SWAP));
            method.maxStack++;
            call.setOpcode(Opcodes.INVOKEVIRTUAL);
            call.owner = "java/io/PrintStream";
        } else if (call.desc.endsWith(")V")
                && call.getOpcode() != Opcodes.INVOKESTATIC
                && call.getOpcode() != Opcodes.INVOKESPECIAL
                && isOfLogging(call)) {
            // A logger's settings would outlast the run, so they are dropped, like its lines of the finest levels.
            method.instructions.insertBefore(call, Code.of(Code.spill(arguments, method.maxLocals), Opcodes.POP));
            if (LEVELS.contains(call.name)) {
                method.instructions.insertBefore(call, print(arguments, method.maxLocals));
            }
            method.instructions.remove(call);
            method.maxLocals += 2 * arguments.length;
            method.maxStack += 6;
        }
    }

    private static InsnList print(Type[] arguments, int first) {
        int message = (int) Stream.of(arguments)
                .takeWhile(type -> type.getClassName().matches(".*(Level|Marker)"))
                .count();
        InsnList code = Code.of(out(), message < arguments.length ? Code.loadObject(first + message) : Code.push(""));
        if (arguments.length == message + 2 && arguments[message + 1].getSort() == Type.ARRAY) {
            code.add(Code.loadObject(first + message + 1));
        } else {
            code.add(Code.of(
                    Code.push(Math.max(0, arguments.length - message - 1)),
                    new TypeInsnNode(Opcodes.ANEWARRAY, Code.OBJECT)));
            for (int i = message + 1; i < arguments.length; i++) {
                code.add(Code.of(Opcodes.DUP, Code.push(i - message - 1), Code.loadObject(first + i), Opcodes.AASTORE));
            }
        }
        return Code.of(
                code,
                Code.call(ScheduleProtocol.LOG_HOOKS, "line", "(O[O)Ljava/lang/String;"),
                new MethodInsnNode(Opcodes.INVOKEVIRTUAL, "java/io/PrintStream", "println", "(Ljava/lang/String;)V"));
    }

    private static AbstractInsnNode out() {
        return new FieldInsnNode(Opcodes.GETSTATIC, "java/lang/System", "out", "Ljava/io/PrintStream;");
    }
}
