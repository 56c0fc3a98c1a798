package markword.game.campaign;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import markword.jvm.InstalledJvm;
import markword.jvm.Jdks;
import markword.lab.Lab;
import markword.lab.LabRecordings;
import markword.lab.Result;
import markword.lab.Variant;
import markword.lock.Profile;
import markword.lock.Traits;
import markword.stage.Recording;
import markword.stage.Recordings;
import markword.story.Chapter;
import markword.story.Pack;
import markword.story.Step;
import org.jspecify.annotations.Nullable;

/**
 * Finds the JVM for a chapter or a lab: a live one if there is one, and else a recording.
 *
 * @param asked the profile that the player named
 * @param pin the profile that the pack names
 */
public record JvmSelector(
        Jdks jdks, @Nullable Profile asked, @Nullable Profile pin) {
    private static final int OLDEST_FOR_PROGRAMS = 17;

    /** The pack's pin is the first of its profiles that can be played here. */
    public static JvmSelector of(Jdks jdks, @Nullable Profile asked, Pack pack) {
        Optional<Profile> here = pack.pins().size() < 2
                ? Optional.empty()
                : pack.pins().stream()
                        .filter(profile -> jdks.installed(profile).isPresent())
                        .findFirst();
        return new JvmSelector(
                jdks, asked, here.or(() -> pack.pins().stream().findFirst()).orElse(null));
    }

    /** The profile that a chapter will be played on, live or as a recording. */
    public Profile profile(Chapter chapter) {
        return installed(chapter)
                .filter(unused -> chapter.kind() != Chapter.Kind.DUEL)
                .map(installed -> installed.jvm().profile())
                .orElse(profiles(chapter).get(0));
    }

    public @Nullable Profile wanted() {
        return asked != null ? asked : pin;
    }

    public List<Profile> profiles(Chapter chapter) {
        return Stream.of(asked, pin)
                .filter(Objects::nonNull)
                .filter(chapter.profiles()::contains)
                .findFirst()
                .map(List::of)
                .orElse(chapter.profiles());
    }

    /** The JVM that the player named, or else their newest JDK with no flags. */
    public InstalledJvm own() {
        return jdks.defaults().stream()
                .filter(unused -> wanted() == null)
                .findFirst()
                .orElseGet(() -> jdks.choose(wanted()));
    }

    public Optional<InstalledJvm> installed(Chapter chapter) {
        if (chapter.kind() == Chapter.Kind.EXAM && chapter.profiles().equals(Chapter.ANY) && wanted() == null) {
            return jdks.defaults().stream().findFirst();
        }
        if (chapter.kind().hasProgram()) {
            return profiles(chapter).stream()
                    .flatMap(profile -> forPrograms(jdks, profile).stream())
                    .findFirst();
        }
        return profiles(chapter).stream()
                .flatMap(profile -> jdks.installed(profile).stream())
                .findFirst();
    }

    public static Optional<InstalledJvm> forPrograms(Jdks jdks, Profile profile) {
        return jdks.installed(profile).filter(installed -> installed.jvm().feature() >= OLDEST_FOR_PROGRAMS);
    }

    public InstalledJvm requireInstalled(Chapter chapter) {
        return installed(chapter)
                .orElseThrow(() -> jdks.missing(profiles(chapter).get(0)));
    }

    /**
     * A chapter on bias is played on a biased JVM, live or recorded, beside the player's own. Where the player or the pack
     * has asked for another profile, that one leads and the biased one goes beside it.
     *
     * @throws NoJvm if there is neither a JVM nor a recording for it
     */
    public Casting cast(Chapter chapter, Step.Play play) {
        if (chapter.kind() == Chapter.Kind.DUEL) {
            Profile leading = profiles(chapter).get(0);
            return new Casting(
                    duellist(chapter, play, leading),
                    duellist(chapter, play, chapter.opponent(leading).orElseThrow()));
        }
        Optional<Casting.Source> own = jdks.defaults().stream()
                .limit(chapter.bias() ? 1 : 0)
                .filter(newest -> newest.usual() != Profile.BIASED)
                .<Casting.Source>map(Casting.Source.Live::new)
                .findFirst();
        if (chapter.bias() && profiles(chapter).contains(Profile.BIASED)) {
            return new Casting(biased(), own.orElse(null));
        }
        Profile first = profiles(chapter).get(0);
        Casting.Source usual = installed(chapter)
                .<Casting.Source>map(Casting.Source.Live::new)
                .or(() -> recording(play, first).map(found -> new Casting.Source.Recorded(() -> found)))
                .orElseThrow(() -> jdks.missing(first));
        return new Casting(usual, chapter.bias() ? biased() : null);
    }

    private Casting.Source duellist(Chapter chapter, Step.Play play, Profile profile) {
        return liveDuellist(chapter, profile)
                .<Casting.Source>map(Casting.Source.Live::new)
                .or(() -> recording(play, profile).map(found -> new Casting.Source.Recorded(() -> found)))
                .orElseThrow(() -> jdks.missing(profile));
    }

    /** Early updates of JDK 21 inflate where later ones do not, and so would not disagree with an older JVM. */
    public Optional<InstalledJvm> liveDuellist(Chapter chapter, Profile profile) {
        Traits other =
                Recordings.reference(chapter.opponent(profile).orElseThrow()).traits();
        return jdks.installed(profile)
                .filter(installed ->
                        chapter.play().orElseThrow().isWonOn(installed.jvm().traits(), other));
    }

    private Casting.Source biased() {
        return jdks.installed(Profile.BIASED)
                .<Casting.Source>map(Casting.Source.Live::new)
                .orElseGet(() -> new Casting.Source.Recorded(Recordings::biased));
    }

    public static Optional<Recording> recording(Step.Play play, Profile profile) {
        return Recordings.find(profile, play.on(profile).wholeGame());
    }

    /** Whether all that the player must do in the chapter happens live here. */
    public boolean live(Chapter chapter) {
        if (chapter.kind() == Chapter.Kind.DUEL) {
            return chapter.profiles().stream()
                    .allMatch(profile -> liveDuellist(chapter, profile).isPresent());
        }
        return ((chapter.play().isEmpty() && chapter.firstRound().isEmpty())
                        || installed(chapter).isPresent())
                && chapter.steps(Step.Experiment.class).stream()
                        .map(step -> Lab.named(step.lab()))
                        .allMatch(lab -> lab.rounds().stream()
                                .allMatch(round -> installed(round.first()).isPresent()));
    }

    public Optional<InstalledJvm> installed(Variant variant) {
        return variant.need()
                .installed(
                        jdks,
                        asked != null || pin == null || jdks.installed(pin).isEmpty() ? asked : pin);
    }

    public static Optional<Result> recording(Lab lab, Variant variant) {
        return LabRecordings.of(lab.name(), variant.name()).stream()
                .filter(result -> variant.need().accepts(result.jvm()))
                .findFirst();
    }

    /** The first profile that is here, as for a chapter that any JVM can play. */
    public InstalledJvm forEndless() {
        return Chapter.ANY.stream()
                .filter(unused -> wanted() == null)
                .flatMap(profile -> jdks.installed(profile).stream())
                .findFirst()
                .orElseGet(() -> jdks.choose(wanted()));
    }
}
