package markword.game.repair;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import markword.jvm.InstalledJvm;
import markword.program.JavaSource;
import markword.program.Javac;
import markword.program.Precompiled;
import markword.program.Program;
import markword.program.SourceLine;
import markword.program.schedule.Doubt;
import markword.program.schedule.Hunt;
import markword.program.schedule.HuntResult;
import markword.story.MarkedSource;
import markword.story.Step;
import markword.text.Message;

/**
 * Judges repairs of one program. The player's part is put into the original file, and every schedule of that is
 * searched, under its own main and under each trial. The work that it gets done is then held against the original's.
 */
public final class RepairJudge implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final Step.Repair repair;
    private final InstalledJvm installed;
    private final ExecutorService searches = Executors.newCachedThreadPool();
    private final Javac javac;
    private final Future<Program> original;
    private final Future<HuntResult> standard;

    /** Starts on the original, and on a compiler, and returns at once. */
    public RepairJudge(Step.Repair repair, InstalledJvm installed) {
        this.repair = repair;
        this.installed = installed;
        javac = new Javac(installed.jdk());
        original = searches.submit(() -> compile(repair.program()));
        // A patch that is known to be right does the same work in far fewer schedules, and none of them is cut short.
        MarkedSource model = repair.answers().isEmpty()
                ? repair.program()
                : repair.patches().get(repair.answers().get(0) - 1);
        standard = searches.submit(() ->
                Hunt.run(compile(model), installed.patched(), Hunt.Effort.thorough(PATIENCE), Hunt.Listener.NONE));
    }

    /**
     * If this thread is interrupted, the repair is not proved.
     *
     * @param copy the player's file
     * @throws UserError if it has no marks, does not compile or cannot be searched
     */
    public Judgement judge(MarkedSource copy, Hunt.Listener listener) {
        MarkedSource whole = repair.program().withPartOf(copy);
        Program withTrials = compile(whole);
        SameWork work = new SameWork(repair, await(original), withTrials);
        Optional<Message> hidden = work.hiddenClass();
        if (hidden.isPresent()) {
            return new Judgement.WorkUndone(hidden.get());
        }
        List<Program> programs = new ArrayList<>(List.of(withTrials.audited(whole.source(), withTrials.audit())));
        IntStream.range(0, repair.trials().size())
                .forEach(i -> programs.add(withTrials.startingAt(Step.Repair.trial(i))));
        List<Future<HuntResult>> trials = programs.stream()
                .skip(1)
                .map(trial -> searches.submit(() -> search(trial, Hunt.Listener.NONE)))
                .toList();
        try {
            List<HuntResult> results = new ArrayList<>();
            for (int i = 0; i < programs.size(); i++) {
                HuntResult result = i == 0 ? search(programs.get(0), listener) : await(trials.get(i - 1));
                if (result.verdict() == HuntResult.Verdict.FAILS) {
                    return new Judgement.Broken(
                            programs.get(i), result.findings().get(0), i > 0);
                } else if (result.verdict() == HuntResult.Verdict.UNDECIDED) {
                    return new Judgement.NotProved(
                            result.doubts().stream().map(Doubt::message).toList());
                }
                results.add(result);
            }
            return work.objection(await(standard), results)
                    .or(() -> repair.tuneUp()
                            ? new TuneUp(programs.get(0), installed, PATIENCE).objection()
                            : Optional.empty())
                    .orElse(new Judgement.Proved(
                            results.stream().mapToLong(HuntResult::runs).sum()));
        } catch (CancellationException interrupted) {
            return new Judgement.NotProved(List.of(new Doubt(Doubt.Reason.STOPPED, SourceLine.NONE, "").message()));
        } finally {
            trials.forEach(trial -> trial.cancel(true));
        }
    }

    private HuntResult search(Program program, Hunt.Listener listener) {
        return Hunt.run(program, installed.patched(), Hunt.Effort.toAVerdict(PATIENCE), listener);
    }

    private Program compile(MarkedSource version) {
        JavaSource source = repair.withTrials(version).source();
        Program program = Precompiled.find(source).orElseGet(() -> {
            synchronized (javac) {
                return javac.compile(source, List.of(), Javac.FOR_SCHEDULING);
            }
        });
        return program.audited(source, version.audit());
    }

    private static <T> T await(Future<T> work) {
        try {
            return work.get();
        } catch (InterruptedException e) {
            throw new CancellationException();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        searches.shutdownNow();
        javac.close();
        try {
            // A search that has only just begun may still be writing to the cache.
            searches.awaitTermination(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
