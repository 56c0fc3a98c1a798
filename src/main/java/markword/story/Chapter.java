package markword.story;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import markword.lock.Profile;
import markword.text.Message;
import markword.text.Named;
import markword.text.TextFamily;

/**
 * A chapter's logic. Its prose is read apart, one language at a time.
 *
 * @param profiles those on which it is true, best first
 * @param bias whether it is about biased locking, and so has a biased JVM and the player's own on one board
 */
public record Chapter(
        String id,
        Kind kind,
        List<Profile> profiles,
        boolean bias,
        List<Step> steps,
        Folder folder,
        List<String> languages) {
    public enum Kind implements Named {
        GUIDED,
        PUZZLE,
        LAB,
        EXAM,
        PROGRAM,
        TAPE,
        /** Its two profiles make the same moves. */
        DUEL,
        /** A program whose repair must also keep every lock from going fat. */
        TUNE_UP;

        private static final TextFamily<Kind> NAMES = TextFamily.of("name.%s", values());

        @Override
        public Message label() {
            return NAMES.of(this);
        }

        public boolean hasProgram() {
            return this == PROGRAM || this == TUNE_UP;
        }

        /** Whether it is played with moves, at a par that is proved. */
        public boolean isPuzzle() {
            return this == PUZZLE || this == TAPE || this == DUEL;
        }
    }

    public static final List<Profile> ANY =
            List.of(Profile.BIASED, Profile.STACK, Profile.LIGHTWEIGHT, Profile.COMPACT);

    public Optional<Step.Play> play() {
        return steps(Step.Play.class).stream().findFirst();
    }

    public <T extends Step> List<T> steps(Class<T> type) {
        return steps.stream().filter(type::isInstance).map(type::cast).toList();
    }

    public Optional<Step.Break> firstRound() {
        return steps(Step.Break.class).stream().findFirst();
    }

    public Optional<Integer> par() {
        return play().map(Step.Play::par)
                .or(() -> firstRound().map(round -> round.solution().size()));
    }

    /** All its Java: the program as it stands, and with the trials, under each patch. */
    public List<MarkedSource> sources() {
        Stream<MarkedSource> patched = steps(Step.Repair.class).stream()
                .flatMap(repair -> Stream.concat(Stream.of(repair.program()), repair.patches().stream())
                        .map(repair::withTrials));
        return Stream.concat(firstRound().stream().map(Step.Break::program), patched)
                .distinct()
                .toList();
    }

    public boolean needsStage() {
        return play().isPresent() || !steps(Step.Exam.class).isEmpty();
    }

    public boolean builtIn() {
        return folder.equals(Folder.STORY);
    }

    public String file() {
        return folder.name(id + "/chapter.yaml");
    }

    /** The prose in a language, or in the pack's first if it was not written in that one. */
    public Prose prose(String language) {
        Faults faults = new Faults();
        Prose prose = prose(languages.contains(language) ? language : languages.get(0), faults);
        faults.raise();
        return prose;
    }

    public Prose prose(String language, Faults faults) {
        Prose prose = ProseReader.read(folder, id + "/" + language + ".md", faults);
        new SectionCheck(this).compare(prose, faults);
        return prose;
    }

    /** The profile that plays beside another, if this is a duel. */
    public Optional<Profile> opponent(Profile profile) {
        return profiles.stream()
                .filter(other -> kind == Kind.DUEL && other != profile)
                .findFirst();
    }
}
