package markword.view.board;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import markword.lock.Transition;
import markword.terminal.Line;
import markword.terminal.Panel;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.view.MeasurementWording;
import markword.view.picture.LockPicture;
import markword.view.picture.PositionPicture;

/** Shares the rows of the board among the parts of a scene. */
public record BoardView(Screen screen, Scene scene) implements Panel {
    private static final int USUAL_HEIGHT = 24;

    /** The rows above the story at that height. Those for moves leave it seven, beside a menu of two. */
    private static final int FOR_MOVES = 13;

    private static final int FOR_A_PROGRAM = 16;

    private static final int MENU_ROWS = 2;
    private static final int LEAST_THREAD_ROWS = 3;
    private static final int LEAST_CODE_ROWS = 6;
    private static final int USUAL_CODE_ROWS = 9;
    private static final int USUAL_LOCKS = 3;

    /** From this height on, a program has the large diagram as well. */
    private static final int TALL = 34;

    public static void pin(Screen screen, Supplier<Scene> scene) {
        screen.pin(() -> new BoardView(screen, scene.get()));
    }

    /** Whether the goal is on the board in the chapter's own words, and not only as a list. */
    public boolean showsGoalInWords() {
        return screen.measure((width, height) -> {
            List<Line> prose = new GoalRows(screen, scene.goal(), width).prose();
            return prose.size() <= spare(parts(width, height, true), width, height);
        });
    }

    @Override
    public List<List<Line>> sections(int width, int height, int most, boolean settled) {
        List<List<Line>> sections = parts(width, height, settled);
        int spare = spare(sections, width, height);
        List<Line> prose = new GoalRows(screen, scene.goal(), width).prose();
        if (prose.size() <= spare) {
            sections.add(1, prose);
            spare -= prose.size();
        }
        PositionPicture position = scene.position();
        if (position.threads().isEmpty()) {
            return sections;
        }
        // Blank rows go above the threads, and then above each part before them.
        sections.add(List.of());
        for (int part = sections.size() - 1, left = position.program() ? 2 : 3;
                left > 0 && spare > 0;
                part--, left--, spare--) {
            sections.add(part, List.of(new Line()));
        }
        int rows = Math.min(threadRows() + spare, most - rows(sections));
        int least = position.program() ? LEAST_CODE_ROWS : LEAST_THREAD_ROWS - 1;
        sections.add(new ThreadColumns(screen.texts(), position.threads(), position.program(), width)
                .lines(Math.max(least, rows)));
        return sections;
    }

    /** Those that are never left out, above the threads. */
    private List<List<Line>> parts(int width, int height, boolean settled) {
        PositionPicture position = scene.position();
        LockRows locks = new LockRows(screen, scene, width);
        List<List<Line>> parts =
                new ArrayList<>(List.of(List.of(heading(width)), new GoalRows(screen, scene.goal(), width).list()));
        if (!position.program() || height >= TALL) {
            parts.add(machine(width, settled));
        }
        List<Line> rows = new ArrayList<>(
                position.program() ? locks.ofProgram(USUAL_LOCKS + (height - USUAL_HEIGHT) / 6) : locks.ofMoves());
        rows.addAll(values(width));
        parts.add(rows);
        return parts;
    }

    private int threadRows() {
        return scene.position().program() ? USUAL_CODE_ROWS : LEAST_THREAD_ROWS;
    }

    /** A taller terminal is shared between the board and the story. */
    private int spare(List<List<Line>> parts, int width, int height) {
        int budget = (scene.position().program() ? FOR_A_PROGRAM : FOR_MOVES) + (height - USUAL_HEIGHT) * 2 / 3;
        return budget - Math.max(0, footer(width).size() - MENU_ROWS) - rows(parts) - threadRows();
    }

    private static int rows(List<List<Line>> sections) {
        return sections.stream().mapToInt(List::size).sum();
    }

    private Line heading(int width) {
        String jvm = " " + new MeasurementWording(screen.texts()).jvm(scene.jvm());
        String count = scene.count().isEmpty() ? "" : " " + scene.count() + " ──";
        int room = width - Line.columns(count + jvm);
        return new Line()
                .add(Line.clip(scene.title(), room - 3) + " ", Style.STRONG)
                .fillTo(room, "─", Style.FAINT)
                .add(count, Style.FAINT)
                .add(jvm, scene.jvm().recorded() ? Style.CHANGED : Style.FAINT);
    }

    private List<Line> machine(int width, boolean settled) {
        MachineView machine = new MachineView(screen.texts(), scene.position().map());
        if (!(scene.position().focus() instanceof LockPicture.Monitor lock)) {
            return machine.lines(width, null, List.of(), null);
        }
        List<Transition> roads = lock.roads()
                .subList(Math.max(0, lock.roads().size() - 2), lock.roads().size());
        return settled || !hasMotion()
                ? machine.lines(width, lock.word().state(), roads, scene.second())
                : machine.lines(width, roads.get(0).to(), roads.subList(0, 1), scene.second());
    }

    /** The latest that fit in two rows. */
    private List<Line> values(int width) {
        List<Line> values = new ArrayList<>();
        scene.position().values().forEach(value -> values.add(new Line().add(Line.clip(value, width), Style.CODE)));
        List<Line> rows = screen.capture(width, on -> on.flow(new Line(), values));
        return scene.position().program() ? rows.subList(Math.max(0, rows.size() - 2), rows.size()) : List.of();
    }

    @Override
    public List<Line> footer(int width) {
        return screen.capture(width, scene.footer());
    }

    @Override
    public boolean hasMotion() {
        return !scene.position().program()
                && scene.position().focus() instanceof LockPicture.Monitor lock
                && lock.roads().size() > 1;
    }
}
