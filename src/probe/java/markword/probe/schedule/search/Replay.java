package markword.probe.schedule.search;

import java.util.List;
import markword.probe.Protocol;
import markword.probe.ScheduleProtocol.Doubt;
import markword.probe.ScheduleProtocol.Ending;
import markword.probe.ScheduleProtocol.Finding;
import markword.probe.schedule.model.Knowledge;
import markword.probe.schedule.runtime.Controller;
import markword.probe.schedule.runtime.Image;
import markword.probe.schedule.runtime.Move;
import markword.probe.schedule.runtime.Moves;
import markword.probe.schedule.runtime.Run;
import markword.probe.schedule.runtime.Setup;
import markword.probe.schedule.runtime.Trace;
import org.jspecify.annotations.Nullable;

/** Plays a schedule as {@code step} would, knowing nothing that the search has learnt. */
final class Replay implements Run.Director, AutoCloseable {
    private static final long PATIENCE_NANOS = 5_000_000_000L;

    final Run run;
    final Trace trace = new Trace();
    int overtaken = Protocol.NONE;

    private final List<Integer> schedule;
    private boolean whole;

    Replay(Image image, Setup setup, List<Integer> schedule) {
        this.schedule = schedule;
        run = new Run(image, new Knowledge(), setup, this);
        run.trace = trace;
        Controller.begin(run);
        long start = System.nanoTime();
        Controller.await(run, () -> System.nanoTime() - start > PATIENCE_NANOS ? Doubt.TIME : null);
    }

    @Override
    public @Nullable Move next(Run unused) {
        int at = run.schedule.size();
        whole = at == schedule.size();
        List<Move> moves = Moves.of(run);
        Move move = whole ? null : Move.find(moves, schedule.get(at));
        if (move != null && overtaken == Protocol.NONE && Moves.overtakes(move, moves)) {
            overtaken = at;
        }
        return move;
    }

    boolean shows(Finding kind) {
        switch (kind) {
            case EXCEPTION:
                return run.ending == Ending.EXCEPTION;
            case DEADLOCK:
                return whole && !run.over && Moves.isDeadlock(Moves.of(run));
            case RACE:
                return run.races.first != null;
            case CAUGHT:
                return run.caught != null;
            case EXIT:
                return run.exit != null;
            case OUTPUT:
                return run.ending == Ending.FINISHED && run.output.lacksTheExpected();
            default:
                return whole;
        }
    }

    @Override
    public void close() {
        Controller.abandon(run);
    }
}
