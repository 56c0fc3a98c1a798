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
import markword.game.LockMap;
import markword.game.campaign.ChapterRun;
import markword.game.campaign.JvmSelector;
import markword.game.puzzle.MoveRun;
import markword.game.puzzle.ProgramRun;
import markword.game.quiz.ExamRun;
import markword.jvm.InstalledJvm;
import markword.jvm.Jdks;
import markword.lab.Lab;
import markword.lock.Concept;
import markword.lock.Profile;
import markword.lock.Transition;
import markword.program.Precompiled;
import markword.program.schedule.ProgramStage;
import markword.progress.ProgressEvent;
import markword.script.PromptCommand;
import markword.stage.Recording;
import markword.stage.Stage;
import markword.story.Chapter;
import markword.story.Prose;
import markword.story.Step;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.TextFamily;
import markword.text.UserError;
import markword.view.campaign.ChaptersView;
import markword.view.campaign.SheetView;
import markword.view.puzzle.MapView;
import org.jspecify.annotations.Nullable;

/** One chapter, from its opening to its debrief. */
final class ChapterLoop {
    private static final TextFamily<Profile> PROFILES = TextFamily.of("profile.%s", Profile.values());

    private final Session session;
    private final Screen screen;
    private final Prompter prompter;
    private final Jdks jdks;
    private final Chapter chapter;
    private final Optional<InstalledJvm> installed;
    private final Optional<Stage> stage;
    private final ChapterText text;
    private final ChapterRun run;
    private final Map<Concept, List<String>> toRevise = new LinkedHashMap<>();
    private @Nullable ProgramStage program;
    private @Nullable MoveRun played;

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
        // The child starts while the prose is being read.
        stage = installed.filter(unused -> chapter.play().isPresent()).map(session.stages::stage);
        Prose prose = chapter.prose(session.texts.language());
        Profile profile = session.selector.profile(chapter);
        text = new ChapterText((session.pack.chapters().indexOf(id) + 1) + " · " + prose.title(), prose, profile);
        run = new ChapterRun(
                chapter, profile, installed.map(found -> found.jvm().feature()).orElse(0), session.progress);
    }

    void play() {
        if (chapter.play().isPresent()
                && installed.isEmpty()
                && JvmSelector.recording(chapter.play().get(), text.profile()).isEmpty()) {
            throw jdks.missing(text.profile());
        }
        if (chapter.firstRound().isEmpty()) {
            playSteps();
            return;
        }
        // The files may have changed since the player agreed.
        if (!chapter.builtIn() && !session.agreed.containsAll(chapter.sources())) {
            throw new UserError("trust.needed", session.pack.id());
        }
        InstalledJvm jvm = session.selector.requireInstalled(chapter);
        try (ProgramStage opened =
                new ProgramStage(Precompiled.orCompile(chapter.sources().get(0).source(), jvm.jdk()), jvm)) {
            program = opened;
            playSteps();
        }
    }

    private void playSteps() {
        List<ProgressEvent.Travelled> known = session.progress.all(ProgressEvent.Travelled.class);
        open();
        run.start();
        if (program != null) {
            prompter.withAsides(this::obeyInAProgram, () -> {
                prompter.pause("pause.code", Prompter.Moves.KEPT);
                new ProgramListing(screen, prompter, requireNonNull(program).source()).page();
                prompter.pause("pause.go-on", Prompter.Moves.KEPT);
            });
        }
        List<Step> steps = chapter.steps();
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            prompter.withAsides(program == null ? session::obey : this::obeyInAProgram, () -> take(step));
            run.passed(i);
            boolean labIsNext = i + 1 < steps.size() && steps.get(i + 1) instanceof Step.Experiment;
            boolean hasPaused = steps.get(i) instanceof Step.Play || steps.get(i) instanceof Step.Break;
            if (!hasPaused && !labIsNext) {
                prompter.pause("pause.go-on", Prompter.Moves.KEPT);
            }
        }
        showNewRoads(known);
        debrief();
    }

    private void showNewRoads(List<ProgressEvent.Travelled> known) {
        if (played == null) {
            return;
        }
        LockMap map = LockMap.of(
                played.game().world().traits(),
                played.game().reading().word(played.subject()).state(),
                session.progress);
        Set<Transition> added = map.travelledBeyond(known);
        if (!added.isEmpty()) {
            new MapView(screen).drawNews(map, added);
            prompter.pause("pause.go-on", Prompter.Moves.KEPT);
        }
    }

    private void obeyInAProgram(PromptCommand.Given given) {
        switch (given.command()) {
            case HELP -> screen.say("schedule.help");
            case CODE ->
                new ProgramListing(screen, prompter, requireNonNull(program).source()).page();
            default -> session.obey(given);
        }
    }

    private void open() {
        screen.gap();
        text.find("act")
                .filter(act -> session.pack.isStory() || !chapter.builtIn())
                .ifPresent(act -> screen.prose(act.toUpperCase(Locale.ROOT), Style.BIAS));
        screen.prose(text.heading(), Style.STRONG);
        screen.gap();
        screen.prose(text.text("intro"));
        if (stage.isPresent() && chapter.profiles().size() == 1 && session.selector.wanted() == null) {
            screen.say(Style.FAINT, PROFILES.of(text.profile()));
        }
    }

    private void take(Step step) {
        if (step instanceof Step.Play play) {
            play(play);
        } else if (step instanceof Step.Break round) {
            ProgramRun playing = run.round(round, requireNonNull(program));
            new RoundLoop(session, text, round, playing).play();
            run.won(playing);
        } else if (step instanceof Step.Repair repair) {
            new RepairLoop(session, text, chapter, run, repair, installed.orElseThrow()).play();
        } else if (step instanceof Step.Question question) {
            ask(question);
        } else if (step instanceof Step.Experiment experiment) {
            prompter.pause("pause.lab", Prompter.Moves.DROPPED);
            Lab lab = Lab.named(experiment.lab());
            run.ended(LabLoop.play(session, () -> run.lab(lab), true));
        } else if (step instanceof Step.Exam exam) {
            Stage examined = session.stages.stage(session.selector.requireInstalled(chapter));
            ExamRun sat = run.exam(exam, session.pack.chapters(), examined, new Random());
            new ExamLoop(session).play(sat);
            run.ended(sat);
            toRevise.putAll(sat.toRevise());
        } else if (step instanceof Step.Say say) {
            screen.gap();
            screen.prose(text.text("say " + say.name()));
        }
    }

    private void play(Step.Play play) {
        Profile profile = text.profile();
        Stage played = stage.orElseGet(() -> {
            Recording recording = JvmSelector.recording(play, profile).orElseThrow();
            session.announceRecording(recording.jvm(), jdks.missing(profile));
            return recording.stage();
        });
        MoveRun puzzle = run.puzzle(play, played);
        new MoveLoop(session, text, puzzle).play();
        this.played = puzzle;
        if (chapter.flashback()
                && profile != Profile.BIASED
                && jdks.installed(Profile.BIASED).isEmpty()) {
            JvmSelector.recording(play, Profile.BIASED).ifPresent(recording -> flashback(play, recording));
        }
    }

    private void flashback(Step.Play play, Recording recording) {
        if (!prompter.offer("pause.flashback")) {
            return;
        }
        screen.gap();
        screen.prose(text.text("flashback"));
        session.announceRecording(recording.jvm(), jdks.missing(Profile.BIASED));
        new RecordingPlay(session, text.flashback(), new MoveRun(play, recording.stage())).show();
        screen.gap();
        screen.prose(text.text("flashback end"));
        prompter.pause("pause.go-on", Prompter.Moves.KEPT);
    }

    private void ask(Step.Question question) {
        Prose.Section section = text.prose()
                .section("question " + question.name(), text.profile())
                .orElseThrow();
        OptionalInt choice = prompter.choose(section.text(), section.choices(), List.of(), Prompter.Moves.KEPT);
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
        installed
                .filter(found ->
                        stage.isPresent() && found.usual() != text.profile() && session.explained.add(text.profile()))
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
