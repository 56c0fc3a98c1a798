package markword.view.tools;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import markword.lock.ObjectId;
import markword.program.SourceLine;
import markword.program.schedule.Hunt;
import markword.program.schedule.HuntResult;
import markword.program.schedule.Position;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Message;
import markword.text.Texts;
import markword.view.Counts;
import markword.view.StepWording;
import markword.view.puzzle.KeySteps;
import org.jspecify.annotations.Nullable;

/** Draws a search: its progress, and each finding in the program's own lines. */
public final class HuntView implements Hunt.Listener {
    private static final int MOST_STEPS = 8;
    private static final int NUMBER_COLUMNS = 5;

    private final Screen screen;
    private final Texts texts;

    private final boolean terminal;
    private final List<HuntResult.Kind> told = new ArrayList<>();

    private int widestCode;
    private int widestNumber;
    private boolean listsSteps = true;

    public HuntView(Screen screen, boolean terminal) {
        this.screen = screen;

        this.terminal = terminal && !screen.plain();
        texts = screen.texts();
    }

    @Override
    public void progress(long runs) {
        if (terminal) {
            screen.inPlace(texts.say("hunt.progress", Counts.grouped(runs)));
        }
    }

    @Override
    public void found(HuntResult.Finding finding) {
        if (!told.contains(finding.kind())) {
            clearProgress();
            told.add(finding.kind());
            draw(finding, told.size() + ". ");
            screen.gap();
            screen.flush();
        }
    }

    /** @return the schedules that were shown, in the order in which they are numbered */
    public List<HuntResult.Finding> finish(HuntResult result, String expected) {
        clearProgress();
        result.findings().forEach(this::found);
        List<HuntResult.Finding> shown = new ArrayList<>(result.findings());
        shown.sort(Comparator.comparingInt(finding -> told.indexOf(finding.kind())));
        shown.addAll(new VerdictView(screen, result).draw(shown.size(), expected));
        return shown;
    }

    private void clearProgress() {
        if (terminal) {
            screen.inPlace("");
        }
    }

    public void draw(HuntResult.Finding finding, String number) {
        Position end = finding.end();
        measure(end, finding.failure());
        Stream.ofNullable(finding.race())
                .flatMap(race -> Stream.of(race.first(), race.second()))
                .forEach(access -> widestNumber = Math.max(widestNumber, indented(access.line())));
        widestCode = finding.race() == null ? widestCode : screen.width();
        Line head = new Line().add(number, Style.BAD);
        HuntResult.Race race = finding.race();
        Position.Failure failure = finding.failure();
        if (race != null) {
            race(head, race);
        } else if (failure != null) {
            failure(head, finding, failure);
        } else if (finding.kind() == HuntResult.Kind.OUTPUT) {
            screen.hanging(
                    head,
                    texts.say(
                            "hunt.output",
                            Line.clip(
                                    VerdictView.inOneLine(
                                            texts, end.output().lines().toList()),
                                    120)),
                    Style.BAD);
            steps(end.taken());
        } else if (finding.kind() == HuntResult.Kind.LIVELOCK) {
            screen.hanging(head, texts.say("hunt.livelock"), Style.BAD);
            steps(end.taken().subList(finding.cycleStart(), end.taken().size()));
        } else {
            deadlock(head, end);
        }
        finding.spuriousWakeUp()
                .ifPresent(taken ->
                        note(Message.of("hunt.needs-spurious", taken.action().line())));
        if (finding.setup().seed() != 0) {
            note(Message.of("hunt.needs-inputs"));
        }
        Position.Taken overtaking = finding.overtaking();
        if (overtaking != null) {
            note(Message.of(
                    overtaking.action().step() == Position.Step.SLEEP ? "hunt.needs-overtaking" : "hunt.needs-timeout",
                    overtaking.action().line()));
        }
    }

    private void failure(Line head, HuntResult.Finding finding, Position.Failure failure) {
        String key = switch (finding.kind()) {
            case CAUGHT -> "hunt.caught";
            case EXIT -> "hunt.exit";
            default -> "hunt.exception";
        };
        screen.hanging(
                head,
                texts.say(key, failure.thread(), Line.clip(failure.exception().replace('\n', ' '), 120)),
                Style.BAD);
        steps(finding.end().taken());
        row(
                failure.line(),
                texts.say(finding.kind() == HuntResult.Kind.EXIT ? "hunt.exits" : "hunt.throws", failure.thread()));
    }

    private void deadlock(Line head, Position end) {
        screen.hanging(head, texts.say(end.circles().isEmpty() ? "hunt.stuck" : "hunt.deadlock"), Style.BAD);
        steps(end.taken());
        List<String> stuck = end.threads().stream()
                .filter(thread -> thread.status() != Position.Status.ENDED
                        && (thread.status() != Position.Status.JOINING
                                || end.circles().stream().anyMatch(circle -> circle.contains(thread.id()))))
                .map(thread -> texts.say(
                        thread.next().line().isKnown() ? "hunt.left" : "hunt.left-inside",
                        thread.id(),
                        thread.blocker() == null || thread.status() == Position.Status.JOINING
                                ? thread.message()
                                : Message.of("hunt.behind", thread.message(), thread.blocker()),
                        thread.next().line()))
                .toList();
        stuck.stream().limit(MOST_STEPS / 2).forEach(text -> screen.hanging(new Line().padTo(3), text, Style.PLAIN));
    }

    private void race(Line head, HuntResult.Race race) {
        screen.hanging(head, texts.say("hunt.race", race.variable()), Style.BAD);
        for (HuntResult.Access access : List.of(race.first(), race.second())) {
            row(access.line(), texts.say(access.writes() ? "hunt.writes" : "hunt.reads", access.thread()));
        }
        ObjectId first = race.first().lock();
        ObjectId second = race.second().lock();
        Message locks = Message.of("hunt.no-locks");
        if (first != null && second != null) {
            locks = Message.of("hunt.two-locks", first, second);
        } else if (first != null || second != null) {
            locks = Message.of(
                    "hunt.one-lock",
                    (first == null ? race.second() : race.first()).thread(),
                    requireNonNullElse(first, second));
        }
        note(Message.of(race.ofTheJdk() ? "hunt.unordered-object" : "hunt.unordered-field", locks, race.field()));
    }

    /** For a schedule that is being played on the board. */
    public HuntView withoutSteps() {
        listsSteps = false;
        return this;
    }

    /** A schedule that is no finding. */
    public void draw(Position end) {
        measure(end, null);
        steps(end.taken());
    }

    private void steps(List<Position.Taken> all) {
        if (!listsSteps) {
            return;
        }
        List<Integer> shown = KeySteps.of(all, MOST_STEPS);
        if (shown.size() < all.size()) {
            note(Message.of("hunt.some-steps", Counts.grouped(all.size())));
        }
        shown.forEach(i -> row(all.get(i).action().line(), new StepWording(texts).of(all.get(i))));
    }

    private void measure(Position end, Position.@Nullable Failure failure) {
        List<SourceLine> lines = Stream.concat(
                        end.taken().stream().map(taken -> taken.action().line()),
                        Stream.ofNullable(failure).map(Position.Failure::line))
                .distinct()
                .toList();
        widestCode = Line.widest(lines.stream().map(SourceLine::code));
        widestNumber = lines.stream().mapToInt(HuntView::indented).max().orElse(NUMBER_COLUMNS);
    }

    private void row(SourceLine line, String what) {
        int half = Math.min(screen.width() / 2 + widestNumber + 1, widestNumber + 4 + widestCode);
        String number = line.isKnown() ? line.toString() : "";
        Line row = new Line().padTo(widestNumber - Line.columns(number)).add(number + "  ", Style.FAINT);
        row.add(Line.clip(line.code(), half - row.width() - 2), Style.CODE).padTo(half);
        screen.hanging(row, what, Style.PLAIN);
    }

    private void note(Message note) {
        screen.hanging(new Line().padTo(3), texts.say(note), Style.PLAIN);
    }

    private static int indented(SourceLine line) {
        return line.file().isMain() ? NUMBER_COLUMNS : Line.columns(line.toString()) + 3;
    }
}
