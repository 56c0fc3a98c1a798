package markword.view.puzzle;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import markword.game.ProgramGame;
import markword.game.TimesTold;
import markword.lock.Rule;
import markword.program.SourceFile;
import markword.program.SourceLine;
import markword.program.schedule.Doubt;
import markword.program.schedule.Position;
import markword.program.schedule.Position.Step;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Message;
import markword.text.TextFamily;
import markword.view.SourceView;
import markword.view.StepWording;
import markword.view.picture.LockPicture;
import markword.view.picture.PositionPicture;

/** A scheduled program in words: the steps that have just been taken, and for the transcript, where they have left it. */
public record ProgramView(Screen screen) {
    private static final TextFamily<Step> WHY = TextFamily.of("schedule.why.%s", Step.values());
    private static final int MOST_STEPS = 3;
    private static final int CODE_ROWS = 6;
    private static final int MOST_ITEMS = 6;
    private static final int MOST_THREADS = 9;

    /** @param retell notes that a rule is told, and says how often it has been before */
    public void tell(List<ProgramGame.Turn> turns, ToIntFunction<Rule> retell) {
        if (turns.isEmpty()) {
            return;
        }
        if (turns.size() > MOST_STEPS) {
            screen.optional(() -> screen.say(Style.FAINT, "schedule.earlier", turns.size()));
        }
        KeySteps.of(turns.stream().map(ProgramGame.Turn::taken).toList(), MOST_STEPS)
                .forEach(i -> step(turns.get(i)));
        turns.stream()
                .filter(ProgramGame.Turn::changedItsLock)
                .flatMap(turn -> Stream.ofNullable(turn.rule()))
                .reduce((earlier, later) -> later)
                .filter(rule -> retell.applyAsInt(rule) < TimesTold.IN_FULL)
                .ifPresent(rule -> screen.optional(() -> screen.say(Style.FAINT, rule.why())));
        Position now = turns.get(turns.size() - 1).after();
        int before = turns.get(0).before().output().length();
        int inSteps = turns.stream()
                .map(ProgramGame.Turn::taken)
                .filter(taken -> taken.action().subject().equals("System.out"))
                .mapToInt(taken -> taken.output().length())
                .sum();
        if (now.output().length() > before + inSteps) {
            screen.say("schedule.printed", StepWording.printed(now.output().substring(before)));
        }
        ending(screen, now);
    }

    /** What the board would show: the code, the locks, the values and the threads. */
    public void draw(Position position, PositionPicture picture) {
        code(marks(position));
        LockView locks = new LockView(screen);
        LockPicture news = picture.focus() instanceof LockPicture.Monitor monitor
                        && monitor.earlier().stream().allMatch(monitor.word()::equals)
                ? null
                : picture.focus();
        Optional.ofNullable(news).ifPresent(locks::draw);
        List<String> items = new ArrayList<>(last(picture.locks().stream()
                .filter(lock -> !lock.equals(news))
                .map(locks::inBrief)
                .toList()));
        items.addAll(last(picture.values()));
        if (!items.isEmpty()) {
            screen.flow(new Line(), locks.lines(items));
        }
        List<Line> threads = picture.threads().stream()
                .filter(thread -> thread.free() || picture.threads().size() <= MOST_THREADS)
                .limit(MOST_THREADS)
                .map(thread -> new Line()
                        .add(thread.key() + " ", thread.free() ? Style.CHANGED : Style.FAINT)
                        .add(
                                Line.clip(
                                        screen.texts().say("schedule.item", thread.name(), thread.doing()),
                                        screen.width() - 3),
                                thread.free() ? Style.PLAIN : Style.FAINT))
                .toList();
        screen.flow(new Line(), threads);
    }

    private static <T> List<T> last(List<T> all) {
        return all.subList(Math.max(0, all.size() - MOST_ITEMS), all.size());
    }

    /** One step in one row. */
    private void step(ProgramGame.Turn turn) {
        String text = new StepWording(screen.texts()).of(turn.taken());
        // The board's columns have no line numbers to match.
        Line row = new Line()
                .add(
                        screen.hasBoard()
                                ? ""
                                : String.format(
                                        Locale.ROOT,
                                        "%3s  ",
                                        turn.taken().action().line()),
                        Style.FAINT);
        screen.print(row.add(Line.clip(text, screen.width() - row.width())));
    }

    /** A step with the header that it changed, for a schedule that is played through. */
    public void whole(ProgramGame.Turn turn) {
        step(turn);
        turn.lock()
                .filter(lock -> turn.changedItsLock())
                .ifPresent(lock -> new LockView(screen).draw(LockPicture.of(lock, turn.after(), List.of(turn))));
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

    private void code(Map<SourceLine, String> marks) {
        Map<SourceFile, Map<Integer, String>> byFile = new LinkedHashMap<>();
        marks.keySet().removeIf(line -> !line.isKnown());
        marks.forEach((line, mark) -> byFile.computeIfAbsent(line.file(), unused -> new LinkedHashMap<>())
                .put(line.number(), mark));
        byFile.forEach((file, lines) -> {
            if (!file.isMain() || byFile.size() > 1) {
                screen.print(new Line().add(file.source().fileName(), Style.FAINT));
            }
            new SourceView(screen, file.source()).draw(lines, Math.max(2, CODE_ROWS / byFile.size()));
        });
    }

    private static Map<SourceLine, String> marks(Position position) {
        Map<SourceLine, String> marks = new LinkedHashMap<>();
        Stream.ofNullable(position.failure()).forEach(failure -> marks.put(failure.line(), "!"));
        for (Position.ThreadAt thread : position.cast()) {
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
}
