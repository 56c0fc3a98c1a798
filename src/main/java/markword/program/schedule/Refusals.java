package markword.program.schedule;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import markword.program.JavaSource;
import markword.program.SourceLine;
import markword.program.rewrite.Code;
import markword.program.rewrite.Hierarchy;
import markword.text.Message;
import markword.text.Named;
import markword.text.Spelling;
import markword.text.TextFamily;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** What a program may not use if it is to be stepped or searched. Anything that is not known to be harmless is refused. */
final class Refusals {
    enum Reason implements Named {
        REFLECTION,
        FILES,
        NETWORK,
        PROCESSES,
        INPUT,
        GLOBAL_STATE,
        UNKNOWN
    }

    private static final TextFamily<Reason> REASONS = TextFamily.of("refusal.%s", Reason.values());

    /** Of {@code owner.name(descriptor)}. The first that matches decides. */
    private static final List<Map.Entry<Pattern, Optional<Reason>>> RULES = List.of(
            allow("java/[\\w/$]*(Exception|Error)\\..*"),
            allow("java/lang/Class\\.(getName|getSimpleName|desiredAssertionStatus|isInstance|cast|toString)\\(.*"),
            allow(
                    "java/lang/System\\.(out|err|exit|arraycopy|identityHashCode|lineSeparator|gc|getProperty|getenv)\\b.*"),
            allow("java/lang/Runtime\\.(getRuntime|availableProcessors)\\(.*"),
            allow(
                    "java/security/SecureRandom\\..*|java/util/logging/(?!FileHandler|SocketHandler).*|java/lang/System(\\$Logger|\\.getLogger).*"),
            allow("java/lang/IO\\.print.*"),
            refuse(
                    Reason.REFLECTION,
                    "java/lang/(reflect|invoke|management|ref)/.*|java/lang/(Class|ClassLoader|StackWalker)\\..*"
                            + "|(sun|jdk/internal|org/openjdk/jol)/.*|java/util/(WeakHashMap|ServiceLoader)\\..*"),
            refuse(Reason.PROCESSES, "java/lang/Process\\w*\\..*|java/lang/Runtime\\.exec.*"),
            refuse(Reason.NETWORK, "javax?/(net|rmi|sql|naming)/.*"),
            refuse(Reason.INPUT, "java/lang/System\\.(in|console)\\b.*|java/lang/IO\\..*|java/io/Console\\..*"),
            refuse(
                    Reason.FILES,
                    "java/nio/(file|channels)/.*|java/io/(File\\w*|RandomAccessFile)\\..*|java/util/(logging|prefs|zip|jar)/.*"
                            + "|java/(io/Print(Stream|Writer)|util/Formatter)\\.<init>\\(Ljava/(lang/String|io/File);.*"),
            refuse(Reason.GLOBAL_STATE, "java/lang/(System|Runtime)\\..*|java/.*\\.setDefault\\(.*"),
            allow(
                    "java/lang/Thread\\.(<init>|start|run|sleep|isAlive|getState|interrupt|isInterrupted|interrupted|holdsLock|activeCount|threadId|getId"
                            + "|currentThread|yield|onSpinWait|[gs]etName|[gs]etPriority|setDaemon|isDaemon|isVirtual|toString|hashCode|equals|getClass"
                            + "|wait|notify|notifyAll|join|of\\w+|startVirtualThread|[gs]et(Default)?UncaughtExceptionHandler)\\(.*|java/lang/Thread\\.\\w+_PRIORITY.*"),
            refuse(
                    Reason.UNKNOWN,
                    "java/lang/(Thread|ThreadGroup|ScopedValue.*)\\..*|java/util/concurrent/Structured.*|java/io/(Piped|Object)\\w+\\..*"),
            allow(
                    "java/(lang|util|io|nio|math|text|time)/([\\w$]+|(function|stream|regex|random|charset|format|temporal|concurrent(/atomic|/locks)?)/[\\w$]+)\\..*"),
            refuse(Reason.UNKNOWN, "(javax?|jdk|com/sun)/.*"));

    private static final Map<String, Optional<Reason>> KNOWN = new ConcurrentHashMap<>();

    private Refusals() {}

    private static Map.Entry<Pattern, Optional<Reason>> allow(String members) {
        return Map.entry(Pattern.compile(members), Optional.empty());
    }

    private static Map.Entry<Pattern, Optional<Reason>> refuse(Reason reason, String members) {
        return Map.entry(Pattern.compile(members), Optional.of(reason));
    }

    /** Puts a hook that ends the run before an instruction, if that cannot be controlled. Code that is never reached is no obstacle. */
    static boolean add(MethodUnderRewrite at, AbstractInsnNode instruction, JavaSource source) {
        Optional<Message> why = member(instruction, at.hierarchy())
                .flatMap(member -> KNOWN.computeIfAbsent(member, Refusals::reason)
                        .map(reason -> REASONS.of(reason, spelt(member))))
                .or(() -> instruction.equals(at.superCall()) ? overridden(at) : Optional.empty());
        if (why.isPresent() && at.operands().file().source().text().isEmpty()) {
            // A library is not the user's to change, so it is let run.
            at.before(
                    instruction,
                    at.site(instruction),
                    Code.push(at.type().name.replace('/', '.')),
                    MethodUnderRewrite.hook("uncontrolled", "(ILjava/lang/String;)V"));
            return false;
        }
        why.ifPresent(reason -> {
            SourceLine line = at.operands().site(instruction).line();
            at.table()
                    .refusals
                    .putIfAbsent(
                            line,
                            Message.of("refusal.try-watch", reason, Spelling.quoted(source.name()))
                                    .at(line.file().source().name(), Math.max(1, line.number())));
            at.before(instruction, at.site(instruction), MethodUnderRewrite.hook("refused", "(I)V"));
        });
        return why.isPresent();
    }

    /** The scheduler stands in for these methods of a thread, and would pass an override by. */
    private static Optional<Message> overridden(MethodUnderRewrite at) {
        return at.type().methods.stream()
                .filter(method -> Set.of("interrupt()V", "isInterrupted()Z").contains(method.name + method.desc)
                        && at.hierarchy().isA(at.type().name, Code.THREAD))
                .findFirst()
                .map(method -> REASONS.of(Reason.UNKNOWN, method.name + "()"));
    }

    private static Optional<String> member(AbstractInsnNode instruction, Hierarchy hierarchy) {
        if (instruction instanceof MethodInsnNode call
                && hierarchy.method(call.owner, call.name, call.desc).isEmpty()) {
            return Optional.of(hierarchy.foreignAncestor(call.owner) + "." + call.name + call.desc);
        }
        if (instruction instanceof FieldInsnNode field && !hierarchy.isOwn(field.owner)) {
            return Optional.of(field.owner + "." + field.name);
        }
        return Optional.empty();
    }

    private static Optional<Reason> reason(String member) {
        return RULES.stream()
                .filter(rule -> rule.getKey().matcher(member).matches())
                .findFirst()
                .flatMap(Map.Entry::getValue);
    }

    private static String spelt(String member) {
        String plain = member.replaceFirst("\\(.*", "").replaceFirst(".*/", "").replace('$', '.');
        return plain.endsWith(".<init>") ? "new " + plain.replace(".<init>", "()") : plain;
    }
}
