package markword.view.tools;

import java.util.List;
import markword.lock.WaitLink;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;

/** Draws a deadlock as its circle. */
public record CircleView(Screen screen) {
    private static final int MOST_LINKS = 6;

    public void draw(List<WaitLink> circle) {
        for (int i = 0; i < circle.size(); i++) {
            WaitLink link = circle.get(i);
            boolean last = i == circle.size() - 1;
            if (i >= MOST_LINKS - 1 && !last) {
                if (i == MOST_LINKS - 1) {
                    row("│   ", screen.texts().say("circle.more", circle.size() - MOST_LINKS), Style.FAINT);
                }
                continue;
            }
            String next = circle.get((i + 1) % circle.size()).thread();
            row(
                    i == 0 ? "┌─▶ " : "│   ",
                    link.place().isEmpty()
                            ? link.thread()
                            : screen.texts().say("circle.at", link.thread(), link.place()),
                    Style.STRONG);
            if (!link.code().isEmpty() && circle.size() <= 3) {
                screen.print(new Line()
                        .add(screen.plain() ? "" : "│     ", Style.BAD)
                        .add(Line.clip(link.code(), screen.width() - 6), Style.CODE));
            }
            row(
                    last ? "└──── " : "│     ",
                    link.lock() == null
                            ? screen.texts().say("circle.joins", next)
                            : screen.texts().say("circle.wants", link.lock(), next),
                    Style.PLAIN);
        }
    }

    private void row(String margin, String text, Style style) {
        screen.hanging(new Line().add(screen.plain() ? "" : margin, Style.BAD), text, style);
    }
}
