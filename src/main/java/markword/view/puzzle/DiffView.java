package markword.view.puzzle;

import markword.program.JavaSource;
import markword.program.SourceDiff;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;

/** Draws what a patch changes. */
public record DiffView(Screen screen) {
    /** The lines that a patch takes out and puts in, with their neighbours. */
    public void diff(JavaSource before, JavaSource after) {
        for (String row : SourceDiff.rows(before.lines(), after.lines(), 1)) {
            switch (row.charAt(0)) {
                case '-' -> changed("- ", row.substring(1), Style.BAD);
                case '+' -> changed("+ ", row.substring(1), Style.GOOD);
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
