package markword.program.schedule.input;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import markword.program.rewrite.Code;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * What one call into the JDK does with the inputs that it is given. Unless it is known to print, sleep on, keep or merely
 * convert them, they decide something.
 *
 * @param given the taint of the receiver, if there is one, and of each argument
 */
record JdkFlow(InputFlow flow, MethodInsnNode call, String owner, int[] given) {
    enum Place {
        CONTAINERS,
        TEXTS
    }

    record Effect(int result, int decides) {}

    private static final Pattern PRINTS = Pattern.compile("java/io/PrintStream\\.(print\\w*|format|append)\\(.*");
    private static final Pattern SLEEPS =
            Pattern.compile(".*(/Thread|/TimeUnit)\\.sleep\\(.*|.*/LockSupport\\.parkNanos\\(.*");
    /** They give a value for any arguments, and change nothing. */
    private static final Pattern CONVERTS = Pattern.compile(
            "java/lang/String\\.(valueOf|format|formatted|concat|trim|strip|to\\w+Case|length|replace|join)\\(.*|.*\\.toString\\(.*"
                    + "|java/lang/(Integer|Long|Short|Byte|Double|Float|Character|Boolean|Number)\\.(valueOf\\(.\\)|\\w+Value\\(|to\\w+String\\(|sum\\(|max\\(|min\\().*"
                    + "|java/lang/Math\\.(abs|max|min|round|floor|ceil|sqrt|pow)\\(.*|java/util/Objects\\.requireNonNull\\(.*|java/util/concurrent/TimeUnit\\.(to\\w+|convert)\\(.*"
                    + "|java/time/(?!Clock).*\\.(get\\w+|to\\w+|of(Epoch)?(Millis?|Seconds?|Nanos)|between|until|format|atZone|plus\\w*|minus\\w*)\\(.*"
                    + "|java/util/Date\\.(<init>|getTime)\\(.*|java/util/\\w*Calendar\\.get.*|java/text/\\w+Format\\.format\\(.*|.*/LogHooks\\.line\\(.*");

    private static final Pattern BUILDS =
            Pattern.compile("java/lang/String(Builder|Buffer)\\.(append\\(|<init>\\([L)]|toString\\(|length\\().*");
    /** They keep their elements in the order given, and never look at one. */
    private static final Pattern KEEPS = Pattern.compile(
            "java/util/(concurrent/)?(?!Priority|Delay)\\w*(List|Queue|Deque|Vector|Stack|Collection|Iterator|Future|FutureTask|Callable|Executor|ExecutorService|Exchanger)\\."
                    + "(<init>|add\\w*|offer\\w*|put\\w*|push|pop|poll\\w*|take\\w*|peek\\w*|get\\w*|remove(?!\\(L)(First|Last)?|size|isEmpty|clear|remainingCapacity|iterator|hasNext|next"
                    + "|transfer|exchange|submit|execute|invokeAll|shutdown\\w*|awaitTermination|is\\w+|cancel|join|toString)\\(.*");

    private static final Pattern MAY_LOOK_INSIDE = Pattern.compile(
            "java/lang/(Object\\.(equals|hashCode)|Iterable\\.forEach).*|java/util/(?!concurrent/(locks/|atomic/|TimeUnit|Semaphore|CountDownLatch|CyclicBarrier|Executors)|logging/|\\w*Calendar|Date|UUID|Objects\\.req|[\\w/]*Random).*");
    private static final Pattern DRAWS =
            Pattern.compile("java/[\\w/]*Random(Generator)?\\.(next\\w*|ints|longs|doubles)\\(.*");
    private static final Pattern UNBOUNDED = Pattern.compile(".*\\.(nextGaussian|nanoTime|next(Int|Long)\\(\\)).*");

    /** Stands for the elements of every array that an instruction such as {@code iaload} reads. */
    static Object elements(int load) {
        return load;
    }

    /** What an object's text may have in it. */
    static int inWords(InputFlow flow) {
        return flow.at(Place.CONTAINERS) | flow.at(Place.TEXTS);
    }

    /** @param fresh the receiver's maker, if no variable refers to it */
    Effect effect(@Nullable AbstractInsnNode fresh) {
        String member = owner + "." + call.name + call.desc;
        int all = operands(type -> true);
        int source = InputCalls.source(call) & ~Taint.RANDOM;
        boolean draws = DRAWS.matcher(member).matches() || call.name.equals("random") || call.name.equals("randomUUID");
        if (source != 0 || (draws && flow.hasRandom())) {
            // The only operand of `new Date()` is the date itself.
            int arguments = call.name.equals("<init>") ? 0 : all;
            return produce(source == 0 ? Taint.RANDOM : source, member, arguments, fresh);
        } else if (call.desc.matches("\\(.*Random(Generator)?;.*\\).*") || call.name.equals("shuffle")) {
            return new Effect(0, all | (flow.hasRandom() ? Taint.RANDOM : 0));
        }
        int words = all | (takesAnObject() ? inWords(flow) : 0);
        if (PRINTS.matcher(member).matches()) {
            flow.prints(words);
            return new Effect(0, 0);
        } else if (SLEEPS.matcher(member).matches()) {
            return new Effect(0, owner.equals(Code.THREAD) && (all & Taint.NEGATIVE) != 0 ? all : 0);
        } else if (BUILDS.matcher(member).matches()) {
            flow.add(fresh == null ? Place.TEXTS : fresh, words);
            return new Effect(words | (fresh == null ? flow.at(Place.TEXTS) : 0), 0);
        } else if (CONVERTS.matcher(member).matches()) {
            return convert(call.name.equals("abs") ? all & ~Taint.NEGATIVE : words, fresh);
        } else if (KEEPS.matcher(member).matches()) {
            flow.add(Place.CONTAINERS, operands(type -> type.getInternalName().equals(Code.OBJECT)));
            boolean givesAnElement = call.desc.endsWith(")L" + Code.OBJECT + ";");
            return new Effect(
                    givesAnElement ? flow.at(Place.CONTAINERS) : 0,
                    operands(type -> !type.getInternalName().equals(Code.OBJECT)));
        }
        boolean builder = owner.startsWith("java/lang/StringB") || owner.endsWith("/CharSequence");
        return new Effect(
                0,
                all
                        | (MAY_LOOK_INSIDE.matcher(member).matches() ? flow.at(Place.CONTAINERS) : 0)
                        | (builder && fresh == null ? flow.at(Place.TEXTS) : 0));
    }

    private Effect produce(int source, String member, int arguments, @Nullable AbstractInsnNode fresh) {
        Type result = Type.getReturnType(call.desc);
        boolean followed =
                Taint.fits(result) && !owner.endsWith("/Clock") && (result.getSort() != Type.VOID || fresh != null);
        int bits = source
                | (arguments & Taint.NEGATIVE)
                | (UNBOUNDED.matcher(member).matches() ? Taint.NEGATIVE : 0);
        return new Effect(
                convert(bits, fresh).result, arguments | (followed && !call.name.equals("nextBytes") ? 0 : source));
    }

    private Effect convert(int bits, @Nullable AbstractInsnNode fresh) {
        if (call.name.equals("<init>") && fresh != null) {
            flow.add(fresh, bits);
        }
        boolean followed = Taint.fits(Type.getReturnType(call.desc)) && (fresh != null || !call.name.equals("<init>"));
        return followed ? new Effect(bits, 0) : new Effect(0, bits);
    }

    private boolean takesAnObject() {
        return call.desc.matches("\\(.*Ljava/lang/(Object|CharSequence|Iterable|StringB\\w+);.*\\).*")
                || call.name.equals("toString");
    }

    /** Of those whose declared types are wanted. */
    private int operands(Predicate<Type> wanted) {
        List<Type> types = new ArrayList<>(List.of(Type.getArgumentTypes(call.desc)));
        if (types.size() < given.length) {
            types.add(0, Type.getObjectType(owner));
        }
        int bits = 0;
        for (int i = 0; i < given.length; i++) {
            Type type = types.get(i);
            if (wanted.test(type) && Taint.fits(type)) {
                bits |= given[i]
                        | (type.getSort() == Type.ARRAY
                                ? flow.at(elements(type.getElementType().getOpcode(Opcodes.IALOAD)))
                                : 0);
            }
        }
        return bits;
    }
}
