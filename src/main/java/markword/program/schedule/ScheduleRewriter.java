package markword.program.schedule;

import static markword.program.schedule.MethodUnderRewrite.hook;

import java.util.List;
import markword.probe.Protocol;
import markword.probe.ScheduleProtocol;
import markword.program.Audit;
import markword.program.ClassFiles;
import markword.program.JavaSource;
import markword.program.Program;
import markword.program.rewrite.Code;
import markword.program.rewrite.Frames;
import markword.program.rewrite.Hierarchy;
import markword.program.rewrite.Lambdas;
import markword.program.rewrite.MonitorHooks;
import markword.program.rewrite.Operands;
import markword.program.rewrite.Site;
import markword.program.rewrite.StoreHooks;
import markword.program.rewrite.SynchronizedMethods;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Puts a hook before everything that another thread could see. Stepping and searching use the same ones. */
final class ScheduleRewriter {
    final SiteTable table = new SiteTable();
    final List<ClassNode> classes;
    final ClassNode main;
    final ProgramFacts facts;
    private final Hierarchy hierarchy;
    private final JavaSource source;
    private final boolean realMonitors;
    private final @Nullable Audit audit;

    /** @throws UserError if the program cannot be controlled */
    ScheduleRewriter(Program program, boolean realMonitors) {
        this.realMonitors = realMonitors;
        source = program.source();
        audit = program.audit();
        List<ClassNode> written = program.classes();
        main = program.mainClass(written);
        classes = Lambdas.expand(written);
        hierarchy = new Hierarchy(classes);
        Refusals.check(classes, hierarchy, source);
        for (ClassNode type : classes) {
            SynchronizedMethods.expand(type, source);
            type.methods.forEach(
                    method -> method.instructions.forEach(instruction -> printToSystemOut(method, instruction)));
        }
        facts = new ProgramFacts(classes, main, hierarchy);
        for (ClassNode type : classes) {
            type.methods.stream()
                    .filter(method -> method.instructions.size() > 0)
                    .forEach(method -> rewrite(type, method));
        }
        classes.forEach(ScheduleRewriter::addStableHash);
        ThreadCalls.substitute(classes, hierarchy);
    }

    /** Java 25's {@code IO.println} is the same as {@code System.out.println}. */
    private static void printToSystemOut(MethodNode method, AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call && call.owner.equals("java/lang/IO")) {
            InsnList out =
                    Code.of(new FieldInsnNode(Opcodes.GETSTATIC, "java/lang/System", "out", "Ljava/io/PrintStream;"));
            method.instructions.insertBefore(call, call.desc.equals("()V") ? out : Code.of(out, Opcodes.SWAP));
            method.maxStack++;
            call.setOpcode(Opcodes.INVOKEVIRTUAL);
            call.owner = "java/io/PrintStream";
        }
    }

    private void rewrite(ClassNode type, MethodNode method) {
        boolean counted = audit != null && audit.counts(method);
        table.outline.begin(method);
        Operands operands = new Operands(type, method, hierarchy, source);
        AbstractInsnNode[] original = method.instructions.toArray();
        List<LabelNode> handlers = method.tryCatchBlocks.stream()
                .map(range -> range.handler)
                .distinct()
                .filter(handler -> !MonitorHooks.unlocks(handler))
                .toList();
        stopCoveringThemselves(method, handlers);
        new LoopHooks(method, table.sites).add();
        int depth = method.tryCatchBlocks.isEmpty() ? Protocol.NONE : Frames.addLocal(method, Opcodes.INTEGER);
        AbstractInsnNode superCall = superCall(method, original, operands);
        MethodUnderRewrite at =
                new MethodUnderRewrite(type, method, operands, hierarchy, table, depth, method.maxLocals, superCall);
        CallHooks calls = new CallHooks(at);
        boolean constructed = superCall == null;
        for (AbstractInsnNode instruction : original) {
            touchClass(at, instruction);
            if (instruction instanceof MethodInsnNode call) {
                if (realMonitors && hierarchy.isOwn(call.owner) && !call.name.equals("<init>")) {
                    at.before(call, Code.push(table.outline.add(call)), hook("callingOwn", "(I)V"));
                }
                calls.add(call);
            } else if (instruction instanceof InvokeDynamicInsnNode call) {
                calls.add(call);
            } else if (instruction instanceof FieldInsnNode access) {
                new AccessHooks(at).field(access, constructed);
            } else {
                other(at, instruction);
            }
            constructed |= instruction.equals(superCall);
        }
        for (LabelNode handler : handlers) {
            at.before(
                    Code.real(handler),
                    Opcodes.DUP,
                    Code.load(Type.INT_TYPE, depth),
                    hook("caught", "(Ljava/lang/Throwable;I)V"));
        }
        if (depth != Protocol.NONE) {
            method.instructions.insert(Code.of(hook("depth", "()I"), Code.store(Type.INT_TYPE, depth)));
        }
        if (counted) {
            method.instructions.insert(
                    Code.of(Code.push(method.name + "()"), hook("counted", "(Ljava/lang/String;)V")));
        }
        if (method.name.equals("<clinit>")) {
            method.instructions.insert(
                    Code.of(classSite(operands.site(original[0]), type.name), hook("beginInitialiser", "(I)V")));
        }
        for (AbstractInsnNode instruction : realMonitors ? new AbstractInsnNode[0] : original) {
            if (instruction.getOpcode() == Opcodes.MONITORENTER || instruction.getOpcode() == Opcodes.MONITOREXIT) {
                method.instructions.set(instruction, new InsnNode(Opcodes.POP));
            }
        }
    }

    private void other(MethodUnderRewrite at, AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        MethodNode method = at.method();
        if ((opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD)
                || (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE)) {
            new AccessHooks(at).element(instruction);
        } else if (opcode == Opcodes.NEWARRAY || opcode == Opcodes.ANEWARRAY || opcode == Opcodes.MULTIANEWARRAY) {
            at.after(instruction, Opcodes.DUP, at.site(instruction), hook("made", "(OI)V"));
        } else if (opcode == Opcodes.ATHROW && audit != null) {
            at.before(instruction, Opcodes.DUP, hook("throwing", "(Ljava/lang/Throwable;)V"));
        } else if (opcode == Opcodes.ASTORE) {
            new StoreHooks(ScheduleProtocol.HOOKS, table.sites, type -> true).add(method, at.operands(), instruction);
        } else if (opcode == Opcodes.MONITORENTER) {
            at.before(instruction, Opcodes.DUP, at.site(instruction, 0), hook("entering", "(OI)V"));
        } else if (opcode == Opcodes.MONITOREXIT) {
            InsnList before = Code.of(
                    Opcodes.DUP, Code.load(Type.INT_TYPE, at.depth()), at.site(instruction), hook("exiting", "(OII)V"));
            MonitorHooks.aroundExit(method, instruction, before, Code.of());
        } else if (opcode == Opcodes.RETURN && method.name.equals("<clinit>")) {
            at.before(instruction, hook("endInitialiser", "()V"));
        } else if (opcode >= Opcodes.IRETURN
                && opcode <= Opcodes.RETURN
                && !method.name.equals("<init>")
                && !Code.has(method.access, Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)) {
            at.before(
                    instruction,
                    opcode == Opcodes.ARETURN ? Opcodes.DUP : Opcodes.ACONST_NULL,
                    hook("returning", "(O)V"));
        }
    }

    /** Before an instruction that may be the first use of a class. */
    private void touchClass(MethodUnderRewrite at, AbstractInsnNode instruction) {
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
        for (ClassNode type : hierarchy.isOwn(used) ? classes : List.<ClassNode>of()) {
            boolean initialised = type.name.equals(used)
                    || (!Code.has(type.access, Opcodes.ACC_INTERFACE) && hierarchy.isA(used, type.name));
            if (initialised && facts.isInitialisedInAStep(type.name) && !type.equals(at.type())) {
                Site site = new Site(Code.line(instruction), ClassFiles.simpleName(type.name), Site.Origin.OTHER, "");
                InsnList touch = Code.of(classSite(site, type.name), hook("touchClass", "(I)V"));
                if (instruction.getOpcode() == Opcodes.NEW) {
                    Frames.insertBeforeNew(at.method(), instruction, touch);
                } else {
                    at.before(instruction, touch);
                }
            }
        }
    }

    private AbstractInsnNode classSite(Site site, String type) {
        int flags = facts.isInitialisedInAStep(type) ? 0 : ScheduleProtocol.SELF_CONTAINED;
        return table.push(site, new SiteTable.Info(type, "", "J", flags, table.key(type)));
    }

    private static @Nullable AbstractInsnNode superCall(
            MethodNode method, AbstractInsnNode[] instructions, Operands operands) {
        for (AbstractInsnNode instruction : method.name.equals("<init>") ? instructions : new AbstractInsnNode[0]) {
            if (instruction instanceof MethodInsnNode call
                    && call.name.equals("<init>")
                    && operands.producer(call, Type.getArgumentTypes(call.desc).length)
                            .filter(made -> made.getOpcode() == Opcodes.NEW)
                            .isEmpty()) {
                return call;
            }
        }
        return null;
    }

    /** javac lets a finally handler cover its own first instruction, where a hook could then fail for ever. */
    private static void stopCoveringThemselves(MethodNode method, List<LabelNode> handlers) {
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

    /** An identity hash would differ from one run to the next, and with it the order of a HashMap. */
    private static void addStableHash(ClassNode type) {
        boolean inherits = type.methods.stream().noneMatch(method -> (method.name + method.desc).equals("hashCode()I"));
        if (inherits && type.superName.equals(Code.OBJECT) && !Code.has(type.access, Opcodes.ACC_INTERFACE)) {
            MethodNode hash = new MethodNode(Opcodes.ACC_PUBLIC, "hashCode", "()I", null, null);
            hash.instructions.add(Code.of(Code.loadObject(0), hook("identityHash", "(O)I"), Opcodes.IRETURN));
            type.methods.add(hash);
        }
    }
}
