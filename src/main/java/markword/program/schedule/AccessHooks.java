package markword.program.schedule;

import static markword.program.schedule.MethodUnderRewrite.hook;

import java.util.List;
import java.util.Optional;
import markword.probe.ScheduleProtocol;
import markword.program.rewrite.Code;
import markword.program.rewrite.Conversions;
import markword.program.rewrite.Hierarchy;
import markword.program.rewrite.Operands;
import markword.program.rewrite.Site;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;

/** Hooks before each read and write of a field or an element. */
record AccessHooks(MethodUnderRewrite at) {
    /** Of the loads and the stores of arrays, in the order of their opcodes. */
    private static final List<Type> ELEMENTS = List.of(
            Type.INT_TYPE,
            Type.LONG_TYPE,
            Type.FLOAT_TYPE,
            Type.DOUBLE_TYPE,
            Type.getObjectType(Code.OBJECT),
            Type.INT_TYPE,
            Type.INT_TYPE,
            Type.INT_TYPE);

    /** @param constructed whether {@code this} may be passed to a hook yet */
    void field(FieldInsnNode access, boolean constructed) {
        Optional<Hierarchy.DeclaredField> declared = at.hierarchy().field(access.owner, access.name);
        boolean isFinal = declared.filter(field -> field.is(Opcodes.ACC_FINAL)).isPresent();
        boolean isSynthetic =
                declared.filter(field -> field.is(Opcodes.ACC_SYNTHETIC)).isPresent();
        Type type = Type.getType(access.desc);
        if (access.getOpcode() <= Opcodes.PUTSTATIC
                && !isFinal
                && declared.filter(this::mayNeedInitialising).isPresent()) {
            at.before(
                    access,
                    new FieldInsnNode(Opcodes.GETSTATIC, access.owner, access.name, access.desc),
                    type.getSize() == 2 ? Opcodes.POP2 : Opcodes.POP);
        }
        switch (access.getOpcode()) {
            case Opcodes.GETSTATIC -> {
                if (declared.isPresent() && !isFinal) {
                    at.before(access, site(access, declared), hook("readStatic", "(I)V"));
                }
            }
            case Opcodes.GETFIELD -> {
                if (!(isFinal && isSynthetic)) {
                    at.before(access, Opcodes.DUP, site(access, declared), hook("read", "(OI)V"));
                }
            }
            case Opcodes.PUTSTATIC ->
                at.before(
                        access,
                        Code.store(type, at.spare()),
                        value(type),
                        site(access, declared),
                        hook("writeStatic", "(JOI)V"),
                        Code.load(type, at.spare()));
            default -> {
                if (constructed || !access.owner.equals(at.type().name)) {
                    at.before(
                            access,
                            Code.store(type, at.spare()),
                            Opcodes.DUP,
                            value(type),
                            site(access, declared),
                            hook("write", "(OJOI)V"),
                            Code.load(type, at.spare()));
                } else if (Code.isReference(type)) {
                    at.before(access, Opcodes.DUP, hook("captured", "(O)V"));
                }
            }
        }
    }

    /** The initialiser must have run before the hook, which notes the value. */
    private boolean mayNeedInitialising(Hierarchy.DeclaredField field) {
        return !field.owner().equals(at.type())
                && field.owner().methods.stream().anyMatch(method -> method.name.equals("<clinit>"));
    }

    void element(AbstractInsnNode access) {
        boolean writes = access.getOpcode() >= Opcodes.IASTORE;
        Operands.Operand array = at.operands().operand(access, writes ? 2 : 1);
        // What javac makes for a switch on an enum never changes.
        if (array.name().contains("$SwitchMap")) {
            return;
        }
        AbstractInsnNode site = at.table()
                .push(
                        at.operands().site(access, array),
                        new SiteTable.Info("", "", "", array.name().isEmpty() ? 0 : ScheduleProtocol.NAMED, 0));
        if (writes) {
            Type type = ELEMENTS.get(access.getOpcode() - Opcodes.IASTORE);
            at.before(
                    access,
                    Code.store(type, at.spare()),
                    Opcodes.DUP2,
                    value(type),
                    site,
                    hook("writeElement", "(OIJOI)V"),
                    Code.load(type, at.spare()));
        } else {
            at.before(access, Opcodes.DUP2, site, hook("readElement", "(OII)V"));
        }
    }

    private InsnList value(Type type) {
        return Code.isReference(type)
                ? Code.of(Opcodes.LCONST_0, Code.load(type, at.spare()))
                : Code.of(Code.load(type, at.spare()), Conversions.bits(type), Opcodes.ACONST_NULL);
    }

    private AbstractInsnNode site(FieldInsnNode access, Optional<Hierarchy.DeclaredField> declared) {
        int modifiers = declared.map(field -> field.field().access).orElse(0);
        int flags = (Code.has(modifiers, Opcodes.ACC_VOLATILE) ? ScheduleProtocol.VOLATILE : 0)
                | (Code.has(modifiers, Opcodes.ACC_FINAL) ? ScheduleProtocol.FINAL : 0)
                | (Code.has(modifiers, Opcodes.ACC_SYNTHETIC) ? 0 : ScheduleProtocol.NAMED);
        int key = at.table().key(declared.map(Hierarchy.DeclaredField::key).orElse(access.name));
        Site site = at.operands().site(access, at.operands().field(access, Operands.Operand.UNKNOWN));
        return at.table().push(site, new SiteTable.Info(access.owner, access.name, access.desc, flags, key));
    }
}
