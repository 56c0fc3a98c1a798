package markword.game.tools;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import markword.game.Game;
import markword.game.ObservedStep;
import markword.game.PlannedMove;
import markword.header.MarkWord;
import markword.jvm.InstalledJvm;
import markword.jvm.Jdks;
import markword.jvm.Jvm;
import markword.lock.Move;
import markword.lock.ObjectId;
import markword.lock.Profile;
import markword.lock.Reading;
import markword.lock.Roster;
import markword.lock.RuleEvent;
import markword.script.Script;
import markword.stage.LiveStage;
import markword.stage.Stage;

/** One script on every profile that this machine has. */
public record Comparison(List<Move> moves, List<ObjectId> named, List<Column> columns, List<Profile> absent) {
    /** @param cells one for each move, up to the first whose outcome the JVM may choose */
    public record Column(Jvm jvm, List<Cell> cells) {}

    /** @param subject the object that the move was about */
    public record Cell(ObjectId subject, Reading reading, List<RuleEvent> events) {}

    public static Comparison of(Script script, Jdks jdks) {
        List<Column> columns = new ArrayList<>();
        List<Profile> absent = new ArrayList<>();
        for (Profile profile : Profile.values()) {
            jdks.installed(profile)
                    .ifPresentOrElse(installed -> columns.add(column(script, installed)), () -> absent.add(profile));
        }
        if (columns.isEmpty()) {
            throw jdks.missing(Profile.STACK);
        }
        return new Comparison(script.moves(), locks(script.moves()), columns, absent);
    }

    private static Column column(Script script, InstalledJvm installed) {
        List<Cell> cells = new ArrayList<>();
        try (Stage stage = new LiveStage(installed)) {
            Game game = new Game(stage);
            script.playWhile(move -> {
                PlannedMove plan = game.plan(move);
                if (plan.races()) {
                    return false;
                }
                ObservedStep step = game.play(plan).last();
                return cells.add(new Cell(step.lock(), step.now(), step.change().events()));
            });
        }
        return new Column(installed.jvm(), cells);
    }

    public static List<ObjectId> locks(List<Move> moves) {
        List<ObjectId> named = Roster.STORY.objects().stream()
                .filter(lock -> moves.stream().anyMatch(move -> lock.equals(move.lock())))
                .toList();
        return named.isEmpty() ? List.of(Roster.STORY.focus()) : named;
    }

    public int rows() {
        return columns.stream().mapToInt(column -> column.cells.size()).min().orElse(0);
    }

    /** The object that a move is about, and then any other of the script's that it changed on some profile. */
    public List<ObjectId> touched(int row) {
        ObjectId subject = columns.get(0).cells.get(row).subject;
        Stream<ObjectId> changed = named.stream()
                .filter(lock -> moves.get(row).verb().byJvm()
                        || columns.stream()
                                .flatMap(column -> column.cells.get(row).events.stream())
                                .anyMatch(event -> event.lock().equals(lock)));
        return Stream.concat(Stream.of(subject), changed).distinct().toList();
    }

    public boolean differs(int row) {
        return touched(row).stream().anyMatch(lock -> differs(row, lock));
    }

    public boolean differs(int row, ObjectId lock) {
        return columns.stream()
                        .map(column -> column.cells.get(row).reading.word(lock))
                        .map(word -> word.state() + contents(word))
                        .distinct()
                        .count()
                > 1;
    }

    /** What a reader can compare besides the state: addresses, and the value of a hash, differ from run to run. */
    public static String contents(MarkWord word) {
        return (word.hash() == null ? "" : "#") + (requireNonNullElse(word.age(), 0) == 0 ? "" : "@" + word.age());
    }
}
