package markword.story;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import markword.goal.Goal;
import markword.lock.Profile;
import markword.lock.Rule;
import markword.text.Message;
import markword.text.Spelling;
import markword.text.UserError;

/** The sections that a chapter's logic needs from its prose, and those that it can use. */
final class SectionCheck implements Step.Visitor {
    private final Chapter chapter;
    private final Set<String> needed = new LinkedHashSet<>(List.of("intro", "debrief"));
    private final Set<String> usable = new LinkedHashSet<>(List.of("act", "interview"));

    SectionCheck(Chapter chapter) {
        this.chapter = chapter;
        chapter.steps().forEach(step -> step.accept(this));
    }

    @Override
    public void play(Step.Play play) {
        puzzle(play.goal(), kind -> kind);
        Stream.of(Rule.values()).forEach(rule -> usable.add("on " + rule.id()));
        usable.addAll(List.of("talk boss", "talk rival", "talk third"));
    }

    @Override
    public void round(Step.Break round) {
        puzzle(round.goal(), round::section);
        usable.add(round.section("won"));
    }

    private void puzzle(Goal<?> goal, UnaryOperator<String> section) {
        Stream.of("goal", "hint 1", "hint 2", "hint 3").map(section).forEach(needed::add);
        goal.milestones().forEach(milestone -> needed.add("milestone " + milestone.name()));
    }

    @Override
    public void repair(Step.Repair repair) {
        needed.add("repair");
        IntStream.rangeClosed(1, repair.patches().size()).forEach(patch -> needed.add("patch " + patch));
    }

    @Override
    public void question(Step.Question question) {
        needed.add("question " + question.name());
        question.answers().forEach(answer -> needed.add("answer " + question.name() + " " + answer));
    }

    /** Its texts are the game's own. */
    @Override
    public void lab(Step.Experiment lab) {}

    @Override
    public void exam(Step.Exam exam) {}

    @Override
    public void say(Step.Say say) {
        needed.add("say " + say.name());
    }

    void compare(Prose prose, Faults faults) {
        chapter.steps(Step.Question.class).forEach(question -> choices(question, prose, faults));
        for (Step.Repair repair : chapter.steps(Step.Repair.class)) {
            prose.sections().stream()
                    .filter(section -> section.key().equals("repair")
                            && section.choices().size() != repair.patches().size())
                    .forEach(section -> faults.accept(
                            new UserError("pack.patch-labels", repair.patches().size())
                                    .at(prose.file(), section.line())));
        }
        usable.addAll(needed);
        Set<String> seen = new HashSet<>();
        for (Prose.Section section : prose.sections()) {
            if (!usable.contains(section.key())) {
                UserError unused = new UnusedSection(Message.of("pack.unused-section", Spelling.brief(section.key())));
                faults.accept(Spelling.corrected(unused, section.key(), usable)
                        .orElse(unused)
                        .at(prose.file(), section.line()));
            } else if (!section.profiles().isEmpty() && Collections.disjoint(section.profiles(), chapter.profiles())) {
                faults.accept(new UnusedSection(Message.of("pack.unused-section", section.heading()))
                        .at(prose.file(), section.line()));
            } else if (!seen.add(section.heading()) || section.text().isBlank()) {
                faults.accept(new UserError(section.text().isBlank() ? "pack.empty" : "pack.twice", section.heading())
                        .at(prose.file(), section.line()));
            }
        }
        int end = prose.sections().stream().mapToInt(Prose.Section::line).max().orElse(1);
        for (String key : needed) {
            List<Profile> without = chapter.profiles().stream()
                    .filter(profile -> prose.section(key, profile).isEmpty())
                    .toList();
            if (!without.isEmpty()) {
                Prose.Section missing = new Prose.Section(
                        key, without.equals(chapter.profiles()) ? List.of() : without, "", List.of(), end);
                faults.accept(new UserError("pack.missing-section", missing.heading()).at(prose.file(), end));
            }
        }
    }

    private void choices(Step.Question question, Prose prose, Faults faults) {
        for (Prose.Section section : prose.sections()) {
            if (section.key().equals("question " + question.name())) {
                IntStream.rangeClosed(1, section.choices().size())
                        .forEach(choice -> usable.add("answer " + question.name() + " " + choice));
                if (section.choices().size() < Math.max(2, Collections.max(question.answers()))) {
                    faults.accept(new UserError("pack.choices", Math.max(2, Collections.max(question.answers())))
                            .at(prose.file(), section.line()));
                }
            }
        }
    }
}
