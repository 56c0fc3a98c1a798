package markword.check;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import markword.Machines;
import markword.game.campaign.JvmSelector;
import markword.lab.LabId;
import markword.lab.LabRecordings;
import markword.lock.Profile;
import markword.stage.StagePool;
import markword.story.Folder;
import markword.story.Myth;
import markword.story.Pack;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PackCheckTest {
    @Tag("long")
    @Test
    void theStoryPassesItsOwnCheck() {
        PackCheck.Report findings = PackCheck.of(Folder.STORY, Machines.HERE, pack -> {});

        assertThat(findings.faults()).isEmpty();
        assertThat(findings.chapters()).hasSize(62);
        assertThat(findings.notes()).allMatch(note -> note.key().equals("proof.not-live"));
        Machines.require(findings.notes().isEmpty(), "every profile, to prove the whole story live");
    }

    @Tag("long")
    @Test
    void theWorkshopPlaylistPassesAndIsOnStackWhereThereIsOne() {
        Machines.installed(Profile.STACK);
        assertThat(PackCheck.of(Pack.folder("workshop"), Machines.HERE, pack -> {})
                        .faults())
                .isEmpty();

        Pack pack = Pack.read(Pack.folder("workshop"), LabId.names());
        assertThat(pack.chapters())
                .allSatisfy(id -> assertThat(
                                JvmSelector.of(Machines.HERE, null, pack).profiles(pack.chapter(id)))
                        .containsExactly(Profile.STACK));
    }

    /** Recordings stand in for the JVMs that are missing, so the verdicts are the same on every machine. */
    @Tag("long")
    @ParameterizedTest
    @MethodSource("myths")
    void eachMythGetsItsVerdictFromWhatHappened(String id) {
        Map<String, String> trueOn = Map.of(
                "biased-by-default", "biased", "wide-header", "biased", "thin-spins", "compact", "hash-moves", "heavy");
        Myth myth = Myth.all().stream()
                .filter(each -> each.id().equals(id))
                .findFirst()
                .orElseThrow();
        MythVerdict verdict;
        try (StagePool stages = new StagePool()) {
            verdict = MythVerdict.of(myth, Machines.HERE, stages, null);
        }

        assertThat(verdict.findings().stream()
                        .filter(MythVerdict.Evidence::holds)
                        .map(finding -> finding.jvm().profile().id())
                        .distinct()
                        .collect(joining()))
                .isEqualTo(trueOn.getOrDefault(id, ""));
        assertThat(verdict.ruling() == MythVerdict.Ruling.UNSETTLED)
                .isEqualTo(Set.of("fat-never-spins", "fat-kernel").contains(id));
        assertThat(verdict.findings().isEmpty() && myth.source().isEmpty()).isFalse();
        Optional.ofNullable(myth.trial())
                .ifPresent(trial -> LabRecordings.of(trial.lab(), trial.variant())
                        .forEach(old -> verdict.findings().stream()
                                .filter(live -> live.jvm().feature()
                                                == old.jvm().feature()
                                        && live.jvm().profile() == old.jvm().profile())
                                .forEach(live -> assertThat(
                                                MythVerdict.judge(trial, old).holds())
                                        .as("the recording")
                                        .isEqualTo(live.holds()))));
    }

    static List<String> myths() {
        assertThat(Myth.all()).hasSize(23);
        return Myth.all().stream().map(Myth::id).toList();
    }
}
