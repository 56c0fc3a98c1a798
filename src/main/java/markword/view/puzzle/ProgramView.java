package markword.view.puzzle;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import markword.game.ProgramGame;
import markword.game.TimesTold;
import markword.jvm.JvmLabel;
import markword.lock.ObjectId;
import markword.lock.Rule;
import markword.program.JavaSource;
import markword.program.schedule.Doubt;
import markword.program.schedule.Position;
import markword.program.schedule.Position.Step;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Message;
import markword.text.Named;
import markword.text.Spelling;
import markword.text.TextFamily;
import markword.text.UserError;
import markword.view.MeasurementWording;
import markword.view.SourceView;
import markword.view.StepWording;
import org.jspecify.annotations.Nullable;

/** Draws a scheduled program on one screen: the code, what has just happened, the locks, the values and the threads. */
public final class ProgramView {
    private static final TextFamily<Step> WHY = TextFamily.of("schedule.why.%s", Step.values());
    private static final int ROWS = 22;
    private static final int MOST_CODE = 12;
    private static final int LEAST_CODE = 4;
    private static final int MOST_ITEMS = 6;
    private static final int MOST_THREADS = 9;

    private final Screen screen;
    private final JavaSource source;
    private final JvmLabel jvm;
    private final String title;
    private final TimesTold timesTold;

    public ProgramView(Screen screen, JavaSource source, JvmLabel jvm, String title, TimesTold timesTold) {
        this.timesTold = timesTold;
        this.screen = screen;
        this.source = source;
        this.jvm = jvm;
        this.title = title;
    }

    public void heading() {
        heading(screen);
    }

    private void heading(Screen on) {
        on.gap();
        on.ends(
                new Line().add(title, Style.STRONG),
                "─",
                new Line().add(new MeasurementWording(on.texts()).jvm(jvm), Style.FAINT));
    }

    /**
     * @param turns the steps since it was last drawn
     * @param above what goes under the heading, such as a goal
     * @param below what goes last
     */
    public void draw(ProgramGame game, List<ProgramGame.Turn> turns, Consumer<Screen> above, Consumer<Screen> below) {
        Position position = game.position();
        ProgramGame.Turn news = turns.stream()
                .filter(turn -> lockOf(turn).isPresent())
                .reduce((earlier, later) ->
                        changed(earlier) && !changed(later) && !lockOf(earlier).equals(lockOf(later)) ? earlier : later)
                .orElse(null);
        Rule rule = turns.stream()
                .filter(turn -> changed(turn)
                        && turn.rule() != null
                        && news != null
                        && lockOf(turn).equals(lockOf(news)))
                .reduce((earlier, later) -> later)
                .map(ProgramGame.Turn::rule)
                .filter(found -> timesTold.tell(found) < TimesTold.IN_FULL)
                .orElse(null);
        Consumer<Screen> rest = on -> {
            locks(on, position, turns, news == null ? null : lockOf(news).orElseThrow());
            ending(on, position);
            threads(on, game);
            below.accept(on);
        };
        int spare = ROWS - 2 - screen.rows(above.andThen(rest));
        Consumer<Screen> reason = on -> Optional.ofNullable(rule).ifPresent(found -> on.say(Style.FAINT, found.why()));
        boolean withReason = spare - screen.rows(reason) > LEAST_CODE + 1;
        spare -= withReason ? screen.rows(reason) : 0;
        int told = Math.min(turns.size(), Math.max(1, spare - LEAST_CODE - 1));
        heading(screen);
        above.accept(screen);
        new SourceView(screen, source)
                .draw(marks(position), Math.min(MOST_CODE, spare - told - (turns.isEmpty() ? 0 : 1)));
        screen.gap();
        steps(turns, told);
        if (withReason) {
            reason.accept(screen);
        }
        rest.accept(screen);
    }

    private void steps(List<ProgramGame.Turn> turns, int rows) {
        int room = turns.size() <= rows ? rows : Math.max(1, rows - 1);
        if (room < rows) {
            screen.say(Style.FAINT, "schedule.earlier", turns.size());
        }
        KeySteps.of(turns.stream().map(ProgramGame.Turn::taken).toList(), room).forEach(i -> step(turns.get(i)));
    }

    /** One step in one row. */
    public void step(ProgramGame.Turn turn) {
        String text = new StepWording(screen.texts()).of(turn.taken());
        Line row = new Line()
                .add(String.format(Locale.ROOT, "%3d  ", turn.taken().action().line()), Style.FAINT);
        screen.print(row.add(Line.clip(text, screen.width() - row.width())));
    }

    /** A step with the header that it changed, for a schedule that is played through. */
    public void whole(ProgramGame.Turn turn) {
        step(turn);
        lockOf(turn)
                .filter(lock -> changed(turn))
                .ifPresent(lock -> new ProgramLocksView(screen).inFull(lock, turn.before(), turn.after()));
    }

    private static Optional<ObjectId> lockOf(ProgramGame.Turn turn) {
        String subject = turn.taken().action().subject().replaceFirst("\\.(read|write)Lock\\(\\)$", "");
        Position after = turn.after();
        if (turn.taken().action().step() == Step.READ || turn.taken().action().step() == Step.WRITE) {
            return Optional.empty();
        }
        Stream<ObjectId> altered = after.synchronizers().keySet().stream()
                .filter(lock -> turn.before().synchronizers().containsKey(lock)
                        && !Objects.equals(
                                after.synchronizers().get(lock),
                                turn.before().synchronizers().get(lock)));
        Stream<ObjectId> named = Stream.of(new ObjectId(subject))
                .filter(lock -> after.monitors().containsKey(lock)
                        || after.synchronizers().containsKey(lock));
        return Stream.concat(named, altered).findFirst();
    }

    private static boolean changed(ProgramGame.Turn turn) {
        return lockOf(turn)
                .filter(lock -> {
                    Position.MonitorAt was = turn.before().monitors().get(lock);
                    Position.MonitorAt now = turn.after().monitors().get(lock);
                    return was == null
                            || now == null
                            || was.header().word().bits() != now.header().word().bits();
                })
                .isPresent();
    }

    private static void locks(Screen on, Position position, List<ProgramGame.Turn> turns, @Nullable ObjectId inFull) {
        ProgramLocksView view = new ProgramLocksView(on);
        if (inFull != null) {
            view.asNews(inFull, turns.get(0).before(), position);
        }
        List<Line> items = new ArrayList<>(last(view.inBrief(position, inFull)));
        items.addAll(last(position.values().entrySet().stream()
                .map(value ->
                        new Line().add(Line.clip(value.getKey() + " = " + value.getValue(), on.width()), Style.CODE))
                .toList()));
        if (!items.isEmpty()) {
            on.flow(new Line(), items);
        }
        int before = turns.isEmpty() ? 0 : turns.get(0).before().output().length();
        int inSteps = turns.stream()
                .map(ProgramGame.Turn::taken)
                .filter(taken -> taken.action().subject().equals("System.out"))
                .mapToInt(taken -> taken.output().length())
                .sum();
        if (position.output().length() > before + inSteps) {
            on.say("schedule.printed", StepWording.printed(position.output().substring(before)));
        }
    }

    private static <T> List<T> last(List<T> all) {
        return all.subList(Math.max(0, all.size() - MOST_ITEMS), all.size());
    }

    public static void ending(Screen on, Position position) {
        Position.Failure failure = position.failure();
        Doubt limit = position.limit();
        if (failure != null) {
            on.say(
                    Style.BAD,
                    "schedule.ended.exception",
                    failure.thread(),
                    failure.line(),
                    Line.clip(failure.exception().replace('\n', ' '), 100));
        } else if (limit != null) {
            on.say(Style.BAD, "schedule.ended.limit", limit.message());
        } else if (position.ending() == Position.Ending.DEADLOCK) {
            on.say(Style.BAD, position.circles().isEmpty() ? "schedule.ended.stuck" : "schedule.ended.deadlock");
        } else if (position.ending() == Position.Ending.FINISHED) {
            on.say(Style.GOOD, "schedule.ended.finished");
        }
    }

    /** A main that only waits for the others is left out, unless it is all that there is to see. */
    private static List<Position.ThreadAt> cast(Position position) {
        List<Position.ThreadAt> all = position.threads();
        Position.ThreadAt main = all.get(0);
        boolean idle = main.moves().isEmpty()
                && (main.status() == Position.Status.JOINING || main.status() == Position.Status.ENDED);
        return all.subList(idle && all.size() > 1 ? 1 : 0, all.size());
    }

    private static void threads(Screen on, ProgramGame game) {
        Position position = game.position();
        if (game.isOver() && position.ending() != Position.Ending.DEADLOCK) {
            return;
        }
        List<Position.ThreadAt> cast = cast(position);
        List<Line> items = new ArrayList<>();
        for (Position.ThreadAt thread : cast.size() <= MOST_THREADS
                ? cast
                : cast.stream()
                        .filter(at -> !at.moves().isEmpty())
                        .limit(MOST_THREADS)
                        .toList()) {
            boolean free =
                    game.moves().stream().anyMatch(move -> move.thread().equals(thread.id()) && !move.isSpurious());
            Message doing = thread.message();
            if (thread.status() != Position.Status.READY && thread.status() != Position.Status.SLEEPING && free) {
                doing = Message.of(
                        thread.moves().get(0).isTimeout() ? "schedule.may-time-out" : "schedule.interrupted", doing);
            }
            String text = Line.clip(on.texts().say("schedule.item", thread.id(), doing), on.width() - 3);
            items.add(new Line()
                    .add(position.threads().indexOf(thread) + " ", free ? Style.CHANGED : Style.FAINT)
                    .add(text, free ? Style.PLAIN : Style.FAINT));
        }
        on.flow(new Line(), items);
    }

    private static Map<Integer, String> marks(Position position) {
        Map<Integer, String> marks = new LinkedHashMap<>();
        Stream.ofNullable(position.failure()).forEach(failure -> marks.put(failure.line(), "!"));
        for (Position.ThreadAt thread : cast(position)) {
            if (thread.status() != Position.Status.ENDED) {
                marks.merge(
                        thread.next().line(),
                        String.valueOf(position.threads().indexOf(thread)),
                        (some, next) -> some.length() < 7 ? some + " " + next : some);
            }
        }
        if (marks.isEmpty() && !position.taken().isEmpty()) {
            marks.put(position.taken().get(position.taken().size() - 1).action().line(), "");
        }
        return marks;
    }

    public void why(ProgramGame.Turn turn) {
        step(turn);
        Rule rule = turn.rule();
        if (rule != null) {
            screen.print(new Line().add(rule.id(), Style.CODE));
            screen.say(rule.why());
        } else {
            screen.say(
                    turn.taken().move().isSpurious()
                            ? Message.of("schedule.why-spurious")
                            : WHY.of(turn.taken().action().step()));
        }
    }

    /** The lock that was named, or else the one that the latest step on a lock was about. */
    public static ObjectId lock(Position position, String named) {
        List<ObjectId> all = Stream.concat(
                        position.monitors().keySet().stream(), position.synchronizers().keySet().stream())
                .toList();
        if (all.isEmpty()) {
            throw new UserError("schedule.no-lock");
        }
        if (!named.isEmpty()) {
            return Stream.concat(Stream.of(named), Stream.of(named.split("[ ?]")))
                    .flatMap(word -> Named.find(all, word).stream())
                    .findFirst()
                    .orElseThrow(() -> Spelling.unknown("prompt.no-object", named, Named.ids(all)));
        }
        return position.taken().stream()
                .map(taken -> new ObjectId(taken.action().subject()))
                .filter(all::contains)
                .reduce((earlier, later) -> later)
                .orElse(all.get(0));
    }
}
