package markword.play;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import markword.game.ProgramGame;
import markword.game.TimesTold;
import markword.game.puzzle.ProgramRun;
import markword.jvm.JvmLabel;
import markword.lock.ObjectId;
import markword.lock.ThreadId;
import markword.program.schedule.Position;
import markword.program.schedule.Position.Move;
import markword.program.schedule.ProgramStage;
import markword.progress.Progress;
import markword.script.PromptCommand;
import markword.terminal.Keyboard;
import markword.terminal.PipeKeyboard;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Spelling;
import markword.text.UserError;
import markword.text.UserFile;
import markword.view.Glossary;
import markword.view.HeaderView;
import markword.view.puzzle.OwnDumpView;
import markword.view.puzzle.ProgramLocksView;
import markword.view.puzzle.ProgramView;
import org.jspecify.annotations.Nullable;

/** Play at a program's prompt. */
public final class ProgramLoop {
    /** What a chapter adds to free play. */
    interface Frame {
        Frame NONE = new Frame() {};

        default void above(Screen screen) {}

        default void saw(List<ProgramGame.Turn> turns) {}

        default void below(Screen screen) {}

        default void obey(PromptCommand.Given given, Screen screen) {
            switch (given.command()) {
                case QUIT, SKIP -> throw new LeaveChapter(PromptCommand.QUIT, "");
                case ASK -> new Glossary(screen).ask(given.rest());
                default -> screen.say("schedule.not-here");
            }
        }
    }

    private final Screen screen;
    private final Keyboard keyboard;
    private final Prompter prompter;
    private final ProgramRun run;
    private final ProgramGame game;
    private final ProgramView view;
    private final Frame frame;

    /** A schedule that Enter follows, for as long as the player keeps to it. */
    private final List<Move> guide;

    /** The steps that were taken unasked. A schedule that is piped in has a line for each of them. */
    private final Deque<Move> forced = new ArrayDeque<>();

    private String lastLine = "";
    private boolean introduced;

    ProgramLoop(
            Screen screen,
            Keyboard keyboard,
            Prompter prompter,
            ProgramRun run,
            ProgramView view,
            Frame frame,
            List<Move> guide) {
        this.screen = screen;
        this.keyboard = keyboard;
        this.prompter = prompter;
        this.run = run;
        game = run.game();
        this.view = view;
        this.frame = frame;
        this.guide = guide;
    }

    /** Free play, until the player quits. */
    public static void explore(Screen screen, Keyboard keyboard, ProgramStage stage, List<Move> guide) {
        ProgramView view = new ProgramView(
                screen,
                stage.source(),
                JvmLabel.of(stage.jvm(), false),
                stage.source().fileName(),
                new TimesTold(Progress.unsaved()));
        ProgramRun run = ProgramRun.free(stage);
        ProgramGame game = run.game();
        keyboard.completeWith(words -> words.isEmpty()
                ? game.moves().stream()
                        .map(move -> move.thread().name())
                        .distinct()
                        .toList()
                : List.of());
        try {
            Prompter prompter = new Prompter(screen, keyboard);
            prompter.page();
            new ProgramLoop(screen, keyboard, prompter, run, view, Frame.NONE, guide).play();
        } catch (LeaveChapter quit) {
            screen.gap();
        }
    }

    /** Until the frame says that it is won. */
    void play() {
        prompter.withAsides(this::obey, () -> {
            show(run.moves(), null);
            while (!run.solved()) {
                respond(prompter.move());
            }
        });
    }

    /** Lets the player look at what they have won, or take it back, until they press Enter. */
    void linger() {
        prompter.withAsides(this::obey, () -> {
            prompter.pause("pause.go-on", Prompter.Moves.PLAYED);
            while (prompter.takenBack()) {
                do {
                    respond(prompter.move());
                } while (!run.solved());
                prompter.pause("pause.go-on", Prompter.Moves.PLAYED);
            }
        });
    }

    private void respond(String line) {
        String typed = Spelling.plain(line.replaceFirst("(^|\\s)#.*", ""));
        if (keyboard instanceof PipeKeyboard
                && (line.startsWith("#")
                        || (!forced.isEmpty() && forced.peek().toString().equals(typed)))) {
            forced.poll();
            return;
        }
        boolean isThread = game.position().find(new ThreadId(typed)).isPresent();
        Optional<PromptCommand.Given> given = isThread ? Optional.empty() : PromptCommand.parse(line);
        int before = run.moves();
        try {
            if (given.isPresent() && given.get().command() != PromptCommand.AGAIN) {
                obey(given.get());
                return;
            }
            lastLine = given.isPresent() ? lastLine : typed;
            move(lastLine);
            show(before, null);
        } catch (UserError error) {
            if (run.moves() <= before) {
                screen.refuse(error);
            } else {
                show(before, error);
            }
        }
    }

    private void move(String typed) {
        if (typed.isEmpty() && guide.isEmpty()) {
            // The steps that are forced are taken when it is shown.
            return;
        }
        if (typed.isEmpty() || (typed.equals("!") && nextGuided().isPresent())) {
            for (Optional<Move> next = nextGuided();
                    next.isPresent();
                    next = typed.isEmpty() ? Optional.empty() : nextGuided()) {
                run.decide();
                run.play(next.get());
            }
        } else {
            new ProgramMoves(run, prompter, screen.texts()).play(typed);
        }
    }

    private Optional<Move> nextGuided() {
        List<Move> made = game.position().schedule();
        boolean onIt =
                made.size() < guide.size() && guide.subList(0, made.size()).equals(made);
        return onIt ? Optional.of(guide.get(made.size())).filter(game.moves()::contains) : Optional.empty();
    }

    private void show(int before, @Nullable UserError error) {
        // A thread that has just joined a queue is worth a look, even if what follows is no choice.
        boolean queued =
                run.moves() > before && run.lastTurn().orElseThrow().taken().stopped();
        int chosen = run.moves();
        if (guide.isEmpty() && !queued) {
            run.playForced();
        }
        List<ProgramGame.Turn> turns = run.turns().subList(before, run.moves());
        List<ProgramGame.Turn> unasked = run.turns().subList(chosen, run.moves());
        forced.clear();
        unasked.forEach(turn -> forced.add(turn.taken().move()));

        frame.saw(turns);
        boolean first = !introduced;
        introduced = true;
        view.draw(game, turns, frame::above, on -> {
            Optional.ofNullable(error).ifPresent(on::refuse);
            frame.below(on);
            if (nextGuided().isPresent()) {
                on.say(
                        Style.CHANGED,
                        "schedule.guide",
                        nextGuided().get().thread(),
                        guide.size() - game.position().taken().size());
            } else if (game.isOver() && run.par() == 0) {
                on.say(Style.FAINT, "schedule.go-back");
            } else if (queued && game.moves().size() == 1 && !run.solved()) {
                on.say(Style.FAINT, "schedule.forced", game.moves().get(0).thread());
            } else if (!unasked.isEmpty() && !first && !game.isOver() && !run.solved()) {
                on.say(Style.FAINT, "schedule.were-forced", unasked.size());
            } else if (first) {
                on.say(Style.FAINT, "schedule.controls");
            }
        });
    }

    private void obey(PromptCommand.Given given) {
        Position position = game.position();
        switch (given.command()) {
            case UNDO -> {
                run.undo(given.times());
                show(run.moves(), null);
            }
            case RESTART -> {
                run.rewind(0);
                show(run.moves(), null);
            }
            case WHY -> view.why(run.lastTurn().orElseThrow(() -> new UserError("undo.no-move")));
            case EXPLAIN -> {
                run.lastTurn().ifPresent(view::why);
                frame.obey(new PromptCommand.Given(PromptCommand.HINT, "", false), screen);
            }
            case BITS -> bits(ProgramView.lock(position, given.rest()), position);
            case LOOK -> new ProgramLocksView(screen).inFull(ProgramView.lock(position, given.rest()), null, position);
            case CODE -> new ProgramListing(screen, prompter, game.stage().source()).page(given.rest());
            case DUMP -> dump(screen, game, true);
            case SAVE -> save(given.file().orElseThrow(() -> new UserError("schedule.save-which")));
            case HELP -> screen.say("schedule.help");
            default -> frame.obey(given, screen);
        }
    }

    private void bits(ObjectId lock, Position position) {
        Position.MonitorAt monitor = position.monitors().get(lock);
        new HeaderView(screen)
                .bits(
                        lock.id(),
                        monitor != null
                                ? monitor.header().word()
                                : requireNonNull(position.synchronizers().get(lock))
                                        .word());
    }

    /** @param explained whether to say what it comes to, or leave that to the reader */
    static void dump(Screen screen, ProgramGame game, boolean explained) {
        Position position = game.position();
        if (game.isOver() && position.ending() != Position.Ending.DEADLOCK) {
            throw new UserError("schedule.over");
        }
        Map<String, List<String>> threads = new LinkedHashMap<>();
        position.threads().stream()
                .filter(thread ->
                        thread.status() != Position.Status.ENDED && thread.status() != Position.Status.JOINING)
                .forEach(thread -> threads.put(thread.id().name(), List.of()));
        new OwnDumpView(screen)
                .draw(game.stage().threadDump(), threads, game.stage().source().compiledAs(), explained);
        if (position.threads().stream()
                .anyMatch(thread ->
                        thread.status() == Position.Status.READY || thread.status() == Position.Status.SLEEPING)) {
            screen.say(Style.FAINT, "schedule.dump-paused");
        }
    }

    private void save(Path path) {
        List<Move> moves = game.position().schedule();
        UserFile.of(path, moves.stream().map(move -> move + "\n").collect(joining()), false)
                .write();
        screen.say(
                "schedule.saved",
                moves.size(),
                Spelling.quoted(path.toString()),
                Spelling.quoted(game.stage().source().name()));
    }
}
