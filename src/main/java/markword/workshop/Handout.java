package markword.workshop;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import markword.game.quiz.SetQuestion;
import markword.game.quiz.SetQuestions;
import markword.lab.LabTexts;
import markword.lock.Profile;
import markword.story.Chapter;
import markword.story.Pack;
import markword.story.Prose;
import markword.story.Step;
import markword.text.Spelling;
import markword.text.Texts;

/**
 * A pack's worksheet or its answer key, as Markdown: the goals, the set questions and the repairs of its main road.
 *
 * @param key whether it has the answers
 */
public final class Handout {
    private final Pack pack;
    private final Texts texts;
    private final boolean key;
    private final List<String> blocks = new ArrayList<>();
    private int questions;

    private Handout(Pack pack, Texts texts, boolean key) {
        this.pack = pack;
        this.texts = texts;
        this.key = key;
    }

    public static String markdown(Pack pack, Texts texts, boolean key) {
        Handout handout = new Handout(pack, texts, key);
        handout.blocks.add("# " + texts.say(key ? "handout.key" : "handout.worksheet", pack.id()));
        handout.blocks.add(texts.say(key ? "handout.key-intro" : "handout.intro", "markword" + pack.option()));
        pack.mainRoad().forEach(id -> handout.add(pack.chapter(id)));
        return Spelling.printable(String.join("\n\n", handout.blocks)) + "\n";
    }

    private void add(Chapter chapter) {
        Prose prose = chapter.prose(texts.language());
        List<Profile> profiles = SetQuestions.profiles(chapter, pack.pins());
        Profile profile = profiles.get(0);
        blocks.add("## " + pack.number(chapter.id()) + " · " + escape(prose.title()));
        chapter.play()
                .ifPresent(play -> goal(
                        prose.text("goal", profile),
                        play.on(profile).solution().stream()
                                .map(move -> QuestionWording.spell(move, texts))
                                .toList()));
        for (Step.Break round : chapter.steps(Step.Break.class)) {
            goal(prose.text(round.section("goal"), profile), List.of("`" + String.join(", ", round.solution()) + "`"));
        }
        SetQuestions.of(chapter, pack.pins()).forEach(question -> add(question, chapter, profile));
        for (Step.Repair repair : chapter.steps(Step.Repair.class)) {
            Prose.Section section = prose.section("repair", profile).orElseThrow();
            ask(
                    texts.say("handout.repair"),
                    QuestionWording.of(section),
                    numbers(repair.answers()),
                    repair.answers().stream()
                            .findFirst()
                            .flatMap(right -> prose.find("patch " + right, profile))
                            .orElse(""));
        }
        prose.find("interview", profile)
                .filter(unused -> key)
                .ifPresent(line -> blocks.add(escape(texts.say("handout.moral", line))));
    }

    private void goal(String goal, List<String> solution) {
        blocks.add(escape(texts.say("status.goal", goal)));
        if (key) {
            blocks.add(escape(texts.say("handout.solution", solution)));
        }
    }

    private void add(SetQuestion question, Chapter chapter, Profile profile) {
        String label = texts.say("handout.question", ++questions);
        QuestionWording wording = QuestionWording.of(question, chapter, profile, texts);
        if (question instanceof SetQuestion.OfMove move) {
            ask(
                    label,
                    wording,
                    List.of(move.answer().id()),
                    texts.say(move.prediction().rule().why()));
        } else if (question instanceof SetQuestion.OfLab lab) {
            List<String> explanation = new LabTexts(lab.lab()).of(lab.round()).explanation(lab.answer());
            ask(
                    label,
                    wording,
                    List.of(lab.answer().id()),
                    texts.firstOf(explanation).orElse(""));
        } else if (question instanceof SetQuestion.Written written) {
            Step.Question step = written.question();
            ask(
                    label,
                    wording,
                    numbers(step.answers()),
                    chapter.prose(texts.language())
                            .text("answer " + step.name() + " " + step.answers().get(0), profile));
        }
    }

    private void ask(String label, QuestionWording wording, List<String> right, String why) {
        blocks.add("**" + label + "** " + escape(wording.question()));
        if (!wording.choices().isEmpty()) {
            List<String> lines = new ArrayList<>();
            wording.choices()
                    .forEach((id, choice) -> lines.add((key && right.contains(id) ? "- [x] (" : "- [ ] (")
                            + (lines.size() + 1) + ") " + escape(choice)));
            blocks.add(String.join("\n", lines));
        }
        if (key && !why.isEmpty()) {
            blocks.add(escape(why));
        }
    }

    private static List<String> numbers(List<Integer> choices) {
        return choices.stream().map(String::valueOf).toList();
    }

    /** The screen's code is indented by two spaces and Markdown's by four. Outside code, a bracket must not open a tag. */
    private static String escape(String text) {
        return text.lines()
                .map(line ->
                        line.startsWith("  ") ? "  " + line : line.replaceAll("(\\G(?:`[^`]*`|[^<])*+)<", "$1&lt;"))
                .collect(joining("\n"));
    }
}
