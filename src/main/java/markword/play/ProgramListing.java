package markword.play;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import markword.program.JavaSource;
import markword.terminal.Screen;
import markword.view.SourceView;

/** Shows a whole program, a screen at a time. */
record ProgramListing(Screen screen, Prompter prompter, JavaSource source) {
    private static final int ROWS = 22;

    /** From where a method is declared, or else the whole of it. */
    void page(String method) {
        Pattern declaration = Pattern.compile("\\w[>\\]]* " + Pattern.quote(method) + " ?\\([^()]*\\)[\\w ,]*\\{");
        IntStream.rangeClosed(1, source.lines().size())
                .filter(line -> declaration.matcher(source.line(line)).find())
                .findFirst()
                .ifPresentOrElse(line -> page(line, source.lines().size()), this::page);
    }

    /** Its imports are left out. */
    void page() {
        int first = 1
                + (int) source.lines().stream()
                        .takeWhile(line -> line.isBlank() || line.startsWith("import "))
                        .count();
        page(first, source.lines().size());
    }

    private void page(int first, int last) {
        List<String> lines = source.lines();
        List<Integer> shown = IntStream.rangeClosed(first, last)
                .filter(line -> !lines.get(line - 1).isBlank())
                .boxed()
                .toList();
        int pages = (shown.size() + ROWS - 1) / ROWS;
        int rows = (shown.size() + pages - 1) / Math.max(1, pages);
        for (int at = 0; at < shown.size(); at += rows) {
            if (at > 0) {
                prompter.pause("pause.more-code", Prompter.Moves.KEPT);
            }
            if (!prompter.holdsALine()) {
                new SourceView(screen, source)
                        .drawLines(shown.get(at), shown.get(Math.min(shown.size(), at + rows) - 1), Map.of());
            }
        }
    }
}
