package markword.view.board;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import markword.terminal.Line;
import markword.terminal.Style;
import markword.text.Texts;
import markword.view.picture.ThreadPicture;

/** A column for each thread: what it is doing, the call that it is in, its code, and what comes after. */
record ThreadColumns(Texts texts, List<ThreadPicture> threads, boolean program, int width) {
    private static final int NARROWEST = 18;
    private static final int WIDEST = 48;
    private static final int GAP = 2;

    /** In a narrower column, {@code synchronized} is cut short, and what a thread is doing gets a row of its own. */
    private static final int ROOMY = 34;

    private static final int DEEPEST = 6;

    /** Exactly so many rows. Of more threads than fit, those that can move come first. */
    List<Line> lines(int rows) {
        int fit = (width + GAP) / (NARROWEST + GAP);
        List<ThreadPicture> shown = threads.stream()
                .sorted(Comparator.comparing((ThreadPicture thread) -> !thread.free())
                        .thenComparing(thread -> thread.code().isEmpty()))
                .limit(fit)
                .sorted(Comparator.comparingInt(threads::indexOf))
                .toList();
        int column = Math.min(WIDEST, (width + GAP) / Math.max(1, shown.size()) - GAP);
        boolean othersRow = shown.size() < threads.size();
        List<Line> lines = Stream.generate(Line::new).limit(rows).toList();
        for (int i = 0; i < shown.size(); i++) {
            List<Line> own = column(shown.get(i), column, rows - (othersRow ? 1 : 0));
            for (int row = 0; row < own.size(); row++) {
                lines.get(row).padTo(i * (column + GAP)).add(own.get(row));
            }
        }
        if (othersRow) {
            String others = threads.stream()
                    .filter(thread -> !shown.contains(thread))
                    .map(thread -> thread.key() + " " + texts.say("schedule.item", thread.name(), thread.doing()))
                    .collect(joining("   "));
            lines.get(rows - 1).add(Line.clip(others, width), Style.FAINT);
        }
        return lines;
    }

    private List<Line> column(ThreadPicture thread, int room, int rows) {
        Line head = new Line()
                .add(thread.key().isEmpty() ? "" : thread.key() + " ", thread.free() ? Style.CHANGED : Style.FAINT)
                .add(Line.clip(thread.name(), room - 3), Style.STRONG);
        Style unlessFree = thread.code().isEmpty() ? Style.FAINT : Style.BAD;
        Style doing = thread.free() ? Style.GOOD : unlessFree;
        List<Line> lines = new ArrayList<>(List.of(head));
        if (program && room < ROOMY) {
            lines.add(new Line().add(Line.clip(thread.doing(), room), doing));
        } else {
            head.add("  " + Line.clip(thread.doing(), room - head.width() - 2), doing);
        }
        if (!thread.call().isEmpty()) {
            lines.addAll(wrapped(new Line(), thread.call(), Style.PLAIN, room));
        }
        List<Line> then = thread.then().isEmpty()
                ? List.of()
                : wrapped(new Line(), texts.say("board.then") + " " + brief(thread.then(), room), Style.FAINT, room);
        lines.addAll(window(thread, room, Math.max(1, rows - lines.size() - then.size())));
        lines.addAll(then);
        return lines.subList(0, Math.min(rows, lines.size()));
    }

    /** It starts at the top for as long as the thread's own line, and a row after it, are in view from there. */
    private List<Line> window(ThreadPicture thread, int room, int rows) {
        List<List<Line>> code = new ArrayList<>();
        for (ThreadPicture.CodeLine line : thread.code()) {
            boolean here = code.size() == thread.at();
            int indent = Math.min(DEEPEST, line.depth()) * (room < ROOMY ? 1 : 2);
            Line margin = new Line().add(here ? "▶" : " ", Style.CHANGED).padTo(indent + (room < ROOMY ? 1 : 2));
            code.add(wrapped(margin, brief(line.text(), room), here ? Style.STRONG : Style.CODE, room));
        }
        int first = 0;
        int last = Math.min(code.size(), thread.at() + 2);
        while (first < thread.at()
                && code.subList(first, last).stream().mapToInt(List::size).sum() > rows) {
            first++;
        }
        List<Line> shown = new ArrayList<>();
        for (List<Line> line : code.subList(first, code.size())) {
            if (shown.size() + line.size() <= rows) {
                shown.addAll(line);
            } else {
                Line cut = line.get(0).folded(room - 3).get(0);
                Stream.of(new Line().add(cut).add("...", Style.FAINT))
                        .limit(rows - shown.size())
                        .forEach(shown::add);
                break;
            }
        }
        return shown;
    }

    private static String brief(String code, int room) {
        return room < ROOMY
                ? code.replace("synchronized (", "sync(")
                        .replace("synchronized", "sync")
                        .replace("; }", "}")
                        .replace("{ ", "{")
                : code;
    }

    /** On two rows at most, broken at a space, a dot or a bracket where there is one. */
    private static List<Line> wrapped(Line margin, String text, Style style, int room) {
        int indent = margin.width();
        List<Line> folds = new Line().add(text, style).folded(room - indent);
        if (folds.size() == 1) {
            return List.of(margin.add(text, style));
        }
        int fits = folds.get(0).spans().get(0).text().length();
        int afterWord = IntStream.of(
                        text.lastIndexOf(' ', fits), text.lastIndexOf('.', fits), text.lastIndexOf('(', fits - 1) + 1)
                .max()
                .orElseThrow();
        int end = afterWord > fits / 3 ? afterWord : fits;
        return List.of(
                margin.add(text.substring(0, end), style),
                new Line().padTo(indent + 1).add(Line.clip(text.substring(end).strip(), room - indent - 1), style));
    }
}
