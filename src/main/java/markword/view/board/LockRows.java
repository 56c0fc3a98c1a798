package markword.view.board;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.view.CellsView;
import markword.view.HeaderView;
import markword.view.picture.LockPicture;
import markword.view.puzzle.LockView;
import markword.view.puzzle.SecondView;

/** The board's rows for locks: each word as it was read, and the fields of the one that the last move was about. */
record LockRows(Screen screen, Scene scene, int width) {
    private static final int LONGEST_NAME = 14;

    /** Under the large diagram. Each lock keeps its row, and the fields follow the one in focus. */
    List<Line> ofMoves() {
        List<Line> rows = new ArrayList<>();
        for (LockPicture lock : scene.position().locks()) {
            LockPicture.Monitor monitor = (LockPicture.Monitor) lock;
            Line left = name(lock).add(lock.word().hex());
            if (scene.second() != null || scene.jvm().recorded()) {
                left.add(
                        " "
                                + SecondView.whose(
                                        screen.texts(),
                                        scene.jvm(),
                                        scene.second() != null && scene.second().duel()),
                        scene.jvm().recorded() ? Style.CHANGED : Style.FAINT);
            }
            rows.add(ends(
                    left,
                    "   " + holder(monitor),
                    new HeaderView(screen).change(monitor.before(), monitor.trail(), lock.word())));
            if (lock.equals(scene.position().focus())) {
                rows.add(fields(new Line(), monitor));
                Optional.ofNullable(scene.second())
                        .ifPresent(second -> rows.add(new SecondView(screen, second)
                                .row(name(lock), lock.word().state(), width)));
            }
        }
        return rows;
    }

    /** At most so many locks, each with its own small diagram, and then the fields of the one in focus. */
    List<Line> ofProgram(int most) {
        MachineView machine = new MachineView(screen.texts(), scene.position().map());
        List<LockPicture> shown = scene.position().locks().stream()
                .sorted(Comparator.comparing((LockPicture lock) ->
                                !lock.equals(scene.position().focus()))
                        .thenComparing(lock -> !isInUse(lock)))
                .limit(most)
                .sorted(Comparator.comparingInt(scene.position().locks()::indexOf))
                .toList();
        List<Line> rows = new ArrayList<>();
        for (LockPicture lock : shown) {
            if (lock instanceof LockPicture.Monitor monitor) {
                Line left = name(lock)
                        .add(machine.ladder(monitor.trail()))
                        .add(" " + lock.word().hex());
                rows.add(left.add("  " + Line.clip(holder(monitor), width - left.width() - 2)));
            } else if (lock instanceof LockPicture.Synchronizer synchronizer) {
                rows.add(CellsView.row(name(lock), new LockView(screen).cells(synchronizer), width));
            }
        }
        if (scene.position().focus() instanceof LockPicture.Monitor monitor) {
            rows.add(fields(shown.size() > 1 ? name(monitor).in(Style.FAINT) : new Line(), monitor));
        } else if (scene.position().focus() instanceof LockPicture.Synchronizer synchronizer) {
            List<String> conditions = new LockView(screen).conditions(synchronizer);
            Line left =
                    name(synchronizer).in(Style.FAINT).add(synchronizer.word().hex() + "  ");
            rows.add(left.add(
                    Line.clip(
                            conditions.isEmpty()
                                    ? screen.texts().say("schedule.header-unused")
                                    : String.join("  ", conditions),
                            width - left.width()),
                    conditions.isEmpty() ? Style.FAINT : Style.PLAIN));
        } else {
            rows.add(machine.ladder(List.of()).add("  " + screen.texts().say("schedule.no-lock"), Style.FAINT));
        }
        return rows;
    }

    private static boolean isInUse(LockPicture lock) {
        return lock instanceof LockPicture.Monitor monitor
                ? monitor.header().owner() != null || !monitor.waiters().isEmpty()
                : ((LockPicture.Synchronizer) lock).now().state() != 0;
    }

    private Line name(LockPicture lock) {
        int names = Math.min(
                LONGEST_NAME, Line.widest(scene.position().locks().stream().map(LockPicture::name)));
        return new Line()
                .add(Line.clip(lock.name(), names), Style.STRONG)
                .padTo(names + (scene.position().program() ? 1 : 2));
    }

    private String holder(LockPicture.Monitor monitor) {
        return monitor.header().owner() == null
                ? ""
                : screen.texts().say("who.inside", new LockView(screen).holder(monitor));
    }

    /** The middle gives way, where there is no room for all three. */
    private Line ends(Line left, String middle, Line right) {
        int room = width - left.width() - right.width() - 1;
        return left.add(Line.columns(middle) <= room ? middle : "")
                .padTo(width - right.width())
                .add(right);
    }

    private Line fields(Line head, LockPicture.Monitor monitor) {
        return CellsView.row(head, new HeaderView(screen).briefCells(monitor.before(), monitor.header()), width);
    }
}
