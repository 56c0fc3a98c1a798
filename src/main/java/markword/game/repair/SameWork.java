package markword.game.repair;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import markword.probe.ScheduleProtocol;
import markword.program.ClassFiles;
import markword.program.Program;
import markword.program.rewrite.Code;
import markword.program.schedule.HuntResult;
import markword.story.Step;
import markword.text.Message;
import markword.text.Spelling;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Whether a repair that never fails still does what the original did. The standard is the runs that
 * finish without a failure, of a right patch or else of the original. A repair that can come to none of their results does other work. One that can also come to
 * further results may be right, since the bug may have cut those runs short: then the chapter's own checks decide.
 */
public final class SameWork {
    private static final Set<String> NOTHING = Set.of("");

    /** @param always whether every run of the repair differs from every good run of the original */
    private record Difference(Message how, boolean always) {}

    private final Step.Repair repair;
    private final List<ClassNode> original;
    private final List<ClassNode> repaired;

    /** The original's code that the player cannot change. */
    private final List<AbstractInsnNode> fixed;

    SameWork(Step.Repair repair, Program original, Program repaired) {
        this.repair = repair;
        this.original = original.classes();
        this.repaired = repaired.classes();
        fixed = code(method -> true).filter(repair.program().audit()::isFixed).toList();
    }

    public static String lastLine(String output) {
        return output.strip().lines().reduce("", (earlier, later) -> later).strip();
    }

    /** A new class or field with the name of a class that main uses, such as {@code Thread}, changes what main does. */
    Optional<Message> hiddenClass() {
        Set<String> used = fixed.stream()
                .flatMap(SameWork::owner)
                .map(ClassFiles::simpleName)
                .collect(Collectors.toSet());
        used.removeAll(names(original));
        return names(repaired).stream()
                .filter(used::contains)
                .findFirst()
                .map(name -> Message.of("repair.hides", name));
    }

    /** @param results under main, and then under each trial */
    Optional<Judgement> objection(HuntResult standard, List<HuntResult> results) {
        HuntResult own = results.get(0);
        Optional<Message> certain = results.stream()
                .filter(result -> result.work().containsKey(ScheduleProtocol.WORK_EXIT)
                        && !standard.work().containsKey(ScheduleProtocol.WORK_EXIT))
                .findFirst()
                .map(result -> Message.of("repair.exits"))
                .or(() -> fewerThreads(standard, own))
                .or(() -> otherLastLine(own));
        if (certain.isPresent() || !standard.work().containsKey(ScheduleProtocol.WORK_LINES)) {
            return certain.map(Judgement.WorkUndone::new);
        }
        List<Difference> differences = Stream.of(
                        otherCalls(standard, own), otherFields(standard, own), fewerLines(standard, own))
                .flatMap(Function.identity())
                .toList();
        boolean hasOwnChecks = !repair.trials().isEmpty()
                || !repair.prints().isEmpty()
                || !repair.patches().isEmpty();
        return differences.stream()
                .filter(difference -> difference.always || !hasOwnChecks)
                .max(Comparator.comparing(Difference::always))
                .map(difference -> difference.always && standard.doubts().isEmpty()
                        ? new Judgement.WorkUndone(difference.how)
                        : new Judgement.NotProved(List.of(difference.how, Message.of("repair.no-standard"))));
    }

    private static Optional<Message> fewerThreads(HuntResult standard, HuntResult own) {
        int wanted = least(standard, ScheduleProtocol.WORK_THREADS);
        int seen = least(own, ScheduleProtocol.WORK_THREADS);
        return Optional.of(Message.of("repair.fewer-threads", seen, wanted)).filter(unused -> seen < wanted);
    }

    private Optional<Message> otherLastLine(HuntResult own) {
        return own.outputs().stream()
                .map(SameWork::lastLine)
                .filter(line -> !repair.prints().isEmpty() && !repair.prints().contains(line))
                .findFirst()
                .map(line -> Message.of(
                        "repair.prints", Spelling.brief(line), repair.prints().get(0)));
    }

    private static Stream<Difference> otherCalls(HuntResult standard, HuntResult own) {
        return standard.work().keySet().stream()
                .filter(measure -> measure.endsWith("()"))
                .flatMap(method -> {
                    Set<String> wanted = values(standard, method);
                    return difference(
                            values(own, method),
                            wanted::contains,
                            seen -> Message.of("repair.calls", method, orZero(seen), orZero(Collections.max(wanted))));
                });
    }

    private Stream<Difference> otherFields(HuntResult standard, HuntResult own) {
        return results().stream().flatMap(field -> {
            Set<String> wanted = values(standard, field);
            return difference(
                    values(own, field),
                    seen -> wanted.stream().anyMatch(good -> includes(seen, good)),
                    seen -> Message.of(
                            "repair.field",
                            field.replaceFirst(".*\\.", ""),
                            each(orZero(seen)),
                            each(Collections.max(wanted))));
        });
    }

    /** A repair may make more objects of a class than the original does. A field that was never written is zero. */
    private static boolean includes(String seen, String good) {
        return good.isEmpty() || (seen.isEmpty() ? List.of("0", "0.0", "false") : each(seen)).containsAll(each(good));
    }

    private static Stream<Difference> fewerLines(HuntResult standard, HuntResult own) {
        int wanted = least(standard, ScheduleProtocol.WORK_LINES);
        return difference(
                values(own, ScheduleProtocol.WORK_LINES),
                seen -> Integer.parseInt(orZero(seen)) >= wanted,
                seen -> Message.of("repair.fewer-lines", orZero(seen), wanted));
    }

    private static Stream<Difference> difference(
            Set<String> seen, Predicate<String> isGood, Function<String, Message> how) {
        return seen.stream()
                .filter(isGood.negate())
                .limit(1)
                .map(bad -> new Difference(how.apply(bad), seen.stream().noneMatch(isGood)));
    }

    /**
     * The fields that hold results: those that both versions have, and that are no mere settings. Where trials say what
     * the marked part is for, the fields that only it uses are its own business.
     */
    private Set<String> results() {
        Set<String> fields = new TreeSet<>();
        repaired.forEach(type -> type.fields.forEach(field -> fields.add(type.name + "." + field.name)));
        Set<String> changing = fields(
                code(method -> !method.name.startsWith("<")),
                access -> Code.isReference(Type.getType(access.desc))
                        || access.getOpcode() == Opcodes.PUTFIELD
                        || access.getOpcode() == Opcodes.PUTSTATIC);
        fields.retainAll(changing);
        if (!repair.trials().isEmpty()) {
            fields.retainAll(fields(fixed.stream(), access -> true));
        }
        return fields;
    }

    private Stream<AbstractInsnNode> code(Predicate<MethodNode> wanted) {
        return original.stream()
                .flatMap(type -> type.methods.stream())
                .filter(wanted)
                .flatMap(method -> Stream.of(method.instructions.toArray()))
                .filter(instruction -> instruction.getOpcode() >= 0);
    }

    private static Set<String> fields(Stream<AbstractInsnNode> code, Predicate<FieldInsnNode> wanted) {
        return code.flatMap(instruction -> instruction instanceof FieldInsnNode access && wanted.test(access)
                        ? Stream.of(access.owner + "." + access.name)
                        : Stream.empty())
                .collect(Collectors.toSet());
    }

    private static Stream<String> owner(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call
                && (call.getOpcode() == Opcodes.INVOKESTATIC || call.name.equals("<init>"))) {
            return Stream.of(call.owner);
        }
        return instruction instanceof FieldInsnNode access ? Stream.of(access.owner) : Stream.empty();
    }

    private static Set<String> names(List<ClassNode> classes) {
        Set<String> names = new TreeSet<>();
        for (ClassNode type : classes) {
            names.add(ClassFiles.simpleName(type.name));
            type.fields.forEach(field -> names.add(field.name));
        }
        return names;
    }

    private static Set<String> values(HuntResult result, String measure) {
        return result.work().getOrDefault(measure, NOTHING);
    }

    private static int least(HuntResult result, String measure) {
        return values(result, measure).stream()
                .mapToInt(value -> Integer.parseInt(orZero(value)))
                .min()
                .orElse(0);
    }

    private static List<String> each(String values) {
        return List.of(values.split(ScheduleProtocol.WORK_SEPARATOR));
    }

    private static String orZero(String value) {
        return value.isEmpty() ? "0" : value;
    }
}
