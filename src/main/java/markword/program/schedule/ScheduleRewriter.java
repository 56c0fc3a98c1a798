package markword.program.schedule;

import static markword.program.schedule.MethodUnderRewrite.hook;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import markword.probe.Cells;
import markword.probe.Protocol;
import markword.probe.ScheduleProtocol;
import markword.program.Audit;
import markword.program.ClassFiles;
import markword.program.ClassPath;
import markword.program.Program;
import markword.program.SourceFile;
import markword.program.rewrite.Code;
import markword.program.rewrite.Frames;
import markword.program.rewrite.Hierarchy;
import markword.program.rewrite.Lambdas;
import markword.program.rewrite.MonitorHooks;
import markword.program.rewrite.Operands;
import markword.program.rewrite.Site;
import markword.program.rewrite.StoreHooks;
import markword.program.rewrite.SynchronizedMethods;
import markword.program.schedule.input.InputCalls;
import markword.program.schedule.input.InputFlow;
import markword.program.schedule.input.PrintCalls;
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

/** Puts a hook before everything that another thread could see. Stepping and searching use the same ones. */
final class ScheduleRewriter {
    /** A larger library stays as it is, and a call into it is a doubt. */
    private static final int MOST_CLASSES = 1_000;

    final SiteTable table;

    /** The order that gives a child the program. */
    final Cells.Builder load;

    private final List<ClassNode> classes;
    private final ProgramFacts facts;
    private final InitialiserHooks initialisers;
    private final Map<MethodNode, EndlessLoops> endless = new HashMap<>();
    private final Hierarchy hierarchy;
    private final Program program;
    private final boolean realMonitors;
    private final @Nullable Audit audit;

    /** @param expected what each run that finishes must print, or "" */
    ScheduleRewriter(Program compiled, boolean realMonitors, String expected) {
        this.realMonitors = realMonitors;
        Program whole = ClassPath.withLibraries(compiled, MOST_CLASSES);
        program = compiled.libraries().isEmpty() || whole.classes().stream().allMatch(Frames::arePresent)
                ? whole
                : compiled;
        table = new SiteTable(program);
        audit = program.audit();
        List<ClassNode> written = program.classes();
        ClassNode main = program.mainClass(written);
        classes = Lambdas.expand(written);
        hierarchy = new Hierarchy(classes);

        classes.forEach(type ->
                SynchronizedMethods.expand(type, program.fileOf(type.name).source()));
        forEachCall(PrintCalls::divert);
        forEachCall(InputCalls::dropSeedFromTheClock);
        InputFlow inputs = new InputFlow(classes, hierarchy, program);
        divertInputs(inputs);
        // A repair that never ends has not done the work.
        classes.stream()
                .filter(type -> audit == null)
                .flatMap(type -> type.methods.stream())
                .forEach(method -> endless.put(method, new EndlessLoops(method)));
        endless.values().removeIf(loops -> !loops.exist());
        facts = new ProgramFacts(classes, main, hierarchy);
        initialisers = new InitialiserHooks(classes, facts, hierarchy, table);
        for (ClassNode type : classes) {
            type.methods.stream()
                    .filter(method -> method.instructions.size() > 0)
                    .forEach(method -> rewrite(type, method));
        }
        classes.forEach(ScheduleRewriter::addStableHash);
        load = Cells.of(ScheduleProtocol.LOAD)
                .put(ClassFiles.binaryName(main))
                .put(facts.flags()
                        | inputs.flags()
                        | (endless.isEmpty() ? 0 : ScheduleProtocol.ENDLESS_LOOPS)
                        | (realMonitors ? ScheduleProtocol.REAL_MONITORS : 0)
                        | (audit == null ? 0 : ScheduleProtocol.AUDITED))
                .put(expected)
                .put(classes.size());
        classes.forEach(type -> load.put(ClassFiles.binaryName(type)).put(ClassFiles.write(type)));
        table.writeTo(load);
        program.libraries().forEach(library -> load.put(library.toString()));
    }

    /** Each may be changed or taken out. */
    private void forEachCall(BiConsumer<MethodNode, MethodInsnNode> action) {
        for (ClassNode type : classes) {
            for (MethodNode method : type.methods) {
                for (AbstractInsnNode instruction : method.instructions.toArray()) {
                    if (instruction instanceof MethodInsnNode call) {
                        action.accept(method, call);
                    }
                }
            }
        }
    }

    private void divertInputs(InputFlow inputs) {
        Set<String> called = new HashSet<>();
        forEachCall((method, call) -> called.add(call.name));
        forEachCall((method, call) -> {
            inputs.decisionFrom(call).ifPresent(line -> {
                method.instructions.insert(
                        call,
                        Code.of(
                                table.sites.push(new Site(line, "", Site.Origin.OTHER, "")),
                                Code.call(ScheduleProtocol.INPUT_HOOKS, "decides", "(I)V")));
                method.maxStack++;
            });
            InputCalls.divert(method, call, called.contains("setSeed"));
        });
    }

    private void rewrite(ClassNode type, MethodNode method) {
        boolean counted = audit != null && audit.counts(method);
        SourceFile file = program.fileOf(type.name);
        table.outline.begin(method, file);
        Operands operands = new Operands(type, method, hierarchy, file);
        AbstractInsnNode[] original = method.instructions.toArray();
        EndlessLoops loops = endless.get(method);
        int number = table.sites.count();
        AbstractInsnNode rethrow = !method.name.startsWith("<") && (loops != null || facts.isCalledFromOutside(method))
                ? Handlers.catchEverything(method)
                : null;
        List<LabelNode> handlers = method.tryCatchBlocks.stream()
                .map(range -> range.handler)
                .distinct()
                .filter(handler -> !MonitorHooks.unlocks(handler))
                .toList();
        Handlers.stopCoveringThemselves(method, handlers);
        new LoopHooks(method, file, table.sites).add(!endless.isEmpty());
        int depth = method.tryCatchBlocks.isEmpty() ? Protocol.NONE : Frames.addLocal(method, Opcodes.INTEGER);
        AbstractInsnNode superCall = superCall(method, original, operands);
        MethodUnderRewrite at =
                new MethodUnderRewrite(type, method, operands, hierarchy, table, depth, method.maxLocals, superCall);
        CallHooks calls = new CallHooks(at);
        if (loops != null) {
            Stream.concat(Stream.of(original), Stream.ofNullable(rethrow))
                    .forEach(instruction -> loops.addHook(at, instruction, number, instruction.equals(rethrow)));
        }
        boolean constructed = superCall == null;
        for (AbstractInsnNode instruction : original) {
            if (Refusals.add(at, instruction, program.source())) {
                constructed |= instruction.equals(superCall);
                continue;
            }
            initialisers.touch(at, instruction);
            if (instruction instanceof MethodInsnNode call) {
                outline(at, call);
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
            method.instructions.insert(Code.of(
                    initialisers.site(operands.site(original[0]), type.name), hook("beginInitialiser", "(I)V")));
        }
        if (!realMonitors) {
            dropRealMonitors(method, original);
        }
    }

    /** The ledger alone keeps threads out. */
    private static void dropRealMonitors(MethodNode method, AbstractInsnNode[] original) {
        for (AbstractInsnNode instruction : original) {
            if (instruction.getOpcode() == Opcodes.MONITORENTER || instruction.getOpcode() == Opcodes.MONITOREXIT) {
                method.instructions.set(instruction, new InsnNode(Opcodes.POP));
            }
        }
    }

    private void outline(MethodUnderRewrite at, MethodInsnNode call) {
        if (realMonitors && hierarchy.isOwn(call.owner) && !call.name.equals("<init>")) {
            at.before(
                    call,
                    Code.push(table.outline.add(call, at.operands().site(call).line())),
                    hook("callingOwn", "(I)V"));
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
        } else if (opcode == Opcodes.IF_ACMPEQ || opcode == Opcodes.IF_ACMPNE) {
            at.before(instruction, Opcodes.DUP2, hook("comparing", "(OO)V"));
        } else if (opcode == Opcodes.ATHROW) {
            at.before(instruction, Opcodes.DUP, hook("throwing", "(Ljava/lang/Throwable;)V"));
        } else if (opcode == Opcodes.ASTORE) {
            new StoreHooks(ScheduleProtocol.HOOKS, table.sites, type -> true, true)
                    .add(method, at.operands(), instruction);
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

    /** Object's own {@code toString} has no hooks, and would print a hash that differs from one run to the next. */
    private static void addStableHash(ClassNode type) {
        boolean inherits = type.methods.stream().noneMatch(method -> (method.name + method.desc).equals("hashCode()I"));
        if (inherits && type.superName.equals(Code.OBJECT) && !Code.has(type.access, Opcodes.ACC_INTERFACE)) {
            MethodNode hash = new MethodNode(Opcodes.ACC_PUBLIC, "hashCode", "()I", null, null);
            hash.instructions.add(Code.of(Code.loadObject(0), hook("identityHash", "(O)I"), Opcodes.IRETURN));
            type.methods.add(hash);
        }
    }
}
