package markword.view;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import markword.program.JavaSource;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;

/** A window on a program's source, with each thread's place in it. */
public record SourceView(Screen screen, JavaSource source) {
    /**
     * The marked lines, and as many of their neighbours as fit.
     *
     * @param marks what to put in the margin, by line
     */
    public void draw(Map<Integer, String> marks, int rows) {
        List<String> lines = source.lines();
        TreeSet<Integer> shown = new TreeSet<>();
        marks.keySet().stream()
                .filter(line -> line >= 1 && line <= lines.size())
                .limit(Math.max(1, rows))
                .forEach(shown::add);
        List<Integer> marked = List.copyOf(shown);
        for (int reach = 1; reach < rows; reach++) {
            for (int line : marked) {
                // What comes next matters more than what is done.
                for (int near : List.of(line + reach, line - reach)) {
                    if (shown.size() < rows
                            && near >= 1
                            && near <= lines.size()
                            && !lines.get(near - 1).isBlank()) {
                        shown.add(near);
                    }
                }
            }
        }
        print(shown, marks);
    }

    /** The whole program without its imports, or from where a method is declared. */
    public void list(String method) {
        List<String> lines = source.lines();
        Pattern declaration = Pattern.compile("\\w[>\\]]* " + Pattern.quote(method) + " ?\\([^()]*\\)[\\w ,]*\\{");
        int first = IntStream.range(0, lines.size())
                .filter(line -> !method.isEmpty()
                        && declaration.matcher(lines.get(line)).find())
                .findFirst()
                .orElse((int) lines.stream()
                        .takeWhile(line -> line.isBlank() || line.startsWith("import "))
                        .count());
        print(
                IntStream.rangeClosed(first + 1, lines.size())
                        .filter(line -> !source.line(line).isBlank())
                        .boxed()
                        .toList(),
                Map.of());
    }

    private void print(Collection<Integer> shown, Map<Integer, String> marks) {
        List<String> lines = source.lines().stream()
                .map(line -> line.replace("\t", "    ").stripTrailing())
                .toList();
        int indent = shown.stream()
                .mapToInt(line -> indent(lines.get(line - 1)))
                .min()
                .orElse(0);
        int margin = Math.max(2, Line.widest(marks.values().stream()) + 1);
        int digits = String.valueOf(lines.size()).length();
        boolean tooWide = shown.stream()
                .anyMatch(line -> Line.columns(lines.get(line - 1)) - indent + margin + digits + 2 > screen.width());
        for (int line : shown) {
            String text = lines.get(line - 1);
            String code = " ".repeat((indent(text) - indent) / (tooWide ? 2 : 1)) + text.strip();
            String mark = marks.getOrDefault(line, "");
            Line row = new Line()
                    .add(mark, Style.CHANGED)
                    .padTo(margin + digits - String.valueOf(line).length())
                    .add(line + "  ", Style.FAINT);
            screen.print(
                    row.add(Line.clip(code, screen.width() - row.width()), mark.isEmpty() ? Style.CODE : Style.STRONG));
        }
    }

    private static int indent(String line) {
        return line.length() - line.stripLeading().length();
    }
}
