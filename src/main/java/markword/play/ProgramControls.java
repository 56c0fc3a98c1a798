package markword.play;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import markword.game.ProgramGame;
import markword.game.TimesTold;
import markword.game.puzzle.ProgramRun;
import markword.goal.ProgramChange;
import markword.jvm.JvmLabel;
import markword.lock.ThreadId;
import markword.program.schedule.Position.Move;
import markword.program.schedule.ProgramStage;
import markword.progress.Progress;
import markword.script.PromptCommand;
import markword.terminal.Keyboard;
import markword.terminal.PipeKeyboard;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Message;
import markword.text.Spelling;
import markword.view.Glossary;
import markword.view.picture.PositionPicture;
import markword.view.puzzle.FactWording;
import markword.view.puzzle.NapsView;
import markword.view.puzzle.ProgramFactWording;
import markword.view.puzzle.ProgramView;

/** Steps of a program, of which the player is the scheduler. */
public final class ProgramControls implements Controls<ProgramChange> {
    private final Screen screen;
    private final Prompter prompter;
    private final ProgramRun run;
    private final ProgramView view;
    private final TimesTold timesTold;
    private final boolean piped;

    /** A schedule that Enter follows, for as long as the player keeps to it. */
    private final List<Move> guide;

    /** The steps that were taken unasked. A schedule that is piped in has a line for each of them. */
    private final Deque<Move> forced = new ArrayDeque<>();

    private List<ProgramGame.Turn> news = List.of();
    private String lastLine = "";
    private boolean introduced;

    private ProgramControls(
            Screen screen,
            Keyboard keyboard,
            Prompter prompter,
            ProgramRun run,
            TimesTold timesTold,
            List<Move> guide) {
        this.screen = screen;
        this.prompter = prompter;
        this.run = run;
        this.timesTold = timesTold;
        this.guide = guide;
        piped = keyboard instanceof PipeKeyboard;
        view = new ProgramView(screen);
    }

    /** One round of a chapter. */
    static void play(Session session, Briefing briefing, ProgramRun run) {
        ProgramControls controls = new ProgramControls(
                session.screen, session.keyboard, session.prompter, run, session.timesTold, List.of());
        new PuzzleLoop<>(session.screen, session.prompter, briefing, controls, session::obey).play();
    }

    /** Free play, until the player quits. */
    public static void explore(Screen screen, Keyboard keyboard, ProgramStage stage, List<Move> guide) {
        ProgramRun run = ProgramRun.free(stage);
        keyboard.completeWith(words -> words.isEmpty()
                ? run.offered().stream()
                        .map(move -> move.thread().name())
                        .distinct()
                        .toList()
                : List.of());
        Prompter prompter = new Prompter(screen, keyboard);
        prompter.page();
        ProgramControls controls =
                new ProgramControls(screen, keyboard, prompter, run, new TimesTold(Progress.unsaved()), guide);
        try {
            new PuzzleLoop<>(
                            screen,
                            prompter,
                            Briefing.free(stage.source().fileName(), stage.jvm().profile()),
                            controls,
                            given -> {
                                switch (given.command()) {
                                    case QUIT, SKIP -> throw new LeaveChapter(PromptCommand.QUIT, "");
                                    case ASK -> new Glossary(screen).ask(given.rest());
                                    default -> screen.say("schedule.not-here");
                                }
                            })
                    .play();
        } catch (LeaveChapter quit) {
            screen.rest();
            screen.gap();
        }
    }

    @Override
    public ProgramRun run() {
        return run;
    }

    @Override
    public FactWording<ProgramChange> facts() {
        return new ProgramFactWording(screen.texts());
    }

    @Override
    public JvmLabel jvm() {
        return JvmLabel.of(run.jvm(), false);
    }

    private static String withoutComment(String line) {
        return Spelling.plain(line.replaceFirst("(^|\\s)#.*", ""));
    }

    @Override
    public boolean claims(String line) {
        return run.position().find(new ThreadId(withoutComment(line))).isPresent();
    }

    @Override
    public void move(String line) {
        String typed = withoutComment(line);
        if (piped
                && (line.startsWith("#")
                        || (!forced.isEmpty() && forced.peek().toString().equals(typed)))) {
            forced.poll();
        } else {
            lastLine = typed;
            again();
        }
    }

    @Override
    public void again() {
        int before = run.moves();
        try {
            if (lastLine.isEmpty() || (lastLine.equals("!") && nextGuided().isPresent())) {
                follow(!lastLine.isEmpty());
            } else {
                new ProgramMoves(run, prompter, screen.texts()).play(lastLine);
            }
        } finally {
            if (run.moves() > before || lastLine.isEmpty()) {
                tell(before);
            }
        }
    }

    private void follow(boolean toItsEnd) {
        for (Optional<Move> next = nextGuided(); next.isPresent(); next = toItsEnd ? nextGuided() : Optional.empty()) {
            run.decide();
            run.play(next.get());
        }
    }

    private Optional<Move> nextGuided() {
        List<Move> made = run.position().schedule();
        boolean onIt =
                made.size() < guide.size() && guide.subList(0, made.size()).equals(made);
        return onIt ? Optional.of(guide.get(made.size())).filter(run.offered()::contains) : Optional.empty();
    }

    @Override
    public void arrive() {
        news = List.of();
        forced.clear();
        // After an undo, a step that is no choice waits for Enter, or it could never be taken back.
        if (run.moves() == 0) {
            tell(0);
        }
    }

    /** Takes the steps that are no choice, and tells those from an earlier number of moves on. */
    private void tell(int before) {
        int chosen = run.moves();
        // A thread that has just joined a queue is worth a look, even if what follows is no choice.
        boolean queued = chosen > before && run.lastTurn().orElseThrow().taken().stopped();
        if (guide.isEmpty() && !queued) {
            run.playForced();
        }
        news = run.turns().subList(before, run.moves());
        forced.clear();
        run.turns()
                .subList(chosen, run.moves())
                .forEach(turn -> forced.add(turn.taken().move()));
        view.tell(news, timesTold::tell);
        run.score(news).forEach(new NapsView(screen)::announce);
    }

    @Override
    public PositionPicture picture() {
        return PositionPicture.of(screen.texts(), run.map(), run.position(), news, run.offered());
    }

    @Override
    public void transcribe() {
        view.draw(run.position(), picture());
        advice().or(() -> Optional.of(Message.of("schedule.controls")).filter(unused -> !introduced))
                .ifPresent(advice -> screen.say(Style.FAINT, advice));
        introduced = true;
    }

    @Override
    public Consumer<Screen> footer() {
        Message advice = advice().orElse(Message.of("schedule.controls"));
        return on -> on.say(Style.FAINT, advice);
    }

    private Optional<Message> advice() {
        if (nextGuided().isPresent()) {
            return Optional.of(Message.of("schedule.guide", nextGuided().get().thread(), guide.size() - run.moves()));
        } else if (run.game().isOver()) {
            return Optional.of(Message.of("schedule.go-back"));
        } else if (run.offered().size() == 1 && !run.offered().get(0).isSpurious()) {
            return Optional.of(
                    Message.of("schedule.forced", run.offered().get(0).thread()));
        }
        return forced.isEmpty() || forced.size() == run.moves()
                ? Optional.empty()
                : Optional.of(Message.of("schedule.were-forced", forced.size()));
    }

    /** As keys, where a thread has one. */
    @Override
    public List<String> solution() {
        List<String> threads = run.position().threads().stream()
                .map(thread -> thread.id().name())
                .toList();
        StringBuilder keys = new StringBuilder();
        for (String move : run.solution()) {
            int index = threads.indexOf(move);
            keys.append(index >= 0 && index < 10 ? String.valueOf(index) : "\n" + move + "\n");
        }
        return keys.toString().lines().filter(line -> !line.isEmpty()).toList();
    }

    @Override
    public void explain() {
        run.lastTurn().ifPresent(view::why);
    }

    @Override
    public boolean obey(PromptCommand.Given given) {
        return new ProgramOrders(screen, run).obey(given);
    }
}
