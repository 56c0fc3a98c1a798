package markword.probe.schedule.runtime;

import markword.probe.Protocol;
import markword.probe.ScheduleProtocol;
import markword.probe.ScheduleProtocol.Doubt;
import markword.probe.ScheduleProtocol.Step;
import markword.probe.schedule.model.Kind;
import markword.probe.schedule.model.Knowledge;

/**
 * The three ways in which a thread comes to a place where another could go next.
 *
 * <p>A <i>step</i> is a move of every schedule. An <i>inner point</i> lies inside a call into the JDK, or inside a static
 * initialiser, and a thread runs through it unless the schedule's set-up names it. A search tries stopping at each inner
 * point that can matter. And a thread that has to <i>wait</i> always stops.
 */
public final class Pauses {
    private Pauses() {}

    public static void step(ScheduledThread me, Operation next) {
        if (me.initialising > 0) {
            innerPoint(me, next);
        } else {
            waitAt(me, next);
        }
    }

    public static void waitAt(ScheduledThread me, Operation next) {
        if (me.inOnePiece > 0) {
            throw me.run.limitReached(Doubt.INITIALISER);
        }
        payOwed(me, me.calls.size());
        stop(me, next);
    }

    private static void stop(ScheduledThread me, Operation next) {
        if (!next.silent && next.step != Step.LOOP) {
            me.absorb(next.site);
        }
        for (int i = 1; i < me.calls.size(); i++) {
            JdkCall open = me.calls.get(i);
            open.stepsInside += open == next.call ? 0 : 1;
        }
        noteHeldOutput(me);
        me.run.pause(me, next, false);
    }

    private static void noteHeldOutput(ScheduledThread me) {
        for (int i = 0; i < me.held.size(); i++) {
            if (me.held.get(i).kind == Kind.OUTPUT) {
                me.run.knowledge.learn(Knowledge.Fact.HOLDS_OUTPUT);
            }
        }
    }

    /** Takes the steps that the first so many calls have put off. */
    public static void payOwed(ScheduledThread me, int calls) {
        for (int i = 1; i < calls && me.initialising == 0; i++) {
            JdkCall call = me.calls.get(i);
            if (call.owed != null) {
                stop(me, call.payOwed(new Operation(Step.CALL, Protocol.NONE, null).branching(false)));
            }
        }
    }

    /** An operation of the JDK's code, which may be the step that its call owes. */
    public static void inside(ScheduledThread me, Operation next) {
        JdkCall call = me.call();
        if (call.isAtomic() && call.resumesAtomic) {
            call.resumesAtomic = false;
            next.branches = true;
        }
        if (call.owed != null && me.initialising == 0 && next.notifies == null) {
            payOwed(me, me.calls.size() - 1);
            stop(me, call.payOwed(next));
        } else {
            innerPoint(me, call.describe(next));
        }
    }

    /** Whether it is counted does not depend on what a search has learnt, so a replay counts the same. */
    public static void innerPoint(ScheduledThread me, Operation next) {
        Run run = me.run;
        me.choice = ScheduleProtocol.GO;
        if (!Moves.isShutOut(me, next) && (run.alive == 1 || me.inOnePiece > 0)) {
            return;
        }
        payOwed(me, me.calls.size());
        me.absorb(next.site);
        if (Moves.isShutOut(me, next)) {
            me.queued = true;
            if (run.trace != null) {
                run.trace.stoppedIn(me, next.call);
            }
            waitAt(me, next);
            return;
        }
        next.innerPoint = ++me.innerPoints;
        if (run.searching ? next.branches : run.setup.stops.contains(Setup.stop(me.index, next.innerPoint))) {
            noteHeldOutput(me);
            run.pause(me, next, run.searching);
        }
    }
}
