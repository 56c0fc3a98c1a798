package markword.play;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import markword.game.ProgramGame;
import markword.game.puzzle.ProgramRun;
import markword.lock.ObjectId;
import markword.program.schedule.Position;
import markword.script.PromptCommand;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Named;
import markword.text.Spelling;
import markword.text.UserError;
import markword.text.UserFile;
import markword.view.HeaderView;
import markword.view.SourceView;
import markword.view.picture.LockPicture;
import markword.view.puzzle.LockView;
import markword.view.puzzle.OwnDumpView;
import markword.view.puzzle.ProgramView;

/** The orders that look at a scheduled program. None of them changes it. */
record ProgramOrders(Screen screen, ProgramRun run) {
    /** False for any other order. */
    boolean obey(PromptCommand.Given given) {
        Position position = run.position();
        switch (given.command()) {
            case WHY -> new ProgramView(screen).why(run.lastTurn().orElseThrow(() -> new UserError("undo.no-move")));
            case BITS ->
                new HeaderView(screen)
                        .bits(
                                lock(position, given.rest()).name(),
                                lock(position, given.rest()).word());
            case LOOK -> new LockView(screen).draw(lock(position, given.rest()));
            case CODE -> new SourceView(screen, run.game().stage().fileWith(given.rest())).list(given.rest());
            case DUMP -> dump(true);
            case SAVE -> save(given.file().orElseThrow(() -> new UserError("schedule.save-which")));
            case HELP -> screen.say("schedule.help");
            case TALK, COMPARE -> screen.say("round.not-here");
            default -> {
                return false;
            }
        }
        return true;
    }

    /** The lock that is named among some words, or else the one that the latest step on a lock was about. */
    private static LockPicture lock(Position position, String words) {
        ObjectId latest = position.latestLock().orElseThrow(() -> new UserError("schedule.no-lock"));
        ObjectId lock = words.isEmpty()
                ? latest
                : Stream.concat(Stream.of(words), Stream.of(words.split("[ ?]")))
                        .flatMap(word -> Named.find(position.locks(), word).stream())
                        .findFirst()
                        .orElseThrow(() -> Spelling.unknown("prompt.no-object", words, Named.ids(position.locks())));
        return LockPicture.of(lock, position, List.of());
    }

    /** @param explained whether to say what it comes to, or leave that to the reader */
    void dump(boolean explained) {
        ProgramGame game = run.game();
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
        ProgramGame game = run.game();
        List<Position.Move> moves = game.position().schedule();
        UserFile.of(
                        path,
                        game.stage().setup().spell(moves).stream()
                                .map(line -> line + "\n")
                                .collect(joining()),
                        false)
                .write();
        screen.say(
                "schedule.saved",
                moves.size(),
                Spelling.quoted(path.toString()),
                Spelling.quoted(game.stage().source().name()));
    }
}
