package markword.check;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import markword.game.Game;
import markword.game.PlannedMove;
import markword.game.Prediction;
import markword.game.quiz.SetQuestion;
import markword.game.quiz.SetQuestions;
import markword.jvm.InstalledJvm;
import markword.jvm.Jdks;
import markword.jvm.Jvm;
import markword.lab.LabRunner;
import markword.lab.Variant;
import markword.lock.Profile;
import markword.stage.StagePool;
import markword.story.Chapter;
import markword.story.Faults;
import markword.story.Pack;
import markword.text.UserError;

/** Holds a pack's set questions against real JVMs: each must be asked, and have its one answer, on every one here. */
public record SetQuestionCheck(Pack pack, Jdks jdks, StagePool stages, Faults faults) {
    /** @param liveOn the JVMs on which they were put */
    public record Proved(int questions, List<Profile> profiles, List<Jvm> liveOn) {}

    public Proved prove(List<Chapter> chapters) {
        Map<Chapter, List<SetQuestion>> questions = new LinkedHashMap<>();
        chapters.stream()
                .filter(chapter -> pack.mainRoad().contains(chapter.id()))
                .forEach(chapter -> questions.put(chapter, SetQuestions.of(chapter, pack.pins())));
        List<InstalledJvm> jvms =
                pack.pins().stream().flatMap(jdks::allInstalled).toList();
        for (InstalledJvm jvm : jvms) {
            questions.forEach((chapter, asked) -> asked.stream()
                    .filter(question -> chapter.profiles().contains(jvm.jvm().profile()) && !holds(question, jvm))
                    .forEach(question -> faults.accept(new UserError(
                                    "proof.on", jvm.jvm().id(), new UserError("proof.answer-differs", question.names()))
                            .at(chapter.file(), 1))));
        }
        return new Proved(
                questions.values().stream().mapToInt(List::size).sum(),
                pack.pins(),
                jvms.stream().map(InstalledJvm::jvm).toList());
    }

    private boolean holds(SetQuestion question, InstalledJvm jvm) {
        if (question instanceof SetQuestion.OfLab lab) {
            Variant variant = lab.round().first();
            return lab.lab().answer(LabRunner.run(lab.lab(), variant, jvm)).equals(lab.answer());
        }
        if (question instanceof SetQuestion.OfMove move) {
            Game game = new Game(stages.stage(jvm));
            int last = move.moves().size() - 1;
            move.moves().subList(0, last).forEach(game::play);
            PlannedMove plan = game.plan(move.moves().get(last));
            Prediction prediction = plan.prediction();
            return move.names().contains(prediction.rule().id())
                    && prediction.answer(game.play(plan)).equals(move.answer());
        }
        return true;
    }
}
