package markword.check;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import markword.game.Game;
import markword.goal.Goal;
import markword.header.MarkWord;
import markword.jvm.InstalledJvm;
import markword.jvm.Jdks;
import markword.jvm.Jvm;
import markword.jvm.NoJvm;
import markword.lab.FlagIgnored;
import markword.lab.Lab;
import markword.lab.LabRecordings;
import markword.lab.LabRunner;
import markword.lab.Result;
import markword.lock.Move;
import markword.lock.Profile;
import markword.lock.Roster;
import markword.lock.WorldChange;
import markword.stage.Recordings;
import markword.stage.Stage;
import markword.stage.StagePool;
import markword.story.Myth;
import markword.text.Named;
import markword.text.UserError;
import org.jspecify.annotations.Nullable;

/** What came of putting a myth to the test. With no findings, only its source can settle it.
 *
 * @param untested why some JVMs here gave no verdict
 */
public record MythVerdict(Myth myth, List<Evidence> findings, List<UserError> untested) {
    public enum Ruling implements Named {
        TRUE,
        FALSE,
        MIXED,
        UNSETTLED
    }

    /**
     * @param words the header before the script and after each move; empty if a lab was run
     * @param measured the lab's measure; empty if a script was played
     */
    public record Evidence(Jvm jvm, boolean holds, boolean recorded, List<MarkWord> words, String measured) {}

    /** Runs it on every JVM here that it is about, and adds recordings of the kinds of JVM that are missing. */
    public static MythVerdict of(Myth myth, Jdks jdks, StagePool stages, @Nullable Profile asked) {
        List<Evidence> findings = new ArrayList<>();
        List<UserError> untested = new ArrayList<>();
        Myth.Trial trial = myth.trial();
        if (trial == null && myth.holds() == null) {
            return new MythVerdict(myth, findings, untested);
        }
        for (InstalledJvm installed : allInstalled(myth, jdks)) {
            if (asked == null || asked == installed.jvm().profile()) {
                try {
                    findings.add(
                            trial == null ? play(myth, stages.stage(installed)) : judge(trial, run(trial, installed)));
                } catch (FlagIgnored ignored) {
                    untested.add(ignored);
                }
            }
        }
        Stream<Evidence> recorded = trial == null
                ? myth.profiles().stream()
                        .flatMap(profile -> Recordings.find(profile, myth.script()).stream())
                        .map(take -> play(myth, take.stage()))
                : LabRecordings.of(trial.lab(), trial.variant()).stream().map(result -> judge(trial, result));
        Function<Jvm, Object> kind = jvm -> myth.profiles().isEmpty() ? jvm.feature() : jvm.profile();
        recorded.filter(finding -> myth.profiles().isEmpty() || myth.profiles().contains(finding.jvm.profile()))
                .filter(finding -> asked == null || asked == finding.jvm.profile())
                .forEachOrdered(finding -> {
                    if (findings.stream().noneMatch(have -> kind.apply(have.jvm).equals(kind.apply(finding.jvm)))) {
                        findings.add(finding);
                    }
                });
        if (findings.isEmpty()) {
            throw asked == null ? jdks.missing(Profile.STACK) : new NoJvm("myth.other-profile", myth.id(), asked.id());
        }
        findings.sort(Comparator.comparing((Evidence finding) -> finding.jvm.profile())
                .thenComparing(finding -> finding.jvm.feature()));
        return new MythVerdict(myth, findings, untested);
    }

    /** Each JDK as it comes; or else every JDK of each profile for a script, and the newest for a lab. */
    static List<InstalledJvm> allInstalled(Myth myth, Jdks jdks) {
        if (myth.profiles().isEmpty()) {
            return jdks.defaults();
        }
        return myth.profiles().stream()
                .flatMap(
                        profile -> myth.trial() != null ? jdks.installed(profile).stream() : jdks.allInstalled(profile))
                .toList();
    }

    static Result run(Myth.Trial trial, InstalledJvm installed) {
        Lab lab = Lab.named(trial.lab());
        return LabRunner.run(lab, lab.variant(trial.variant()), installed);
    }

    static Evidence judge(Myth.Trial trial, Result result) {
        JsonPrimitive seen = requireNonNull(result.measures().getAsJsonPrimitive(trial.measure()), trial.measure());
        double measure = seen.isBoolean() ? Boolean.compare(seen.getAsBoolean(), false) : seen.getAsDouble();
        return new Evidence(
                result.jvm(),
                measure >= trial.least() && measure <= trial.most(),
                result.recorded(),
                List.of(),
                trial.measure() + " = " + seen.getAsString());
    }

    private static Evidence play(Myth myth, Stage stage) {
        Game game = new Game(stage);
        Goal<WorldChange> holds = requireNonNull(myth.holds()).after(WorldChange.still(game.world()));
        List<MarkWord> words = new ArrayList<>(List.of(game.reading().word(Roster.ACCOUNT)));
        for (Move move : myth.script()) {
            holds = holds.afterAll(game.play(move).changes());
            words.add(game.reading().word(Roster.ACCOUNT));
        }
        return new Evidence(stage.jvm(), holds.met(), stage.pid() == null, words, "");
    }

    public Ruling ruling() {
        long holding = findings.stream().filter(Evidence::holds).count();
        if (findings.isEmpty()) {
            return Ruling.UNSETTLED;
        }
        if (holding == 0) {
            return Ruling.FALSE;
        }
        return holding == findings.size() ? Ruling.TRUE : Ruling.MIXED;
    }
}
