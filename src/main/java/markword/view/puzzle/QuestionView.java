package markword.view.puzzle;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import markword.game.Grade;
import markword.game.Prediction;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Texts;

/** Questions, their choices, and what is said of the answers. */
public record QuestionView(Screen screen) {
    /** @param atATerminal whether it takes a key of its own to skip it, and not Enter */
    public void ask(String question, List<String> labels, boolean atATerminal) {
        draw(
                question,
                labels,
                List.of(new Line()
                        .add(screen.texts().say(atATerminal ? "prompt.zero-skips" : "prompt.skips"), Style.FAINT)));
    }

    /** A choice that has to be made. */
    public void offer(String question, List<String> labels) {
        draw(question, labels, List.of());
    }

    private void draw(String question, List<String> labels, List<Line> notes) {
        if (!question.isEmpty()) {
            screen.gap();
            screen.prose(question, Style.STRONG);
        }
        if (labels.stream().mapToInt(label -> Line.columns(label) + 6).sum()
                        + notes.stream().mapToInt(Line::width).sum()
                        + 2
                <= screen.width()) {
            Stream<Line> choices = IntStream.range(0, labels.size())
                    .mapToObj(i -> number(i).add(labels.get(i).replace("`", "")));
            screen.flow(
                    new Line().padTo(2), Stream.concat(choices, notes.stream()).toList());
            return;
        }
        for (int i = 0; i < labels.size(); i++) {
            screen.hanging(new Line().padTo(2).add(number(i)), labels.get(i), Style.PLAIN);
        }
        notes.forEach(note -> screen.print(new Line().padTo(2).add(note)));
    }

    private static Line number(int index) {
        return new Line().add((index + 1) + ") ", Style.STRONG);
    }

    public String wording(Prediction prediction) {
        return screen.texts().say(prediction.wording());
    }

    /** For a room to answer aloud. */
    public void pose(Prediction prediction) {
        screen.gap();
        screen.prose(wording(prediction), Style.STRONG);
        screen.flow(
                new Line().padTo(2),
                prediction.choices().stream()
                        .map(choice -> new Line().add(screen.texts().name(choice)))
                        .toList());
    }

    /** The answer to a wrong guess is the most particular that there is. */
    String comment(Grade grade) {
        Texts texts = screen.texts();
        if (grade.right()) {
            return texts.say("predict.right", grade.seen());
        }
        String answer = texts.firstOf(MistakeTexts.ALL.keys(grade.rule(), grade.said(), grade.seen()))
                .orElse("");
        return texts.say("predict.wrong", grade.said(), answer);
    }
}
