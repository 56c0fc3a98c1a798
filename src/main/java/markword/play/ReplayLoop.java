package markword.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import markword.game.Game;
import markword.game.LockMap;
import markword.game.Turn;
import markword.lock.Reading;
import markword.lock.Roster;
import markword.lock.World;
import markword.script.Script;
import markword.stage.Stage;
import markword.terminal.Keyboard;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.view.board.BoardView;
import markword.view.board.Scene;
import markword.view.picture.LockPicture;
import markword.view.picture.PositionPicture;
import markword.view.puzzle.Heading;
import markword.view.puzzle.LockView;
import markword.view.puzzle.QuestionView;
import markword.view.puzzle.TurnView;

/** Steps through a script on a key press, forward and back, and stops for the room to predict each move. */
public record ReplayLoop(Screen screen, Keyboard keyboard) {
    public static final int LONGEST = 1_000;

    /** The whole script is played first, so that a slip in it shows before the room is watching. */
    public void show(Script script, Stage stage) {
        Game game = new Game(stage);
        World fresh = game.world();
        Reading start = game.reading();
        List<Turn> turns = new ArrayList<>();
        script.limitedTo(LONGEST).play(move -> turns.add(game.play(move)));
        TurnView view = new TurnView(screen, stage.label(), rule -> Optional.empty());
        // Slide 0 is the fresh object. After it, each move has two: the question and the answer.
        int last = 2 * turns.size();
        for (int slide = 0; slide <= last; ) {
            String title = screen.texts().say("replay.step", (slide + 1) / 2, turns.size());
            List<Turn> made = turns.subList(0, slide / 2);
            Turn latest = made.isEmpty() ? null : made.get(made.size() - 1);
            Turn news = slide % 2 == 0 ? latest : null;
            BoardView.pin(
                    screen,
                    () -> Scene.of(
                            title,
                            stage.label(),
                            PositionPicture.of(
                                    screen.texts(),
                                    LockMap.after(stage.jvm().traits(), made),
                                    latest == null
                                            ? fresh
                                            : latest.last().change().now(),
                                    latest == null ? start : latest.last().now(),
                                    news,
                                    script.moves())));
            if (!screen.hasBoard()) {
                new Heading(screen).draw(title, stage.label());
            }
            if (slide > 0) {
                slide(view, script.entries().get((slide - 1) / 2), turns.get((slide - 1) / 2), slide % 2 == 0);
            } else if (!screen.hasBoard()) {
                new LockView(screen).draw(LockPicture.of(Roster.ACCOUNT, start, List.of()));
            }
            screen.gap();
            screen.flush();
            Keyboard.Key key =
                    keyboard.key(screen.texts().say(slide == last ? "replay.last-keys" : "replay.keys") + " ? ");
            screen.prompted();
            slide = switch (key) {
                case FORWARD -> slide + 1;
                case BACK -> Math.max(0, slide - 1);
                case QUIT -> last + 1;
            };
        }
    }

    private void slide(TurnView view, Script.ScriptedMove entry, Turn turn, boolean revealed) {

        if (!revealed && !entry.caption().isEmpty()) {
            screen.prose(entry.caption(), Style.CHANGED);
        }
        view.code(turn.plan());
        if (revealed) {
            view.result(turn, entry.remark(), Style.CHANGED);
        } else {
            new QuestionView(screen).pose(turn.plan().prediction());
        }
    }
}
