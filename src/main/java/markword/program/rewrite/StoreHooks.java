package markword.program.rewrite;

import java.util.Set;
import java.util.function.Predicate;
import markword.probe.Protocol;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Hooks where a new object is first stored, so that it can go by that variable's name wherever it is passed.
 *
 * @param namesResults whether what a collection or an executor returns counts as new
 */
public record StoreHooks(String hooks, Sites sites, Predicate<String> worthNaming, boolean namesResults) {
    public void add(MethodNode method, Operands operands, AbstractInsnNode store) {
        int opcode = store.getOpcode();
        boolean isStatic = store instanceof FieldInsnNode field
                && opcode == Opcodes.PUTSTATIC
                && Code.isReference(Type.getType(field.desc))
                && !field.name.contains("$");
        boolean stores = opcode == Opcodes.ASTORE || opcode == Opcodes.PUTFIELD || opcode == Opcodes.AASTORE;
        if (!isStatic
                && !(stores && operands.producer(store, 0).filter(this::makes).isPresent())) {
            return;
        }
        Operands.Operand variable = variable(operands, store);
        if (!variable.name().isEmpty()) {
            InsnList objectAndIndex = opcode == Opcodes.AASTORE
                    ? Code.of(Opcodes.DUP2, Opcodes.SWAP)
                    : Code.of(Opcodes.DUP, Code.push(Protocol.NONE));
            method.instructions.insertBefore(
                    store,
                    Code.of(
                            objectAndIndex,
                            sites.push(operands.site(store, variable)),
                            Code.call(hooks, "stored", "(OII)V")));
        }
    }

    private boolean makes(AbstractInsnNode pushed) {
        if (pushed instanceof MethodInsnNode call) {
            return Set.of("newCondition", "readLock", "writeLock").contains(call.name)
                    || (call.owner.startsWith("java/util/") && namesResults);
        }
        if (pushed instanceof TypeInsnNode make && make.getOpcode() != Opcodes.CHECKCAST) {
            return worthNaming.test(make.getOpcode() == Opcodes.NEW ? make.desc : "[");
        }
        return pushed.getOpcode() == Opcodes.NEWARRAY && worthNaming.test("[");
    }

    private static Operands.Operand variable(Operands operands, AbstractInsnNode store) {
        if (store instanceof VarInsnNode local) {
            return operands.local(local, 1);
        }
        if (store instanceof FieldInsnNode field) {
            return operands.field(field, Operands.Operand.UNKNOWN);
        }
        return operands.operand(store, 2);
    }
}
