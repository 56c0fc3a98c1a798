package markword.workshop;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import markword.game.quiz.SetQuestion;
import markword.lab.LabTexts;
import markword.lock.Move;
import markword.lock.Profile;
import markword.lock.Roster;
import markword.script.Words;
import markword.story.Chapter;
import markword.story.Prose;
import markword.text.Named;
import markword.text.Spelling;
import markword.text.Texts;

/** A question in the words that the screen uses. */
record QuestionWording(String question, Map<String, String> choices) {
    static QuestionWording of(SetQuestion question, Chapter chapter, Profile profile, Texts texts) {
        if (question instanceof SetQuestion.OfMove move) {
            List<String> moves =
                    move.moves().stream().map(each -> spell(each, texts)).toList();
            return new QuestionWording(
                    texts.say("report.after", moves, move.prediction().wording()),
                    named(move.prediction().choices(), texts));
        }
        if (question instanceof SetQuestion.OfLab lab) {
            return of(new LabTexts(lab.lab()).of(lab.round()), texts);
        }
        return of(chapter.prose(texts.language())
                .section("question " + question.names().first(), profile)
                .orElseThrow());
    }

    static String spell(Move move, Texts texts) {
        return "`" + Words.spelling(texts, move, Roster.ACCOUNT.equals(move.lock()) ? null : move.lock()) + "`";
    }

    static QuestionWording of(Prose.Section section) {
        return numbered(section.text(), section.choices());
    }

    static QuestionWording of(LabTexts.OfRound round, Texts texts) {
        Map<String, String> choices = new LinkedHashMap<>();
        round.round().choices().forEach(choice -> choices.put(choice.id(), round.choice(texts, choice)));
        return new QuestionWording(texts.say(round.question()), choices);
    }

    static QuestionWording numbered(String question, List<String> labels) {
        Map<String, String> choices = new LinkedHashMap<>();
        labels.forEach(label -> choices.put(String.valueOf(choices.size() + 1), label));
        return new QuestionWording(question, choices);
    }

    static Map<String, String> named(List<? extends Named> values, Texts texts) {
        Map<String, String> choices = new LinkedHashMap<>();
        values.forEach(value -> choices.put(value.id(), texts.name(value)));
        return choices;
    }

    String choice(String id) {
        return choices.getOrDefault(id, Spelling.brief(id));
    }
}
