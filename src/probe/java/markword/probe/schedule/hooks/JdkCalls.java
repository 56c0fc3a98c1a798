package markword.probe.schedule.hooks;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import markword.probe.Protocol;
import markword.probe.ScheduleProtocol;
import markword.probe.ScheduleProtocol.Doubt;
import markword.probe.ScheduleProtocol.Step;
import markword.probe.schedule.model.Constants;
import markword.probe.schedule.model.Hashes;
import markword.probe.schedule.model.Heap;
import markword.probe.schedule.model.Kind;
import markword.probe.schedule.model.Knowledge;
import markword.probe.schedule.model.Layout;
import markword.probe.schedule.model.ObjectShadow;
import markword.probe.schedule.model.Variable;
import markword.probe.schedule.patch.Trusted;
import markword.probe.schedule.runtime.Image;
import markword.probe.schedule.runtime.JdkCall;
import markword.probe.schedule.runtime.Pauses;
import markword.probe.schedule.runtime.Run;
import markword.probe.schedule.runtime.ScheduledThread;
import org.jspecify.annotations.Nullable;

/**
 * The program's calls into the JDK, which run under the JDK's own hooks. A call on something shared is also a step, so
 * that a player can take it. That choice bears on how a schedule is spelt, and not on what is searched.
 */
final class JdkCalls {
    private JdkCalls() {}

    static void begin(ScheduledThread me, Image.Site site, @Nullable Object[] operands) {
        Run run = me.run;
        me.site = site.number;
        me.spins.reset();
        if (site.is(ScheduleProtocol.IN_LIBRARY) && run.threads.size() > 1) {
            run.knowledge.doubt(Doubt.LIBRARY, site.number, site.owner.replace('/', '.'));
        }
        int first = site.is(ScheduleProtocol.HAS_RECEIVER) ? 1 : 0;
        ObjectShadow receiver = first == 0 ? null : shadow(me, operands[0]);
        JdkCall call = new JdkCall(site, me.hash);
        call.receiver = receiver;
        call.subject = receiver;
        if (receiver != null && receiver.kind == Kind.OWN) {
            run.heap.sharing.escape(receiver);
        } else if (receiver != null && receiver.kind != Kind.OUTPUT) {
            call.source = receiver;
            offer(run, call, receiver, !isAccessor(site));
        }
        for (int i = first; i < operands.length; i++) {
            ObjectShadow argument = shadow(me, operands[i]);
            if (argument != null) {
                argument(run, call, argument, site.takesAnything(i - first));
            }
        }
        if (receiver != null
                && receiver.object instanceof java.util.concurrent.Executor
                && Trusted.looksInsideAPool(site.member)) {
            run.knowledge.learn(Knowledge.Fact.LOOKS_INSIDE_POOLS);
        }
        boolean prints = receiver != null && receiver.object == System.out;
        run.knowledge.printedAmongOthers |= prints && run.alive > 1;
        boolean locks = receiver != null
                && receiver.sync != null
                && receiver.object.getClass().getName().contains(".locks.");
        call.isStep = (call.isStep || prints)
                && (locks ? me.initialising == 0 : !run.isAlone(me))
                && !site.owner.equals("java/lang/Thread");
        call.owed = call.isStep ? Step.CALL : null;
        me.calls.add(call);
        withoutHooks(me, call, site, operands);
    }

    private static @Nullable ObjectShadow shadow(ScheduledThread me, @Nullable Object operand) {
        return operand == null || Layout.of(operand).kind.isConstant() ? null : me.run.heap.shadow(me, operand);
    }

    /** They hand out a view, and touch no data. */
    private static boolean isAccessor(Image.Site site) {
        return Trusted.isAccessor(site.member)
                || site.member.equals("keySet")
                || site.member.equals("values")
                || site.member.equals("entrySet");
    }

    private static void offer(Run run, JdkCall call, ObjectShadow operand, boolean used) {
        call.operands.add(operand);
        if (used && (operand.layout.mutable || operand.source != null) && operand.reachesShared()) {
            boolean hasOne = call.isStep || (call.subject != null && call.subject.reachesShared());
            call.subject = hasOne ? call.subject : operand;
            call.isStep = true;
            run.heap.listing.add(operand.root());
        }
    }

    private static void argument(Run run, JdkCall call, ObjectShadow argument, boolean anything) {
        Image.Site site = requireNonNull(call.site);
        ObjectShadow receiver = call.receiver;
        boolean unseen = site.is(ScheduleProtocol.IN_LIBRARY)
                || (receiver != null && (receiver.kind == Kind.OPAQUE || receiver.kind == Kind.OWN));
        if (anything || unseen || argument.kind == Kind.OWN) {
            run.heap.sharing.escape(argument);
        }
        if (argument.kind != Kind.OWN && argument.kind != Kind.OUTPUT) {
            // An element is only kept, unless it is being put into words.
            boolean spelt = site.descriptor.endsWith(")Ljava/lang/String;")
                    || site.descriptor.endsWith(")Ljava/lang/StringBuilder;");
            offer(
                    run,
                    call,
                    argument,
                    (!anything || spelt || site.member.equals("arraycopy"))
                            && (receiver == null || receiver.kind != Kind.OWN));
            call.source = call.source == null && !anything ? argument : call.source;
        }
    }

    /** The part of a call that no hook of the JDK's will report. */
    private static void withoutHooks(ScheduledThread me, JdkCall call, Image.Site site, @Nullable Object[] operands) {
        ObjectShadow receiver = call.receiver;
        if (site.member.equals("arraycopy") && operands[0] != null && operands[2] != null) {
            JdkAccesses.arraycopy(
                    me, operands[0], number(operands[1]), operands[2], number(operands[3]), number(operands[4]));
        } else if (site.member.equals("clone")
                && receiver != null
                && (receiver.kind == Kind.OWN || receiver.kind == Kind.ARRAY)) {
            JdkAccesses.cloning(me, receiver.object);
        } else if (site.member.equals("setDefaultUncaughtExceptionHandler")) {
            Variable handler = me.run.heap.staticVariable(Variable.DEFAULT_HANDLER);
            JdkAccesses.quietly(me, handler, true);
            me.run.heap.write(handler, me.run.heap.hashOf(me, operands[0]));
        }
        boolean opaque = receiver != null && receiver.kind == Kind.OPAQUE;
        boolean unhooked = opaque
                || (site.leavesTheHooks()
                        && (receiver == null || receiver.kind != Kind.ARRAY)
                        && !site.member.equals("arraycopy"));
        for (ObjectShadow operand : call.operands) {
            if (operand.kind == Kind.OPAQUE
                    && (unhooked
                            || !(receiver != null
                                    && (receiver.object instanceof Collection || receiver.object instanceof Map)))) {
                Unhooked.use(me, operand);
            } else if (operand.kind == Kind.ARRAY && unhooked) {
                Unhooked.lend(me, operand);
            }
        }
    }

    private static int number(@Nullable Object boxed) {
        return (Integer) requireNonNull(boxed);
    }

    static void callbackReturns(ScheduledThread me, @Nullable Object result) {
        JdkCall call = me.call();
        me.spins.reset();
        call.letOthersIn();
        if (call.site == null || call.initialises != null) {
            return;
        }
        call.calledBack = true;
        me.run.heap.escape(me, result);
        if (call.stepsInside > 0) {
            ObjectShadow receiver = call.receiver;
            call.stepsInside = 0;
            call.resumesAtomic = true;
            if (call.isStep
                    && receiver != null
                    && receiver.root().object.getClass().getName().startsWith("java.util.concurrent.")) {
                call.owed = Step.FINISH;
            }
        }
    }

    /** The JDK's frames are gone, so the thread's digest is what it was before the call, and the result. */
    static void end(ScheduledThread me, int depth, @Nullable Object result) {
        unwind(me, depth + 1);
        JdkCall call = me.call();
        Image.Site site = requireNonNull(call.site);
        finish(me, call);
        discardArguments(me, call, site);
        if (!site.is(ScheduleProtocol.JOINS_STRINGS)) {
            me.hash = Hashes.mix(call.hashBefore, site.number);
        }
        Layout layout = result == null ? null : Layout.of(result);
        if (result != null && layout != null && !layout.kind.isConstant()) {
            me.absorb(adopt(me, call, result).id);
        } else if (result != null && layout != null && !site.is(ScheduleProtocol.RESULT_DROPPED)) {
            me.absorb(
                    site.descriptor.endsWith(";") ? me.run.heap.hashOf(me, result) : Constants.content(result, layout));
        }
        if (me.run.trace != null && call.isStep) {
            me.run.trace.returned(me, call, site, result);
        }
    }

    /** The array that javac makes for a format's arguments would keep what was printed in every later state. */
    private static void discardArguments(ScheduledThread me, JdkCall call, Image.Site site) {
        for (int i = 0; i < call.operands.size() && me.run.searching && site.is(ScheduleProtocol.FORMATS); i++) {
            ObjectShadow array = call.operands.get(i);
            if (array.kind == Kind.ARRAY && !array.escaped && array.birthSite == Protocol.NONE) {
                me.run.heap.discard(array);
            }
        }
    }

    private static ObjectShadow adopt(ScheduledThread me, JdkCall call, Object result) {
        Heap heap = me.run.heap;
        Image.Site site = requireNonNull(call.site);
        boolean unknown = heap.known(result) == null;
        ObjectShadow returned = heap.made(me, result, site.number);
        // The site of a call is named after its receiver, which is no name for a result.
        returned.site = unknown && site.is(ScheduleProtocol.HAS_RECEIVER) ? Protocol.NONE : returned.site;
        ObjectShadow source = call.source;
        boolean constructs = site.member.equals("<init>");
        if (source != null
                && returned.source == null
                && source.root() != returned
                && (isAccessor(site) || (unknown || !returned.escaped) && isView(returned, constructs))) {
            returned.source = source;
        }
        for (ObjectShadow operand : call.operands) {
            ObjectShadow keeper = returned.kind == Kind.OPAQUE ? returned : call.receiver;
            if (operand.kind == Kind.ARRAY && keeper != null && keeper.kind == Kind.OPAQUE) {
                keeper.addPart(operand);
            }
        }
        boolean isNew = constructs
                || returned.kind == Kind.ARRAY
                || result instanceof Iterator
                || result instanceof java.util.stream.BaseStream
                || site.member.equals("clone");
        // It may be one that the JDK made earlier, and hands to whoever asks.
        if (unknown && !isNew && returned.source == null) {
            heap.sharing.escape(returned);
        }
        if (returned.kind == Kind.LOCK || returned.kind == Kind.SYNCHRONIZER) {
            heap.listing.add(returned);
        }
        return returned;
    }

    private static boolean isView(ObjectShadow object, boolean constructed) {
        String name = object.object.getClass().getName();
        return object.kind == Kind.OPAQUE
                || (object.kind == Kind.JDK
                        && !constructed
                        && name.contains("$")
                        && !name.contains("Immutable")
                        && !name.endsWith("COWIterator"));
    }

    /** Ends the calls that an exception has come out of. */
    static void unwind(ScheduledThread me, int depth) {
        while (me.calls.size() > depth) {
            if (me.call().initialises == null) {
                finish(me, me.call());
            } else {
                Initialisers.end(me, true);
            }
        }
    }

    private static void finish(ScheduledThread me, JdkCall call) {
        Unhooked.takeBack(me, call);
        if (call.owed != null) {
            Pauses.payOwed(me, me.calls.size());
        }
        me.calls.remove(me.calls.size() - 1);
    }
}
