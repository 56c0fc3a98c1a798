package markword.program.rewrite;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.LambdaMetafactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import markword.probe.Protocol;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Turns lambdas and method references into plain classes. What they capture is then stored where hooks see it, and a
 * fresh loader does not have to link each one anew, which would take longer than the rest of a run.
 */
public final class Lambdas {
    /** Follows the name of its host, in the name of a lambda's class. */
    public static final String INFIX = "$Lambda$";

    private static final Map<Integer, Integer> OPCODES = Map.of(
            Opcodes.H_INVOKEVIRTUAL,
            Opcodes.INVOKEVIRTUAL,
            Opcodes.H_INVOKEINTERFACE,
            Opcodes.INVOKEINTERFACE,
            Opcodes.H_INVOKESTATIC,
            Opcodes.INVOKESTATIC,
            Opcodes.H_INVOKESPECIAL,
            Opcodes.INVOKESPECIAL,
            Opcodes.H_NEWINVOKESPECIAL,
            Opcodes.INVOKESPECIAL);

    private final ClassNode host;
    private final InvokeDynamicInsnNode site;
    private final Type[] captured;
    private final ClassNode lambda = new ClassNode();

    private Lambdas(ClassNode host, InvokeDynamicInsnNode site, int number) {
        this.host = host;
        this.site = site;
        captured = Type.getArgumentTypes(site.desc);
        String[] interfaces = {Type.getReturnType(site.desc).getInternalName()};
        lambda.visit(
                host.version,
                Opcodes.ACC_FINAL | Opcodes.ACC_SUPER | Opcodes.ACC_SYNTHETIC,
                host.name + INFIX + number,
                null,
                Code.OBJECT,
                interfaces);
    }

    /** The classes, and after them one for each lambda. */
    public static List<ClassNode> expand(List<ClassNode> classes) {
        List<ClassNode> all = new ArrayList<>(classes);
        for (ClassNode host : classes) {
            for (MethodNode method : List.copyOf(host.methods)) {
                for (AbstractInsnNode instruction : method.instructions.toArray()) {
                    if (instruction instanceof InvokeDynamicInsnNode site
                            && site.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")) {
                        ClassNode lambda = new Lambdas(host, site, all.size()).build();
                        method.instructions.set(
                                site, new MethodInsnNode(Opcodes.INVOKESTATIC, lambda.name, "make", site.desc));
                        all.add(lambda);
                    }
                }
            }
        }
        return all;
    }

    private ClassNode build() {
        String constructor = Type.getMethodDescriptor(Type.VOID_TYPE, captured);
        InsnList init =
                Code.of(Code.loadObject(0), new MethodInsnNode(Opcodes.INVOKESPECIAL, Code.OBJECT, "<init>", "()V"));
        for (int i = 0, local = 1; i < captured.length; local += captured[i++].getSize()) {
            lambda.visitField(
                    Opcodes.ACC_FINAL | Opcodes.ACC_SYNTHETIC, "arg$" + i, captured[i].getDescriptor(), null, null);
            init.add(Code.of(Code.loadObject(0), Code.load(captured[i], local), field(Opcodes.PUTFIELD, i)));
        }
        add(lambda, 0, "<init>", constructor, Code.of(init, Opcodes.RETURN));
        add(
                lambda,
                Opcodes.ACC_STATIC,
                "make",
                site.desc,
                Code.of(
                        new TypeInsnNode(Opcodes.NEW, lambda.name),
                        Opcodes.DUP,
                        Code.reload(captured, 0),
                        new MethodInsnNode(Opcodes.INVOKESPECIAL, lambda.name, "<init>", constructor),
                        Opcodes.ARETURN));
        List<Type> signatures = new ArrayList<>(List.of((Type) site.bsmArgs[0]));
        // altMetafactory has marker interfaces and further signatures, each list after its length.
        for (int i = 4; i < site.bsmArgs.length; i++) {
            if (site.bsmArgs[i] instanceof Type extra && extra.getSort() == Type.METHOD) {
                signatures.add(extra);
            } else if (site.bsmArgs[i] instanceof Type marker
                    && !lambda.interfaces.contains(marker.getInternalName())) {
                lambda.interfaces.add(marker.getInternalName());
            }
        }
        if (site.bsmArgs.length > 3 && Code.has((Integer) site.bsmArgs[3], LambdaMetafactory.FLAG_SERIALIZABLE)) {
            lambda.interfaces.remove("java/io/Serializable");
            lambda.interfaces.add("java/io/Serializable");
        }
        signatures.stream().distinct().forEach(this::implement);
        return lambda;
    }

    private void implement(Type signature) {
        InsnList body = new InsnList();
        for (int i = 0; i < captured.length; i++) {
            body.add(Code.of(Code.loadObject(0), field(Opcodes.GETFIELD, i)));
        }
        body.add(Code.of(
                Code.reload(signature.getArgumentTypes(), 1),
                bridge(signature),
                signature.getReturnType().getOpcode(Opcodes.IRETURN)));
        add(lambda, Opcodes.ACC_PUBLIC, site.name, signature.getDescriptor(), body);
    }

    /** In the host, which alone may call its private methods. */
    private MethodInsnNode bridge(Type signature) {
        Handle target = (Handle) site.bsmArgs[1];
        Type exact = (Type) site.bsmArgs[2];
        Type owner = Type.getObjectType(target.getOwner());
        boolean constructs = target.getTag() == Opcodes.H_NEWINVOKESPECIAL;
        List<Type> wanted = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
        if (!constructs && target.getTag() != Opcodes.H_INVOKESTATIC) {
            wanted.add(0, owner);
        }
        InsnList body = Code.atLine(Code.line(site));
        if (constructs) {
            body.add(Code.of(new TypeInsnNode(Opcodes.NEW, target.getOwner()), Opcodes.DUP));
        }
        body.add(Code.reload(captured, 0));
        Type[] given = signature.getArgumentTypes();
        int local = Stream.of(captured).mapToInt(Type::getSize).sum();
        for (int i = 0; i < given.length; local += given[i++].getSize()) {
            Type step = exact.getArgumentTypes()[i];
            body.add(Code.of(
                    Code.load(given[i], local),
                    Conversions.convert(given[i], step),
                    Conversions.convert(step, wanted.get(captured.length + i))));
        }
        body.add(new MethodInsnNode(
                requireNonNull(OPCODES.get(target.getTag())),
                target.getOwner(),
                target.getName(),
                target.getDesc(),
                target.isInterface()));
        Type result = signature.getReturnType();
        body.add(Code.of(
                Conversions.convert(constructs ? owner : Type.getReturnType(target.getDesc()), result),
                result.getOpcode(Opcodes.IRETURN)));
        String descriptor = Type.getMethodDescriptor(
                result, Stream.concat(Stream.of(captured), Stream.of(given)).toArray(Type[]::new));
        String name = Protocol.ADDED_METHOD + host.name.hashCode() + "$" + host.methods.size();
        add(host, Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC, name, descriptor, body);
        return new MethodInsnNode(
                Opcodes.INVOKESTATIC, host.name, name, descriptor, Code.has(host.access, Opcodes.ACC_INTERFACE));
    }

    private FieldInsnNode field(int opcode, int index) {
        return new FieldInsnNode(opcode, lambda.name, "arg$" + index, captured[index].getDescriptor());
    }

    private void add(ClassNode type, int access, String name, String descriptor, InsnList body) {
        MethodNode method = new MethodNode(access, name, descriptor, null, null);
        method.instructions = body;
        method.maxLocals = Type.getArgumentsAndReturnSizes(descriptor) >> 2;
        method.maxStack = 2 * (method.maxLocals + captured.length) + 4;
        type.methods.add(method);
    }
}
