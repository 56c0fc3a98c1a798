package markword.program.schedule;

import static markword.program.schedule.MethodUnderRewrite.hook;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import markword.probe.ScheduleProtocol;
import markword.program.ClassFiles;
import markword.program.rewrite.Code;
import markword.program.rewrite.Frames;
import markword.program.rewrite.Hierarchy;
import markword.program.rewrite.Site;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Hooks before each instruction that may be the first use of a class. */
final class InitialiserHooks {
    private final Map<String, ClassNode> stepwise = new HashMap<>();
    private final Hierarchy hierarchy;
    private final SiteTable table;

    InitialiserHooks(List<ClassNode> classes, ProgramFacts facts, Hierarchy hierarchy, SiteTable table) {
        this.hierarchy = hierarchy;
        this.table = table;
        // A thread holds a class's lock while it waits for the superclass, so a subclass needs an initialiser to let go
        // in.
        for (ClassNode type : classes) {
            if (classes.stream()
                    .anyMatch(other -> facts.isInitialisedInAStep(other.name)
                            && (other.equals(type) || extendsClass(type, other)))) {
                stepwise.put(type.name, type);
                if (type.methods.stream().noneMatch(method -> method.name.equals("<clinit>"))) {
                    MethodNode empty = new MethodNode(Opcodes.ACC_STATIC, "<clinit>", "()V", null, null);
                    empty.instructions.add(Code.of(Opcodes.RETURN));
                    type.methods.add(empty);
                }
            }
        }
    }

    private boolean extendsClass(ClassNode type, ClassNode other) {
        return !Code.has(other.access, Opcodes.ACC_INTERFACE) && hierarchy.isA(type.name, other.name);
    }

    void touch(MethodUnderRewrite at, AbstractInsnNode instruction) {
        String used = switch (instruction.getOpcode()) {
            case Opcodes.NEW -> ((TypeInsnNode) instruction).desc;
            case Opcodes.INVOKESTATIC -> ((MethodInsnNode) instruction).owner;
            case Opcodes.GETSTATIC, Opcodes.PUTSTATIC -> {
                FieldInsnNode field = (FieldInsnNode) instruction;
                yield hierarchy
                        .field(field.owner, field.name)
                        .map(declared -> declared.owner().name)
                        .orElse("");
            }
            default -> "";
        };
        if (used.equals(at.type().name) && Code.has(at.method().access, Opcodes.ACC_STATIC)) {
            return;
        }
        for (ClassNode type = stepwise.get(used); type != null; type = stepwise.get(type.superName)) {
            Site site = new Site(
                    at.operands().site(instruction).line(), ClassFiles.simpleName(type.name), Site.Origin.OTHER, "");
            InsnList touch = Code.of(
                    site(site, type.name), Code.push(type.name.equals(used) ? 1 : 0), hook("touchClass", "(IZ)V"));
            if (instruction.getOpcode() == Opcodes.NEW) {
                Frames.insertBeforeNew(at.method(), instruction, touch);
            } else {
                at.before(instruction, touch);
            }
        }
    }

    AbstractInsnNode site(Site site, String type) {
        int flags = stepwise.containsKey(type) ? 0 : ScheduleProtocol.SELF_CONTAINED;
        return table.push(site, new SiteTable.Info(type, "", "J", flags, table.key(type)));
    }
}
