package markword.play;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import markword.game.LockMap;
import markword.game.campaign.Casting;
import markword.game.campaign.ChapterRun;
import markword.game.puzzle.MoveRun;
import markword.game.puzzle.ProgramRun;
import markword.game.quiz.ExamRun;
import markword.jvm.InstalledJvm;
import markword.jvm.Jdks;
import markword.jvm.Jvm;
import markword.lab.Lab;
import markword.lock.Concept;
import markword.lock.Profile;
import markword.lock.Transition;
import markword.program.Precompiled;
import markword.program.schedule.ProgramStage;
import markword.script.PromptCommand;
import markword.stage.Recordings;
import markword.stage.Stage;
import markword.story.Chapter;
import markword.story.Prose;
import markword.story.Step;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.TextFamily;
import markword.text.UserError;
import markword.view.SourceView;
import markword.view.campaign.ChaptersView;
import markword.view.campaign.SheetView;
import markword.view.puzzle.MapView;
import markword.view.tools.PatchView;
import org.jspecify.annotations.Nullable;

/** One chapter, from its opening to its debrief. */
final class ChapterLoop implements Step.Visitor {
    private static final TextFamily<Profile> PROFILES = TextFamily.of("profile.%s", Profile.values());

    private final Session session;
    private final Screen screen;
    private final Prompter prompter;
    private final Jdks jdks;
    private final Chapter chapter;
    private final Optional<InstalledJvm> installed;
    private final Optional<Stage> stage;
    private final Optional<Stage> second;
    private final ChapterText text;
    private final ChapterRun run;
    private final Map<Concept, String> toRevise = new LinkedHashMap<>();
    private @Nullable ProgramStage program;

    /** Whether the player has yet to be given time to read what is on the screen. */
    private boolean unread;

    ChapterLoop(Session session, String id) {
        this.session = session;
        screen = session.screen;
        prompter = session.prompter;
        jdks = session.selector.jdks();
        chapter = session.pack.chapter(id);
        installed = session.selector.installed(chapter);
        if (!chapter.needsStage()) {
            // A lab has children of its own, and the memory is better spent on them.
            session.stages.close();
        }
        // The children start while the prose is being read.
        Optional<Casting> cast = chapter.play().map(play -> session.selector.cast(chapter, play));
        second = cast.flatMap(jvms -> jvms.secondStage(session.stages));
        stage = cast.map(jvms -> jvms.firstStage(session.stages));
        Prose prose = chapter.prose(session.texts.language());
        Optional<Jvm> jvm = stage.map(Stage::jvm).or(() -> installed.map(InstalledJvm::jvm));
        Profile profile = jvm.map(Jvm::profile).orElseGet(() -> session.selector.profile(chapter));
        text = new ChapterText(session.pack.number(id) + " · " + prose.title(), prose, profile);
        run = new ChapterRun(chapter, profile, jvm.map(Jvm::feature).orElse(0), session.progress);
    }

    void play() {
        if (chapter.firstRound().isEmpty()) {
            playSteps();
            return;
        }
        // The files may have changed since the player agreed.
        if (!chapter.builtIn() && !session.agreed.containsAll(chapter.sources())) {
            throw new UserError("trust.needed", session.pack.id());
        }
        InstalledJvm jvm = session.selector.requireInstalled(chapter);
        if (session.keyboard.rows() > 0) {
            PatchView.prepare(screen, jvm.patched());
        }
        try (ProgramStage opened =
                new ProgramStage(Precompiled.orCompile(chapter.sources().get(0).source(), jvm.jdk()), jvm)) {
            program = opened;
            playSteps();
        }
    }

    private void playSteps() {
        open();
        run.start();
        for (int i = 0; i < chapter.steps().size(); i++) {
            Step step = chapter.steps().get(i);
            prompter.withAsides(program == null ? session::obey : this::obeyInAProgram, () -> step.accept(this));
            run.passed(i);
        }
        waitForReader();
        debrief();
    }

    private void waitForReader() {
        if (unread) {
            prompter.pause("pause.go-on", Prompter.Moves.KEPT);
        }
        unread = false;
    }

    private void obeyInAProgram(PromptCommand.Given given) {
        switch (given.command()) {
            case HELP -> screen.say("schedule.help");
            case CODE -> new SourceView(screen, requireNonNull(program).source()).list(given.rest());
            default -> session.obey(given);
        }
    }

    private void open() {
        screen.gap();
        text.find("act")
                .filter(act -> session.pack.isStory() || !chapter.builtIn())
                .ifPresent(act -> screen.optional(() -> screen.prose(act.toUpperCase(Locale.ROOT), Style.BIAS)));
        if (screen.hasBoard() && chapter.steps().get(0) instanceof Step.Play) {
            screen.rest();
        } else if (screen.hasBoard()) {
            session.showTitle(
                    text.heading(),
                    installed.map(InstalledJvm::jvm).orElseGet(() -> Recordings.reference(text.profile())),
                    installed.isEmpty());
        } else {
            screen.prose(text.heading(), Style.STRONG);
            screen.gap();
        }
        List<String> intro = List.of(text.text("intro").split("\n\n", -1));
        for (String paragraph : intro) {
            // A program's code needs the rows, and PgUp has what is left out.
            if (chapter.kind().hasProgram() && !paragraph.equals(intro.get(0))) {
                screen.optional(() -> screen.prose(paragraph));
            } else {
                screen.prose(paragraph);
            }
            screen.gap();
        }
        if (!screen.hasBoard()
                && installed.isPresent()
                && stage.isPresent()
                && chapter.profiles().size() == 1
                && session.selector.wanted() == null) {
            screen.say(Style.FAINT, PROFILES.of(text.profile()));
        }
    }

    @Override
    public void play(Step.Play play) {
        waitForReader();
        Stage played = stage.orElseThrow();
        Briefing briefing = Briefing.of(screen, text, play, played);
        MoveRun puzzle = run.puzzle(play, played);
        // All that the first screen can do without the second child comes before the wait for it.
        LockMap known = puzzle.map();
        second.ifPresent(puzzle::alsoOn);
        second.ifPresentOrElse(other -> session.announceBoth(played.label(), other.label(), play.isDuel()), () -> {
            if (played.label().recorded()) {
                screen.optional(() -> session.announceRecording(played.jvm(), jdks.missing(text.profile())));
            }
        });
        MoveControls.play(session, briefing, puzzle);
        Set<Transition> added = puzzle.map().travelledBeyond(known);
        if (!added.isEmpty() && !screen.hasBoard()) {
            new MapView(screen)
                    .drawNews(
                            puzzle.map(),
                            puzzle.game().reading().word(puzzle.subject()).state(),
                            added);
            unread = true;
        }
    }

    @Override
    public void round(Step.Break round) {
        waitForReader();
        ProgramRun playing = run.round(round, requireNonNull(program));
        new RoundPlay(session, text, round, playing).play(chapter.firstRound().equals(Optional.of(round)));
        run.won(playing);
    }

    @Override
    public void repair(Step.Repair repair) {
        waitForReader();
        new RepairLoop(session, text, chapter, run, repair, installed.orElseThrow()).play(requireNonNull(program));
        unread = true;
    }

    @Override
    public void lab(Step.Experiment experiment) {
        prompter.pause("pause.lab", Prompter.Moves.DROPPED);
        Lab lab = Lab.named(experiment.lab());
        run.ended(LabLoop.play(session, () -> run.lab(lab), true));
        unread = true;
    }

    @Override
    public void exam(Step.Exam exam) {
        waitForReader();
        Stage examined = session.stages.stage(session.selector.requireInstalled(chapter));
        ExamRun sat = run.exam(exam, session.pack.chapters(), examined, new Random());
        new ExamLoop(session).play(sat);
        run.ended(sat);
        toRevise.putAll(sat.toRevise());
        unread = !screen.hasBoard();
    }

    @Override
    public void say(Step.Say say) {
        waitForReader();
        screen.gap();
        screen.prose(text.text("say " + say.name()));
        unread = true;
    }

    @Override
    public void question(Step.Question question) {
        waitForReader();
        unread = true;
        Prose.Section section = text.prose()
                .section("question " + question.name(), text.profile())
                .orElseThrow();
        OptionalInt choice = prompter.choose(section.text(), section.choices(), section.letters(), Prompter.Moves.KEPT);
        if (choice.isEmpty()) {
            run.skipped(question);
        }
        if (choice.isEmpty() && prompter.holdsALine()) {
            return;
        }
        boolean right = choice.isPresent() && run.answer(question, choice.getAsInt() + 1);
        String replies = "answer " + question.name() + " ";
        screen.gap();
        if (choice.isPresent() && !right) {
            text.find(replies + (choice.getAsInt() + 1)).ifPresent(reply -> screen.prose(reply, Style.CHANGED));
        }
        int answer = right ? choice.getAsInt() + 1 : question.answers().get(0);
        if (right || question.answers().size() == 1) {
            screen.say(Style.GOOD, right ? "question.right" : "question.answer", answer, text.text(replies + answer));
        } else {
            screen.say(Style.GOOD, "question.answers", question.answers(), text.text(replies + answer));
        }
    }

    private void debrief() {
        screen.gap();
        screen.prose(text.text("debrief"));
        screen.gap();
        new SheetView(screen, session.pack).lines(text.find("interview"), run.measurements());
        if (Stream.concat(stage.stream(), second.stream())
                        .anyMatch(any ->
                                any.label().recorded() && any.jvm().traits().biases())
                && session.timesTold.advise(Profile.BIASED)) {
            screen.say(Style.FAINT, "fetch.offer");
        }
        installed
                .filter(found ->
                        stage.filter(first -> !first.label().recorded()).isPresent()
                                && second.isEmpty()
                                && found.usual() != text.profile()
                                && session.explained.add(text.profile()))
                .ifPresent(found -> screen.say(
                        Style.FAINT,
                        "debrief.flagged",
                        found.jvm().feature(),
                        found.usual().id(),
                        text.profile().id()));
        new ChaptersView(screen)
                .sideRooms(
                        session.pack,
                        session.pack.roomsAfter(chapter.id()).stream()
                                .filter(room -> session.progress.done(room).isEmpty())
                                .toList());
        if (chapter.kind() == Chapter.Kind.EXAM) {
            new ExamLoop(session).farewell(toRevise);
        }
    }
}
