package markword.workshop;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import markword.game.MapLayout;
import markword.game.quiz.SetQuestion;
import markword.game.quiz.SetQuestions;
import markword.lab.LabSource;
import markword.lab.LabTexts;
import markword.lock.Profile;
import markword.lock.Traits;
import markword.lock.Transition;
import markword.program.SourceDiff;
import markword.stage.Recordings;
import markword.story.Chapter;
import markword.story.Folder;
import markword.story.Markdown;
import markword.story.Pack;
import markword.story.Prose;
import markword.story.Step;
import markword.text.Spelling;
import markword.text.Texts;

/**
 * A pack's worksheet or its answer key, in Markdown or as a page: the goals, programs, set questions and repairs of its main road, and the state machine.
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
        return handout.chapters() + "\n" + handout.roads();
    }

    public static String html(Pack pack, Texts texts, boolean key) {
        Handout handout = new Handout(pack, texts, key);
        List<MapLayout.Arrow> arrows = handout.arrows();
        String picture = MapSvg.of(
                handout.traits(),
                texts,
                (from, to) -> IntStream.range(0, arrows.size())
                        .filter(i ->
                                arrows.get(i).from() == from && arrows.get(i).to() == to)
                        .mapToObj(i -> new MapSvg.Mark(String.valueOf(i + 1), -1))
                        .findFirst()
                        .orElse(MapSvg.Mark.NONE));
        String chapters =
                Markdown.html(handout.chapters()).replace("<li>[ ] ", "<li>☐ ").replace("<li>[x] ", "<li>☑ ");
        return HtmlPage.of(
                texts.language(),
                handout.title(),
                "handout",
                chapters + "<div class=\"slide\">"
                        + Markdown.html(handout.roads()).replace("<table>", picture + "<table>") + "</div>\n");
    }

    private String title() {
        return texts.say(key ? "handout.key" : "handout.worksheet", pack.title(texts.language()));
    }

    private String chapters() {
        blocks.add("# " + escape(title()));
        // The instructor's own folder is not where the room has the pack.
        blocks.add(texts.say(
                key ? "handout.key-intro" : "handout.intro",
                "markword"
                        + (pack.folder() instanceof Folder.OnDisk disk
                                ? " --pack "
                                        + Spelling.quoted(String.valueOf(disk.root()
                                                .toAbsolutePath()
                                                .normalize()
                                                .getFileName()))
                                : pack.option())));
        pack.mainRoad().forEach(id -> add(pack.chapter(id)));
        return Spelling.printable(String.join("\n\n", blocks)) + "\n";
    }

    /** With bias, if the room will see it. */
    private Traits traits() {
        boolean bias = pack.mainRoad().stream()
                .map(pack::chapter)
                .anyMatch(chapter -> chapter.play().isPresent()
                        && (chapter.bias()
                                || SetQuestions.profiles(chapter, pack.pins()).get(0) == Profile.BIASED));
        return Recordings.reference(
                        bias ? Profile.BIASED : pack.pins().stream().findFirst().orElse(Profile.STACK))
                .traits();
    }

    private List<MapLayout.Arrow> arrows() {
        return MapLayout.arrows(Transition.changes(traits()));
    }

    private String roads() {
        List<String> rows = new ArrayList<>(List.of(
                "## " + texts.say("handout.machine"),
                "",
                texts.say("handout.machine-intro"),
                "",
                texts.say("handout.machine-head"),
                "| --- | --- | --- | --- |"));
        List<MapLayout.Arrow> arrows = arrows();
        List<Transition> all = Transition.changes(traits());
        for (MapLayout.Arrow arrow : arrows) {
            String causes = all.stream()
                    .filter(road -> key && arrow.carries(road))
                    .map(road -> texts.name(road.rule()))
                    .distinct()
                    .collect(joining(texts.say("list.semicolon")));
            rows.add("| " + (arrows.indexOf(arrow) + 1) + " | " + texts.name(arrow.from()) + " | "
                    + texts.name(arrow.to()) + " | " + causes + " |");
        }
        return String.join("\n", rows) + "\n";
    }

    /** Indented, since no text in it can then end it early. It must follow a paragraph, and not a list. */
    private void code(String caption, List<String> lines) {
        blocks.add(escape(caption));
        blocks.add(String.join("\n", lines)
                .replace("\t", "    ")
                .stripIndent()
                .replaceAll("\n{3,}", "\n\n")
                .indent(4)
                .replaceAll("(?m) +$", "")
                .replaceAll("^\n+|\n+$", ""));
    }

    private void repair(Step.Repair repair, Prose prose, Profile profile) {
        blocks.add("**" + texts.say("handout.repair") + "** " + escape(prose.text("repair", profile)));
        if (!key) {
            blocks.add("---\n\n---\n\n---");
        } else if (repair.answers().isEmpty()) {
            blocks.add(texts.say("handout.no-model"));
        } else {
            int right = repair.answers().get(0);
            code(
                    prose.section("repair", profile).orElseThrow().choices().get(right - 1),
                    SourceDiff.rows(
                            repair.program().source().lines(),
                            repair.patches().get(right - 1).source().lines(),
                            1));
            prose.find("patch " + right, profile).ifPresent(why -> blocks.add(escape(why)));
        }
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
        chapter.firstRound()
                .map(Step.Break::program)
                .ifPresent(program -> code(
                        "`" + program.source().fileName() + "`",
                        program.text().lines().toList()));
        for (Step.Break round : chapter.steps(Step.Break.class)) {
            goal(prose.text(round.section("goal"), profile), List.of("`" + String.join(", ", round.solution()) + "`"));
        }
        SetQuestions.of(chapter, pack.pins()).forEach(question -> add(question, chapter, profile));
        chapter.steps(Step.Repair.class).forEach(repair -> repair(repair, prose, profile));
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
            // The moves that lead up to it are the start of the solution.
            ask(
                    label,
                    key
                            ? wording
                            : new QuestionWording(
                                    texts.say("handout.after", move.prediction().wording()), wording.choices()),
                    List.of(move.answer().id()),
                    texts.say(move.prediction().rule().why()));
        } else if (question instanceof SetQuestion.OfLab lab) {
            code(
                    texts.say(new LabTexts(lab.lab()).title()),
                    LabSource.code(lab.lab(), lab.round().first()).stream()
                            .map(line -> line.split(" // ", 2)[0])
                            .toList());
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
