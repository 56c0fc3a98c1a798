package markword.lab;

import java.util.List;
import markword.jvm.InstalledJvm;
import markword.lock.ThreadId;
import markword.program.schedule.Position;
import markword.program.schedule.ProgramStage;

/** Runs a stepped variant, which is a program of its own inside its lab's probe class, in the order that a scheduler gives. */
final class SteppedRun {
    private SteppedRun() {}

    /** A thread that is chosen takes one step, or the whole of a synchronized block as far as it can. */
    static Position play(Lab lab, Variant variant, InstalledJvm installed, Scheduler scheduler) {
        try (ProgramStage stage = new ProgramStage(LabSource.program(lab, variant), installed)) {
            Position position = stage.begin(List.of());
            scheduler.saw(position);
            while (position.ending() == Position.Ending.OPEN) {
                ThreadId thread = scheduler.next(position.moves().stream()
                        .filter(move -> !move.isSpurious())
                        .map(Position.Move::thread)
                        .toList());
                do {
                    position = stage.make(position.thread(thread).moves().get(0));
                    scheduler.saw(position);
                } while (position.thread(thread).status() == Position.Status.READY
                        && position.thread(thread).openBlocks() > 0);
            }
            return position;
        }
    }
}
