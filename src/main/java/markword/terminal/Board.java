package markword.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import markword.text.Texts;
import org.jline.terminal.Size;
import org.jspecify.annotations.Nullable;

/**
 * The fixed screen: a {@link Panel}, the {@link Story} under it, and a menu. It works out the rows above the prompt, and
 * leaves the terminal to {@link BoardKeyboard}.
 *
 * <p>While a puzzle is in hand, fresh text keeps to its pane, and is paged there if it must be. The answer to an order,
 * and any text between puzzles, may instead cover the panel from below.
 */
final class Board implements Surface {
    static final int LEAST_COLUMNS = 80;
    static final int LEAST_ROWS = 24;
    private static final int WIDEST = 160;
    private static final int LEAST_PANE = 3;

    private final Texts texts;
    private final Supplier<Size> size;
    private final Story story = new Story();
    private @Nullable Panel panel;
    private boolean settled = true;
    private boolean resting = true;
    private boolean optional;
    private String note = "";

    /** Whether the fresh text answers an order, and if so, whether it was last drawn over the panel. */
    private boolean aside;

    private boolean overlay;

    /** How many rows of the fresh text have been paged past. Below zero, the player is reading earlier text. */
    private int scrolled;

    private int pane = LEAST_PANE;
    private int rowsBelow;
    private int prompts;

    Board(Texts texts, Supplier<Size> size) {
        this.texts = texts;
        this.size = size;
    }

    static boolean fits(Size size) {
        return size.getColumns() >= LEAST_COLUMNS && size.getRows() >= LEAST_ROWS;
    }

    Size size() {
        return size.get();
    }

    @Override
    public int width() {
        return Math.min(Scroll.WIDEST - 2, fullWidth(size()));
    }

    static int fullWidth(Size size) {
        return Math.max(10, Math.min(WIDEST, size.getColumns()) - 2);
    }

    @Override
    public synchronized void add(Paragraph paragraph) {
        story.add(optional ? Story.Kind.OPTIONAL : Story.Kind.TEXT, paragraph);
    }

    @Override
    public synchronized void gap() {
        story.gap();
    }

    @Override
    public synchronized void note(String text) {
        note = text;
    }

    synchronized void pin(Panel next) {
        settled = !next.hasMotion();
        panel = next;
        resting = false;
    }

    synchronized void rest() {
        resting = true;
    }

    /** Ends a motion, and says whether there was one. */
    synchronized boolean settle() {
        boolean moving = !settled;
        settled = true;
        return moving;
    }

    synchronized boolean isMoving() {
        return !settled;
    }

    void optional(Runnable writing) {
        optional = true;
        try {
            writing.run();
        } finally {
            optional = false;
        }
    }

    void aside(Runnable answering) {
        int before = prompts;
        answering.run();
        synchronized (this) {
            aside = prompts == before;
        }
    }

    /** @param typed see {@link Story#read} */
    synchronized void read(String typed) {
        closeOverlay();
        story.read(typed);
        aside = false;
        scrolled = 0;
        note = "";
        prompts++;
    }

    synchronized boolean closeOverlay() {
        boolean open = overlay || scrolled < 0;
        if (overlay) {
            story.dropFresh();
            aside = false;
        }
        overlay = false;
        scrolled = open ? 0 : scrolled;
        return open;
    }

    synchronized void pageUp() {
        scrolled = scrolled > 0 ? Math.max(0, scrolled - pane) : scrolled - (scrolled == 0 ? 1 : pane - 1);
    }

    /** False if there is nothing further down. */
    synchronized boolean pageDown() {
        boolean more = rowsBelow > 0 || scrolled < 0;
        scrolled = scrolled < 0 ? Math.min(0, scrolled + pane - 1) : scrolled + Math.min(rowsBelow, pane);
        return more;
    }

    /** What has not been shown with a prompt, for when the board closes. */
    synchronized List<Line> unread() {
        return story.fresh(width());
    }

    /**
     * Every row but the prompt's.
     *
     * @param completions what Tab offers, which takes the place of the menu
     */
    synchronized List<Line> rows(Size terminal, boolean menu, List<Line> completions) {
        int width = fullWidth(terminal);
        int height = Math.max(2, terminal.getRows() - 1);
        List<Line> footer = completions.isEmpty() && menu && panel != null ? panel.footer(width) : completions;
        footer = footer.subList(0, Math.min(footer.size(), height / 2));
        int room = height - 1 - footer.size();
        List<Line> rows = above(terminal, room, completions.isEmpty());
        pane = Math.max(1, room - rows.size());
        List<Line> text = scrolled < 0 ? browsed(width) : latest(width);
        rows.add(divider(width, fits(terminal)));
        rows.addAll(text);
        while (rows.size() < height - footer.size()) {
            rows.add(new Line());
        }
        rows.addAll(footer);
        return rows;
    }

    private List<Line> above(Size terminal, int room, boolean keepsItsPlace) {
        int width = fullWidth(terminal);
        List<Line> rows = new ArrayList<>();
        int wanted = (aside || resting ? story.fresh(width) : story.essential(width)).size();
        List<List<Line>> sections = panel == null || !fits(terminal)
                ? List.of()
                : panel.sections(
                        width,
                        terminal.getRows(),
                        aside || resting ? room : room - Math.max(LEAST_PANE, wanted),
                        settled);
        int whole = sections.stream().mapToInt(List::size).sum();
        boolean covers = (aside || resting)
                && whole + story.fresh(width, Story.Kind.OPTIONAL).size() > room;
        overlay = aside && covers;
        int most = room - (keepsItsPlace ? 1 : LEAST_PANE);
        if (scrolled < 0 || covers) {
            most = scrolled < 0 ? 1 : Math.max(1, room - wanted);
        }
        for (List<Line> section : sections) {
            if (rows.size() + section.size() > most) {
                break;
            }
            rows.addAll(section);
        }
        return rows;
    }

    private List<Line> latest(int width) {
        List<Line> fresh = story.fresh(width, pane);
        if (fresh.size() > pane && (aside || resting)) {
            fresh = story.fresh(width);
        }
        scrolled = Math.min(scrolled, Math.max(0, fresh.size() - pane));
        rowsBelow = Math.max(0, fresh.size() - pane - scrolled);
        List<Line> lines = new ArrayList<>();
        List<Line> earlier = overlay ? List.of() : story.earlier(width, pane - fresh.size());
        for (Line line : earlier) {
            lines.add(fresh.isEmpty() ? line : line.in(Style.FAINT));
        }
        lines.addAll(fresh.subList(scrolled, fresh.size() - rowsBelow));
        return lines;
    }

    private List<Line> browsed(int width) {
        List<Line> lines = new ArrayList<>(story.earlier(width, pane - scrolled));
        lines.addAll(story.fresh(width));
        int hidden = Math.min(-scrolled - 1, Math.max(0, lines.size() - pane));
        scrolled = -hidden - 1;
        rowsBelow = 0;
        return lines.subList(Math.max(0, lines.size() - hidden - pane), lines.size() - hidden);
    }

    private Line divider(int width, boolean fits) {
        String hint = note;
        if (rowsBelow > 0) {
            hint = texts.say("board.more", rowsBelow);
        } else if (scrolled < 0) {
            hint = texts.say("board.browsing");
        } else if (overlay) {
            hint = texts.say("board.closes");
        } else if (!fits && note.isEmpty()) {
            hint = texts.say("board.too-small", LEAST_COLUMNS, LEAST_ROWS);
        }
        String shown = hint.isEmpty() ? "" : " " + Line.clip(hint, width - 6) + " ";
        return new Line()
                .fillTo(width - Line.columns(shown) - 2, "─", Style.FAINT)
                .add(shown, Style.CHANGED)
                .fillTo(width, "─", Style.FAINT);
    }
}
