package markword.play;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import markword.game.Game;
import markword.game.Guess;
import markword.game.PlannedMove;
import markword.game.Prediction;
import markword.game.puzzle.Menu;
import markword.game.puzzle.MoveRun;
import markword.header.State;
import markword.jvm.JvmLabel;
import markword.lock.Move;
import markword.lock.ObjectId;
import markword.lock.Roster;
import markword.lock.Verb;
import markword.lock.WorldChange;
import markword.script.MoveParser;
import markword.script.PromptCommand;
import markword.script.Remark;
import markword.script.UnknownWord;
import markword.script.WakeWanted;
import markword.script.Words;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Spelling;
import markword.text.UserError;
import markword.view.picture.PositionPicture;
import markword.view.picture.SecondPicture;
import markword.view.puzzle.FactWording;
import markword.view.puzzle.LockFactWording;
import markword.view.puzzle.LockTalk;
import markword.view.puzzle.MenuView;
import markword.view.puzzle.QuestionView;
import markword.view.puzzle.SecondView;
import markword.view.puzzle.TurnView;

/** Moves of the three threads: picked from a menu or typed, predicted, and told as the story. */
final class MoveControls implements Controls<WorldChange> {
    private final Screen screen;
    private final Prompter prompter;
    private final MoveRun run;
    private final TurnView view;
    private final MoveOrders orders;
    private final MenuView menu = new MenuView();

    /** Whether the last move is news, and has not just been come back to. */
    private boolean advanced;

    private boolean differenceTold;

    private MoveControls(Session session, ChapterText text, MoveRun run) {
        this.run = run;
        screen = session.screen;
        prompter = session.prompter;
        view = text.view(session, run.game().stage());
        orders = new MoveOrders(session, text, run, view);
    }

    static void play(Session session, Briefing briefing, MoveRun run) {
        new PuzzleLoop<>(
                        session.screen,
                        session.prompter,
                        briefing,
                        new MoveControls(session, briefing.text(), run),
                        session::obey)
                .play();
    }

    @Override
    public MoveRun run() {
        return run;
    }

    @Override
    public FactWording<WorldChange> facts() {
        return new LockFactWording(screen.texts());
    }

    @Override
    public JvmLabel jvm() {
        return run.game().stage().label();
    }

    @Override
    public void move(String line) {
        String typed = Spelling.fold(line);
        List<Move> moves = typed.matches("\\d{1,4}")
                ? List.of(menu.pick(Integer.parseInt(typed), menu.number(run.offered())))
                : understand(line);
        if (MoveParser.timesASleep(line)) {
            screen.say(Style.FAINT, "remark.no-time");
        }
        for (int i = 0; i < moves.size() && (i == 0 || !(run.solved() || prompter.holdsALine())); i++) {
            make(moves.get(i));
        }
    }

    @Override
    public void again() {
        make(run.lastTurn().orElseThrow(() -> new UserError("undo.no-move")).move());
    }

    private void make(Move move) {
        PlannedMove plan = run.plan(move);
        Optional<Prediction> question = run.question(plan);
        // On the board, the threads' columns are about to show it.
        if (question.isPresent() || !screen.hasBoard()) {
            view.code(plan);
        }
        Optional<Guess> guess =
                question.flatMap(asked -> prompter.predict(wording(asked), asked, Prompter.Moves.PLAYED));
        if (!prompter.takenBack()) {
            view.result(run.play(plan, guess));
            advanced = true;
            tellSecond();
        } else if (prompter.dropUndo()) {
            screen.say("undo.not-made");
        }
    }

    /** With two JVMs on the board, a question says which it is about. */
    private String wording(Prediction prediction) {
        String question = new QuestionView(screen).wording(prediction);
        String which = run.step().isDuel()
                ? run.jvm().profile().id()
                : "JDK " + run.jvm().feature();
        return run.second().isEmpty() ? question : screen.texts().say("exam.on", which, question);
    }

    /** Where a line could mean two moves, the player is asked. */
    private List<Move> understand(String line) {
        try {
            return parse(line);
        } catch (WakeWanted wanted) {
            List<Move> ways = Menu.waking(run, wanted.by, wanted.whom);
            if (ways.isEmpty()) {
                throw new UserError("move.nobody-to-wake");
            }
            return ways.size() == 1 ? ways : ask("move.which-waking", ways);
        } catch (Remark.Made made) {
            if (made.remark != Remark.WAIT_FOR) {
                throw made;
            }
            return ask(
                    "move.which-waiting",
                    List.of(
                            Move.of(Roster.ME, Verb.WAIT, run.subject()),
                            Move.of(Roster.ME, Verb.ENTER, run.subject())));
        }
    }

    private List<Move> ask(String question, List<Move> ways) {
        List<String> labels =
                ways.stream().map(way -> Words.spelling(screen.texts(), way)).toList();
        return prompter.choose(screen.texts().say(question), labels, Move.spell(ways), Prompter.Moves.PLAYED).stream()
                .mapToObj(ways::get)
                .toList();
    }

    /** A typo may as well be of a command as of a move. */
    private static List<Move> parse(String line) {
        try {
            return Words.parser().parseAll(line);
        } catch (UnknownWord unknown) {
            String first = Spelling.fold(line).split(" ")[0];
            List<String> known = Stream.concat(
                            PromptCommand.spellings().stream(), Words.parser().vocabulary().spellings().stream())
                    .toList();
            throw Spelling.likely(first, known)
                    .filter(near -> unknown.word().equals(first) && !near.equals(first))
                    .map(near -> new UserError("move.typo", first, near))
                    .orElse(unknown);
        }
    }

    @Override
    public void arrive() {
        advanced = false;
        if (!screen.hasBoard()) {
            screen.gap();
            view.still(run.game(), run.subject());
            tellSecond();
        }
    }

    @Override
    public PositionPicture picture() {
        Game game = run.game();
        List<Move> cast = Stream.concat(run.step().solution().stream(), game.moves().stream())
                .toList();
        return PositionPicture.of(
                screen.texts(),
                run.map(),
                game.world(),
                game.reading(),
                advanced ? run.lastTurn().orElse(null) : null,
                cast);
    }

    @Override
    public Optional<SecondPicture> second() {
        return run.second()
                .map(second -> SecondPicture.of(
                        second,
                        advanced ? run.subject() : Roster.ACCOUNT,
                        advanced,
                        run.step().isDuel()));
    }

    private void tellSecond() {
        ObjectId lock = advanced ? run.subject() : Roster.ACCOUNT;
        State first = run.game().reading().word(lock).state();
        second().map(second -> new SecondView(screen, second)).ifPresent(second -> {
            if (!screen.hasBoard()) {
                screen.print(second.row(new Line().add(lock.id() + "  ", Style.STRONG), first, screen.width()));
            }
            differenceTold = differenceTold || (advanced && second.pointAtBias(first));
        });
    }

    @Override
    public void transcribe() {
        footer().accept(screen);
    }

    @Override
    public Consumer<Screen> footer() {
        List<Move> moves = menu.number(run.offered());
        return on -> menu.draw(on, moves);
    }

    @Override
    public List<String> solution() {
        return run.step().solution().stream()
                .map(move -> Words.spelling(screen.texts(), move))
                .toList();
    }

    @Override
    public void explain() {
        new LockTalk(screen, run.game().reading()).describe(run.subject());
    }

    @Override
    public boolean obey(PromptCommand.Given given) {
        return orders.obey(given);
    }
}
