package markword.check;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import markword.game.campaign.JvmSelector;
import markword.game.puzzle.MoveRun;
import markword.goal.RandomPlay;
import markword.goal.Solver;
import markword.jvm.InstalledJvm;
import markword.jvm.Jdks;
import markword.jvm.Jvm;
import markword.lab.LabId;
import markword.lock.Move;
import markword.lock.Profile;
import markword.lock.Rule;
import markword.stage.StagePool;
import markword.story.Chapter;
import markword.story.Faults;
import markword.story.Folder;
import markword.story.Pack;
import markword.story.Step;
import markword.story.UnusedSection;
import markword.text.Message;
import markword.text.UserError;
import org.jspecify.annotations.Nullable;

/** Proves a pack: that it loads, that its solutions win on real JVMs, and that its puzzles are puzzles. */
public final class PackCheck {
    /**
     * @param liveOn the JVMs on which its solution won
     * @param luckyWins the most that random play won on any profile; null if it is no puzzle
     */
    public record Proved(
            Chapter chapter, List<Jvm> liveOn, @Nullable Integer luckyWins) {}

    /**
     * @param notes what could not be proved here, or could be better, and is no fault
     * @param scored null, unless the pack names its JVMs
     */
    public record Report(
            List<Proved> chapters,
            List<UserError> faults,
            List<Message> notes,
            SetQuestionCheck.@Nullable Proved scored) {}

    private final Jdks jdks;
    private final StagePool stages = new StagePool();
    private final Faults faults = new Faults();
    private final List<Message> notes = new ArrayList<>();
    private final List<Proved> proved = new ArrayList<>();

    private SetQuestionCheck.@Nullable Proved scored;

    private final Set<String> programs = new HashSet<>();

    private PackCheck(Jdks jdks) {
        this.jdks = jdks;
    }

    /** @param beforeRunning hears of the pack before any of its Java is compiled, and may refuse */
    public static Report of(Folder folder, Jdks jdks, Consumer<Pack> beforeRunning) {
        PackCheck proof = new PackCheck(jdks);
        try (proof.stages) {
            proof.faults
                    .attempt(() -> Pack.read(folder, LabId.names(), proof.faults))
                    .ifPresent(beforeRunning.andThen(proof::prove));
        }
        return new Report(proof.proved, proof.faults.all(), proof.notes, proof.scored);
    }

    private void prove(Pack pack) {
        for (String id : pack.chapters()) {
            int before = faults.all().size();
            faults.attempt(() -> pack.chapter(id, faults)).ifPresent(chapter -> {
                boolean loaded = faults.all().size() == before;
                Faults inProse = new Faults();
                TranslationCheck.ofChapter(chapter, inProse);
                // The text of a step that could not be read only seems unused.
                inProse.all().stream()
                        .filter(fault -> loaded || !(fault instanceof UnusedSection))
                        .forEach(faults);
                if (pack.isStory() || !chapter.builtIn()) {
                    notes.addAll(LongLines.of(chapter));
                }
                if (loaded) {
                    Proofs due = new Proofs(chapter);
                    byTheRules(chapter, due.byTheRules, pack.isStory() || !chapter.builtIn());
                    if (due.asAProgram) {
                        programs.add(chapter.id());
                    }
                }
            });
        }
        programs(pack);
        live();
        if (!pack.pins().isEmpty() && faults.all().isEmpty()) {
            scored = new SetQuestionCheck(pack, jdks, stages, faults)
                    .prove(proved.stream().map(Proved::chapter).toList());
        }
        if (pack.isStory()) {
            TranslationCheck.ofCommonTexts(faults);
            Recorder.check(pack, jdks, stages, faults);
        }
    }

    private void programs(Pack pack) {
        List<Proved> due = proved.stream()
                .filter(each -> programs.contains(each.chapter.id()))
                .toList();
        List<ProgramCheck> checks = due.parallelStream()
                .map(each -> new ProgramCheck(each.chapter, jdks, pack.isStory() || !each.chapter.builtIn()))
                .toList();
        for (int i = 0; i < due.size(); i++) {
            proved.set(proved.indexOf(due.get(i)), checks.get(i).proved());
            checks.get(i).faults.forEach(faults);
            notes.addAll(checks.get(i).notes);
        }
    }

    private void byTheRules(Chapter chapter, Step.@Nullable Play play, boolean inDepth) {
        if (play == null) {
            proved.add(new Proved(chapter, new ArrayList<>(), null));
            return;
        }
        List<PuzzleCheck> puzzles = chapter.profiles().stream()
                .map(profile -> PuzzleCheck.of(chapter, profile))
                .toList();
        if (report(chapter, play, puzzles, PuzzleCheck::fault)) {
            return;
        }
        if (!play.predict().isEmpty() && puzzles.stream().noneMatch(PuzzleCheck::asks)) {
            notes.add(Message.of(
                            "proof.never-asked",
                            puzzles.get(0).rules().stream()
                                    .map(Rule::id)
                                    .distinct()
                                    .toList())
                    .at(chapter.file(), play.line()));
        }
        Integer lucky = null;
        if (inDepth && chapter.kind().isPuzzle()) {
            report(chapter, play, puzzles, puzzle -> parFault(chapter, puzzle));
            lucky = puzzles.stream().mapToInt(PuzzleCheck::luckyWins).max().orElse(0);
            if (lucky >= RandomPlay.LUCKY_WINS) {
                faults.accept(new UserError("proof.too-easy", lucky, RandomPlay.GAMES).at(chapter.file(), play.line()));
            }
        }
        proved.add(new Proved(chapter, new ArrayList<>(), lucky));
    }

    /** One fault is reported once, with all the profiles that have it. */
    private boolean report(
            Chapter chapter,
            Step.Play play,
            List<PuzzleCheck> puzzles,
            Function<PuzzleCheck, Optional<UserError>> test) {
        List<Optional<UserError>> found = puzzles.parallelStream().map(test).toList();
        Map<String, List<Integer>> alike = IntStream.range(0, found.size())
                .filter(i -> found.get(i).isPresent())
                .boxed()
                .collect(groupingBy(
                        i -> String.valueOf(found.get(i).orElseThrow().getMessage()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        for (List<Integer> group : alike.values()) {
            List<String> profiles =
                    group.stream().map(i -> chapter.profiles().get(i).id()).toList();
            faults.accept(
                    new UserError("proof.on", profiles, found.get(group.get(0)).orElseThrow())
                            .at(chapter.file(), play.line()));
        }
        return !alike.isEmpty();
    }

    private Optional<UserError> parFault(Chapter chapter, PuzzleCheck puzzle) {
        Step.Play play = puzzle.play();
        // A solution is itself the proof that its length can be done.
        int longest = play.par() < play.solution().size()
                ? play.par()
                : play.solution().size() - 1;
        Solver.Found found = puzzle.shortest(longest);
        if (!found.complete()) {
            synchronized (notes) {
                notes.add(
                        Message.of("proof.on", Profile.of(puzzle.traits()).id(), new UserError("proof.par-unconfirmed"))
                                .at(chapter.file(), play.line()));
            }
            return Optional.empty();
        }
        List<Move> best = found.moves() != null ? found.moves() : play.solution();
        if (best.size() == play.par()) {
            return Optional.empty();
        }
        return Optional.of(
                best.size() < play.par()
                        ? new UserError("proof.par-beaten", best.size(), Move.spell(best))
                        : new UserError("proof.par-unreachable", play.par()));
    }

    private void live() {
        List<Proved> plays =
                proved.stream().filter(each -> each.chapter.play().isPresent()).toList();
        for (Profile profile : Profile.values()) {
            List<Proved> due = plays.stream()
                    .filter(each -> each.chapter.profiles().contains(profile))
                    .toList();
            if (!due.isEmpty() && jdks.installed(profile).isEmpty()) {
                notes.add(Message.of("proof.not-live", profile.id(), jdks.missing(profile)));
            } else if (!due.isEmpty()) {
                jdks.allInstalled(profile).forEach(installed -> due.forEach(each -> live(each, installed)));
            }
        }
    }

    private void live(Proved each, InstalledJvm installed) {
        Step.Play play = each.chapter.play().orElseThrow().on(installed.jvm().profile());
        Optional<Profile> against = each.chapter.opponent(installed.jvm().profile());
        Optional<InstalledJvm> opponent =
                against.flatMap(profile -> new JvmSelector(jdks, null, null).liveDuellist(each.chapter, profile));
        if (against.isPresent()
                && opponent.filter(other -> play.isWonOn(
                                installed.jvm().traits(), other.jvm().traits()))
                        .isEmpty()) {
            // Play would not cast it either.
            return;
        }
        try {
            MoveRun run = new MoveRun(play, stages.stage(installed));
            opponent.map(stages::second).ifPresent(run::alsoOn);
            for (Move move : play.solution()) {
                if (!run.solved() && !run.play(move).explained()) {
                    throw new UserError("turn.unexplained");
                }
            }
            if (!run.solved()) {
                throw PuzzleCheck.noWin(run.game().world());
            }
            each.liveOn.add(installed.jvm());
        } catch (UserError fault) {
            faults.accept(new UserError("proof.on", installed.jvm().id(), fault).at(each.chapter.file(), play.line()));
        }
    }
}
