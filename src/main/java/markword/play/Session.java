package markword.play;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import markword.game.LockMap;
import markword.game.TimesTold;
import markword.game.campaign.ChapterStatus;
import markword.game.campaign.JvmSelector;
import markword.game.campaign.PlayerFiles;
import markword.game.campaign.RevisionSheet;
import markword.jvm.Jvm;
import markword.jvm.JvmLabel;
import markword.jvm.NoJvm;
import markword.lock.Profile;
import markword.progress.Progress;
import markword.script.PromptCommand;
import markword.stage.StagePool;
import markword.story.MarkedSource;
import markword.story.Pack;
import markword.terminal.Keyboard;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Texts;
import markword.text.UserFile;
import markword.view.Glossary;
import markword.view.MeasurementWording;
import markword.view.board.BoardView;
import markword.view.board.Scene;
import markword.view.campaign.ChaptersView;
import markword.view.campaign.SheetView;
import markword.view.picture.PositionPicture;
import markword.view.puzzle.HelpView;
import markword.view.puzzle.NapsView;

/** One sitting at the terminal: what every part of play needs, and the orders that need no game in hand. */
public final class Session {
    final Screen screen;
    final Texts texts;
    final Keyboard keyboard;
    final Prompter prompter;
    final Pack pack;
    final Progress progress;
    final JvmSelector selector;
    final StagePool stages;
    final PlayerFiles files;
    final TimesTold timesTold;
    private final Consumer<List<String>> commands;

    /** The pack's own Java, as it was when the sitting began. */
    final List<MarkedSource> agreed;

    /** The profiles that the player has been told are not their JDK's default. */
    final Set<Profile> explained = EnumSet.noneOf(Profile.class);

    private boolean bothAnnounced;

    /** @param commands runs a command of the game's, given its words */
    public record Surroundings(
            Screen screen, Keyboard keyboard, StagePool stages, PlayerFiles files, Consumer<List<String>> commands) {}

    public Session(Surroundings surroundings, Pack pack, Progress progress, JvmSelector selector) {
        stages = surroundings.stages;
        files = surroundings.files;
        screen = surroundings.screen;
        keyboard = surroundings.keyboard;
        commands = surroundings.commands;
        agreed = pack.ownSources();
        timesTold = new TimesTold(progress);
        this.pack = pack;
        this.progress = progress;
        this.selector = selector;
        texts = screen.texts();
        prompter = new Prompter(screen, keyboard);
        prompter.obeyAsidesWith(this::obey);
        takeTheKeyboard();
    }

    void takeTheKeyboard() {
        prompter.page();
        keyboard.completeWith(words -> new Completions(texts, pack).after(words));
    }

    private void runAside(PromptCommand.Given given) {
        Stream<String> arguments = given.command() == PromptCommand.REVIEW
                ? Stream.of()
                : Stream.of(given.rest().split(" +"));
        screen.rest();
        try {
            commands.accept(Stream.concat(Stream.of(given.command().id()), arguments.filter(word -> !word.isEmpty()))
                    .toList());
        } finally {
            takeTheKeyboard();
        }
        screen.gap();
        screen.say(Style.FAINT, "prompt.back");
    }

    void obey(PromptCommand.Given given) {
        switch (given.command()) {
            case ASK -> new Glossary(screen).ask(given.rest());
            case HELP -> new HelpView(screen).atThePrompt();
            case CHAPTERS -> {
                new ChaptersView(screen).draw(pack, ChapterStatus.of(pack, progress, selector), progress);
                screen.say(Style.FAINT, "chapters.jump");
            }
            case MYTHS, LAB, REVIEW, DOCTOR -> runAside(given);
            case FETCH -> {
                runAside(new PromptCommand.Given(PromptCommand.DOCTOR, "--fetch", true));
                screen.say(Style.GOOD, "fetch.from-next");
            }
            case SAVE -> screen.say(progress.saving() ? "save.already" : "prompt.no-game");
            case NEXT -> {
                if (prompter.confirm("prompt.really-skip")) {
                    throw new LeaveChapter(PromptCommand.SKIP, "");
                }
            }
            case NAPS, INVENTORY -> new NapsView(screen).collection(progress.naps());
            case SHEET -> showOrSaveSheet(given);
            case EDIT -> screen.say("repair.not-now");
            case CODE -> screen.say("prompt.no-code");
            case REST -> screen.say("talk.rest");
            case PLAY ->
                throw new LeaveChapter(
                        PromptCommand.PLAY, pack.meansEndless(given.rest()) ? Pack.ENDLESS : pack.find(given.rest()));
            case SKIP, QUIT -> throw new LeaveChapter(given.command(), "");
            case RESTART, AGAIN -> throw new LeaveChapter(PromptCommand.RESTART, "");
            default -> screen.say("prompt.no-game");
        }
    }

    /** Says that two JVMs are on the board: for each duel, and once in a sitting for the chapters on bias. */
    void announceBoth(JvmLabel first, JvmLabel second, boolean duel) {
        if (duel) {
            MeasurementWording wording = new MeasurementWording(texts);
            screen.optional(() -> screen.say(Style.CHANGED, "second.duel", wording.jvm(first), wording.jvm(second)));
            return;
        }
        JvmLabel biased = first.profile() == Profile.BIASED ? first : second;
        JvmLabel own = biased.equals(first) ? second : first;
        if (!bothAnnounced) {
            screen.say(
                    Style.CHANGED,
                    biased.recorded() ? "second.recorded" : "second.live",
                    Jvm.feature(biased.version()),
                    Jvm.feature(own.version()));
        }
        bothAnnounced = true;
    }

    /** How to get the JVM is said once. */
    void announceRecording(Jvm recorded, NoJvm missing) {
        screen.say(
                Style.CHANGED,
                "recording.why",
                recorded.version(),
                timesTold.advise(recorded.profile()) ? missing : "");
    }

    RevisionSheet sheet() {
        return RevisionSheet.of(pack, progress);
    }

    void showOrSaveSheet(PromptCommand.Given given) {
        given.file().ifPresentOrElse(this::saveSheet, () -> new SheetView(screen, pack).show(sheet()));
        if (given.file().isEmpty() && given.spaced()) {
            screen.say(Style.FAINT, "sheet.which");
        }
    }

    void saveSheet(Path file) {
        UserFile.of(file, new SheetView(screen, pack).markdown(sheet()), false).write();
        screen.say("sheet.saved", file);
    }

    /** Puts a title and the state machine on the board, for a part of the game that has no position. */
    void showTitle(String title, Jvm jvm, boolean recorded) {
        BoardView.pin(
                screen,
                () -> Scene.of(
                        title, JvmLabel.of(jvm, recorded), PositionPicture.of(LockMap.of(jvm.traits(), progress))));
        screen.rest();
    }
}
