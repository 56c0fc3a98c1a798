package markword.view.puzzle;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import java.util.List;
import markword.program.JavaSource;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;

/** Draws what a patch changes. */
public record DiffView(Screen screen) {
    /** The lines that a patch takes out and puts in, with their neighbours. */
    public void diff(JavaSource before, JavaSource after) {
        List<String> rows = UnifiedDiffUtils.generateUnifiedDiff(
                "", "", before.lines(), DiffUtils.diff(before.lines(), after.lines()), 1);
        for (String row : rows.subList(Math.min(3, rows.size()), rows.size())) {
            switch (row.charAt(0)) {
                case '-' -> changed("- ", row.substring(1), Style.BAD);
                case '+' -> changed("+ ", row.substring(1), Style.GOOD);
                case '@' -> changed("  ", "...", Style.FAINT);
                default -> changed("  ", row.substring(1), Style.FAINT);
            }
        }
    }

    private void changed(String sign, String line, Style style) {
        if (!line.isBlank()) {
            screen.print(new Line().add(Line.clip(sign + line.replaceFirst("^ {1,4}", ""), screen.width()), style));
        }
    }
}
