package markword.program.schedule;

import static markword.program.schedule.MethodUnderRewrite.hook;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import markword.probe.ScheduleProtocol;
import markword.program.rewrite.Code;
import markword.program.rewrite.Conversions;
import markword.program.rewrite.Operands;
import markword.program.schedule.input.PrintCalls;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Hooks round each call that leaves the program's own code, and may touch something that can change. */
final class CallHooks {
    private static final String BUILDER = "java/lang/StringBuilder";
    private static final Pattern IMMUTABLE = Pattern.compile(
            "java/lang/(String|Class)|java/math/Big\\w+|java/time/Duration|java/util/concurrent/TimeUnit");
    private static final Pattern FORMATS =
            Pattern.compile("java/(io/PrintStream|lang/String)\\.(printf|format|formatted)|.*/LogHooks\\.line");
    private static final Set<String> STATELESS_PARENTS = Set.of(Code.OBJECT, "java/lang/Record", "java/lang/Enum");
    private static final Set<String> HARMLESS =
            Set.of("getClass", "requireNonNull", "ordinal", "name", "desiredAssertionStatus");

    private final MethodUnderRewrite at;

    /** The calls on a StringBuilder that is only there to join strings, and that no variable ever refers to. */
    private final Set<AbstractInsnNode> joiningStrings = new HashSet<>();

    CallHooks(MethodUnderRewrite at) {
        this.at = at;
        Set<AbstractInsnNode> kept = new HashSet<>();
        Map<AbstractInsnNode, AbstractInsnNode> constructors = new HashMap<>();
        for (AbstractInsnNode instruction : at.method().instructions) {
            if (instruction.getOpcode() >= Opcodes.DUP
                    && instruction.getOpcode() <= Opcodes.DUP_X2
                    && instruction.getPrevious().getOpcode() != Opcodes.NEW) {
                at.operands().producer(instruction, 0).ifPresent(kept::add);
            } else if (instruction instanceof MethodInsnNode call
                    && call.owner.equals(BUILDER)
                    && call.name.equals("<init>")) {
                receiver(call).ifPresent(made -> constructors.put(made, call));
            } else if (instruction instanceof MethodInsnNode call
                    && call.owner.equals(BUILDER)
                    && call.name.equals("toString")) {
                List<AbstractInsnNode> chain = new ArrayList<>(List.of(call));
                AbstractInsnNode link = receiver(call).orElse(call);
                for (;
                        link instanceof MethodInsnNode append
                                && append.name.equals("append")
                                && append.owner.equals(BUILDER);
                        link = receiver(append).orElse(call)) {
                    chain.add(link);
                }
                if (constructors.containsKey(link)
                        && !kept.contains(link)
                        && Collections.disjoint(kept, chain.subList(1, chain.size()))) {
                    joiningStrings.addAll(chain);
                    joiningStrings.add(constructors.get(link));
                }
            }
        }
    }

    private Optional<AbstractInsnNode> receiver(MethodInsnNode call) {
        return at.operands().producer(call, Type.getArgumentTypes(call.desc).length);
    }

    void add(MethodInsnNode call) {
        boolean constructs = call.name.equals("<init>");
        boolean ownConstructor = constructs && at.hierarchy().isOwn(call.owner);
        if (ownConstructor
                || at.hierarchy().method(call.owner, call.name, call.desc).isPresent()
                || ThreadCalls.redirect(at, call)) {
            return;
        }
        if (call.owner.equals(ScheduleProtocol.INPUT_HOOKS)
                || call.owner.endsWith("/supplied/SneakyThrows")
                || (constructs && call.owner.equals(ScheduleProtocol.CHOSEN_RANDOM))) {
            return;
        }
        if (PrintCalls.isOfLogging(call)) {
            at.before(call, hook("mute", "()V"));
            at.after(call, hook("unmute", "()V"));
            return;
        }
        if (call.name.equals("printStackTrace") && call.getOpcode() == Opcodes.INVOKEVIRTUAL) {
            at.before(
                    call,
                    call.desc.equals("()V") ? Code.of(Opcodes.DUP) : Code.of(Opcodes.DUP2, Opcodes.POP),
                    at.site(call),
                    Code.call(ScheduleProtocol.LOG_HOOKS, "printingTrace", "(OI)V"));
        }
        boolean superHash = call.getOpcode() == Opcodes.INVOKESPECIAL
                && call.owner.equals(Code.OBJECT)
                && call.name.equals("hashCode");
        if (superHash || (call.owner.equals("java/lang/System") && call.name.equals("identityHashCode"))) {
            at.before(call, Opcodes.DUP);
            at.after(call, Opcodes.SWAP, Code.push(1), hook("hashed", "(IOZ)I"));
        } else if (constructs && STATELESS_PARENTS.contains(call.owner)) {
            at.after(call, constructed(call), at.site(call), hook("made", "(OI)V"));
        } else if (call.name.equals("clone")
                && at.operands().operand(call, 0).name().endsWith("$VALUES")) {
            at.after(call, Opcodes.DUP, at.site(call), hook("made", "(OI)V"));
        } else if (!isHarmless(call)) {
            surround(call, constructs);
        }
    }

    /** What javac makes for a record's toString, equals and hashCode. */
    void add(InvokeDynamicInsnNode call) {
        if (call.bsm.getOwner().equals("java/lang/runtime/ObjectMethods")) {
            Type[] operands = Type.getArgumentTypes(call.desc);
            String descriptor = Type.getMethodDescriptor(
                    Type.getReturnType(call.desc), Arrays.copyOfRange(operands, 1, operands.length));
            SiteTable.Info info =
                    new SiteTable.Info("java/lang/Record", call.name, descriptor, ScheduleProtocol.HAS_RECEIVER, 0);
            begin(call, operands, at.table().push(at.operands().site(call), info));
            end(call, result(Type.getReturnType(call.desc)));
        }
    }

    private boolean isHarmless(MethodInsnNode call) {
        boolean plainArguments = Stream.of(Type.getArgumentTypes(call.desc)).allMatch(CallHooks::isImmutable);
        if (joiningStrings.contains(call)) {
            return plainArguments;
        }
        boolean ofTheJdk = call.owner.startsWith("java/");
        boolean onAnEnum = at.hierarchy().foreignAncestor(call.owner).equals("java/lang/Enum");
        if ((HARMLESS.contains(call.name)
                        && (onAnEnum || call.owner.matches("java/(lang/(Object|Class)|util/Objects)")))
                || (onAnEnum && call.name.equals("valueOf"))) {
            return true;
        }
        boolean plainReceiver = call.getOpcode() == Opcodes.INVOKESTATIC || isImmutable(Type.getObjectType(call.owner));
        return ofTheJdk
                && !call.owner.equals(Code.THREAD)
                && plainArguments
                && plainReceiver
                && isImmutable(Type.getReturnType(call.desc));
    }

    private static boolean isImmutable(Type type) {
        return !Code.isReference(type)
                || Conversions.isBox(type.getInternalName())
                || IMMUTABLE.matcher(type.getInternalName()).matches();
    }

    private void surround(MethodInsnNode call, boolean constructs) {
        boolean hasReceiver = call.getOpcode() != Opcodes.INVOKESTATIC && !constructs && !joiningStrings.contains(call);
        List<Type> operands = new ArrayList<>(List.of(Type.getArgumentTypes(call.desc)));
        Operands.Operand subject =
                hasReceiver ? at.operands().operand(call, operands.size()) : Operands.Operand.UNKNOWN;
        if (hasReceiver) {
            operands.add(0, Type.getObjectType(call.owner));
        }
        String owner = at.hierarchy().foreignAncestor(call.owner);
        boolean inLibrary = !owner.matches("(java/|\\[|markword/probe/).*");
        int flags = (hasReceiver ? ScheduleProtocol.HAS_RECEIVER : 0) | (inLibrary ? ScheduleProtocol.IN_LIBRARY : 0);
        flags |= joiningStrings.contains(call) ? ScheduleProtocol.JOINS_STRINGS : 0;
        flags |= FORMATS.matcher(owner + "." + call.name).matches() ? ScheduleProtocol.FORMATS : 0;
        boolean dropped =
                call.getNext().getOpcode() == Opcodes.POP || call.getNext().getOpcode() == Opcodes.POP2;
        flags |= dropped && !call.desc.endsWith("V") ? ScheduleProtocol.RESULT_DROPPED : 0;
        int site = at.table()
                .add(at.operands().site(call, subject), new SiteTable.Info(owner, call.name, call.desc, flags, 0));
        begin(call, operands.toArray(Type[]::new), Code.push(site));
        if (constructs || joiningStrings.contains(call)) {
            end(call, joiningStrings.contains(call) ? Code.of(Opcodes.ACONST_NULL) : Code.of(constructed(call)));
            return;
        }
        boolean hashes = hasReceiver && (call.name + call.desc).equals("hashCode()I");
        end(
                call,
                Code.of(
                        hashes
                                ? Code.of(Code.loadObject(at.spare() + 1), Code.push(0), hook("hashed", "(IOZ)I"))
                                : Code.of(),
                        result(Type.getReturnType(call.desc))));
        if (owner.matches("java/util/concurrent/locks/.*Condition(Object)?")
                && (call.name + call.desc).equals("await()V")) {
            at.before(call, Code.push(site), ThreadCalls.hookFor(call, "awaitCondition"));
            at.method().instructions.remove(call);
        }
    }

    private AbstractInsnNode constructed(MethodInsnNode call) {
        return call.equals(at.superCall()) ? Code.loadObject(0) : new InsnNode(Opcodes.DUP);
    }

    private static InsnList result(Type type) {
        return type.getSort() == Type.VOID
                ? Code.of(Opcodes.ACONST_NULL)
                : Code.of(type.getSize() == 2 ? Opcodes.DUP2 : Opcodes.DUP, Conversions.box(type));
    }

    private void begin(AbstractInsnNode call, Type[] operands, AbstractInsnNode site) {
        int first = at.spare() + 1;
        InsnList array = Code.of(Code.push(operands.length), new TypeInsnNode(Opcodes.ANEWARRAY, Code.OBJECT));
        for (int i = 0, local = first; i < operands.length; local += operands[i++].getSize()) {
            array.add(Code.of(
                    Opcodes.DUP,
                    Code.push(i),
                    Code.load(operands[i], local),
                    Conversions.box(operands[i]),
                    Opcodes.AASTORE));
        }
        at.before(
                call,
                Code.spill(operands, first),
                array,
                site,
                hook("calling", "([OI)I"),
                Code.store(Type.INT_TYPE, at.spare()),
                Code.reload(operands, first));
    }

    private void end(AbstractInsnNode call, InsnList result) {
        at.after(call, result, Code.load(Type.INT_TYPE, at.spare()), hook("called", "(OI)V"));
    }
}
