package markword.view.puzzle;

import java.util.Map;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;

/** What can be typed, at the prompt and in the shell. */
public record HelpView(Screen screen) {
    public void atThePrompt() {
        row("help.moves.label", "help.moves");
        row("help.verbs.label", "help.verbs");
        row("help.seeing.label", "help.seeing");
        row("help.helping.label", "help.helping");
        row("help.going.label", "help.going");
    }

    private void row(String label, String text) {
        screen.hanging(
                new Line().add(screen.texts().say(label), Style.STRONG).padTo(8),
                screen.texts().say(text),
                Style.PLAIN);
    }

    /** @param groups under each heading, what each command does, by its name */
    public void commands(Map<String, Map<String, String>> groups) {
        screen.say("usage.intro");
        int names = Line.widest(groups.values().stream().flatMap(group -> group.keySet().stream())) + 4;
        groups.forEach((heading, commands) -> {
            screen.gap();
            screen.prose(heading, Style.STRONG);
            commands.forEach((name, job) ->
                    screen.hanging(new Line().add("  " + name, Style.CODE).padTo(names), job, Style.PLAIN));
        });
        screen.gap();
        screen.say("usage.outro");
    }
}
