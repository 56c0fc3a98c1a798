package markword.jar;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import markword.header.State;
import markword.lock.Move;
import markword.lock.Profile;
import markword.story.Chapter;
import markword.story.Step;
import markword.terminal.Line;
import markword.text.Texts;

/** Plays the solutions of one chapter on the board, and notes each screen on which something is missing. */
record ChapterOnBoard(Seat seat, Texts texts, Chapter chapter, List<String> faults) {
    private static final int LEAST_STORY = 7;

    void play() throws IOException {
        seat.type("play " + chapter.id());
        for (String move : moves()) {
            while (!seat.prompt().equals(">") && !isAskingWhom()) {
                look();
                seat.type(seat.prompt().equals("?") ? "1" : "");
            }
            look();
            if (chapter.play().isPresent()) {
                seat.type(move);
            } else {
                step(move);
            }
        }
        while (seat.prompt().equals("?")) {
            seat.type("1");
        }
        look();
        if (!seat.shown().contains("✓ " + texts.say("goal.at-par", 0).substring(0, 4))) {
            faults.add("not won\n" + seat.shown());
        }
    }

    /** A program is played by the keys of its last hint, which pass over the steps that are taken unasked. */
    private List<String> moves() {
        if (chapter.play().isPresent()) {
            Profile profile = Stream.of(Profile.values())
                    .filter(known ->
                            seat.shown().lines().findFirst().orElseThrow().endsWith(known.id()))
                    .findFirst()
                    .orElseThrow();
            return Move.spell(chapter.play().get().on(profile).solution());
        }
        return chapter.steps(Step.Break.class).stream()
                .flatMap(round -> Pattern.compile("`([0-9!+]+)`")
                        .matcher(chapter.prose("en").text(round.section("hint 3"), Profile.STACK))
                        .results())
                .map(key -> key.group(1))
                .toList();
    }

    private void step(String keys) throws IOException {
        seat.type(keys);
        while (seat.prompt().equals(">") && seat.shown().contains(lastWordsOf("schedule.forced"))) {
            seat.type("");
        }
    }

    private boolean isAskingWhom() {
        return seat.prompt().equals("?")
                && seat.shown().lines().toList().subList(14, 23).stream()
                        .filter(row -> !row.isBlank())
                        .reduce((earlier, later) -> later)
                        .filter(row -> row.contains(lastWordsOf("schedule.whom")))
                        .isPresent();
    }

    private String lastWordsOf(String key) {
        String text = texts.say(key);
        return text.substring(text.length() - 6);
    }

    private void look() {
        String shown = seat.shown();
        List<String> rows = shown.lines().toList();
        boolean playing = seat.prompt().equals(">");
        int divider = IntStream.range(1, rows.size())
                .filter(row -> rows.get(row).startsWith(" ─────"))
                .findFirst()
                .orElse(0);
        long menu = rows.stream()
                .skip(divider)
                .filter(row -> row.matches(".*(: |  )\\d+ \\S+.*"))
                .count();
        if (System.getProperty("markword.screens") != null) {
            System.out.print(shown);
        }
        if (shown.contains(texts.say("board.more").replaceFirst(".*\\{0}", ""))) {
            faults.add("text is hidden\n" + shown);
        } else if (rows.stream().anyMatch(row -> Line.columns(row) >= 80)) {
            faults.add("a row is too wide\n" + shown);
        } else if (playing
                && !(shown.contains(texts.name(State.FAT)) || shown.contains("▐") || shown.contains("state"))) {
            faults.add("no state machine\n" + shown);
        } else if (playing && chapter.play().isPresent() && rows.size() - divider - 2 - menu < LEAST_STORY) {
            faults.add("too little story\n" + shown);
        }
    }
}
