package markword.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import markword.text.Named;
import markword.text.TextFamily;
import markword.text.Texts;

/** Who each command is for. One that only the game's developers use is in no group. */
enum Audience implements Named {
    PLAYERS("play", "chapters", "review", "sheet", "sandbox", "lab", "myths", "ask", "hand-in"),
    PROGRAMMERS("watch", "step", "hunt", "compare", "decode"),
    INSTRUCTORS("new", "check", "rules", "worksheet", "kit", "replay", "report"),
    EVERYONE("run", "export", "doctor", "completion");

    private static final TextFamily<Audience> HEADINGS = TextFamily.of("usage.for.%s", values());

    private final List<String> commands;

    Audience(String... commands) {
        this.commands = List.of(commands);
    }

    static List<String> allCommands() {
        return Stream.of(values())
                .flatMap(audience -> audience.commands.stream())
                .toList();
    }

    static Map<String, Map<String, String>> jobs(Texts texts) {
        Map<String, Map<String, String>> groups = new LinkedHashMap<>();
        for (Audience audience : values()) {
            Map<String, String> jobs = new LinkedHashMap<>();
            audience.commands.forEach(command -> jobs.put(command, texts.say(Main.JOBS.of(command))));
            groups.put(texts.say(HEADINGS.of(audience)), jobs);
        }
        return groups;
    }
}
