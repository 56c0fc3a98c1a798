package markword.jvm;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import markword.lock.Profile;
import org.jspecify.annotations.Nullable;

/** The JDKs of this machine, and what each can play. */
public final class Jdks {
    private final List<Jdk> all;
    private final ProbeCache cache;
    private final Path patchFolder;
    private final Map<Jdk, PatchedJdk> patched = new ConcurrentHashMap<>();
    private @Nullable List<Jdk> newestFirst;

    public Jdks(List<Jdk> all, Path cacheFolder) {
        this.all = new CopyOnWriteArrayList<>(all);
        cache = new ProbeCache(cacheFolder);
        patchFolder = cacheFolder.resolve("patched");
    }

    public PatchedJdk patched(Jdk jdk) {
        return patched.computeIfAbsent(jdk, unused -> new PatchedJdk(jdk, patchFolder));
    }

    public synchronized List<Jdk> newestFirst() {
        if (newestFirst == null) {
            all.stream()
                    .map(jdk -> CompletableFuture.runAsync(() -> usual(jdk), Background.THREADS))
                    .toList()
                    .forEach(CompletableFuture::join);
            newestFirst = all.stream()
                    .sorted(Comparator.comparing(
                            (Jdk jdk) -> Jvm.numbers(usual(jdk).version()), (a, b) -> Arrays.compare(b, a)))
                    .toList();
        }
        return newestFirst;
    }

    /** One that has just been fetched. */
    public synchronized void add(Jdk jdk) {
        if (!all.contains(jdk)) {
            all.add(jdk);
            newestFirst = null;
        }
    }

    /** Sets aside what earlier probing found, for someone who has just mended something. */
    public void probeAfresh() {
        cache.distrustFiles();
    }

    /** What the JDK does when it is given no locking flags. */
    public ProbeResult usual(Jdk jdk) {
        return cache.of(jdk, null);
    }

    public Optional<InstalledJvm> installed(Jdk jdk, Profile profile) {
        ProbeResult usual = usual(jdk);
        if (usual.hopeless()) {
            return Optional.empty();
        }
        Jvm jvm = usual.jvm() != null && usual.jvm().profile() == profile
                ? usual.jvm()
                : cache.of(jdk, profile).jvm();
        Jvm byDefault = usual.jvm();
        return Optional.ofNullable(jvm)
                .map(found -> new InstalledJvm(
                        jdk, found, requireNonNullElse(byDefault, found).profile(), patched(jdk)));
    }

    /** The newest JDK that can play a profile. */
    public Optional<InstalledJvm> installed(Profile profile) {
        return allInstalled(profile).findFirst();
    }

    /** Every JDK that can play a profile, newest first. Each is probed for it only when the stream gets there. */
    public Stream<InstalledJvm> allInstalled(Profile profile) {
        return newestFirst().stream().flatMap(jdk -> installed(jdk, profile).stream());
    }

    public List<InstalledJvm> allInstalled(Jdk jdk) {
        return Arrays.stream(Profile.values())
                .flatMap(profile -> installed(jdk, profile).stream())
                .toList();
    }

    /** Every profile of every JDK. */
    public List<InstalledJvm> allInstalled() {
        return newestFirst().stream().flatMap(jdk -> allInstalled(jdk).stream()).toList();
    }

    /** Each JDK as it locks by default, newest first. */
    public List<InstalledJvm> defaults() {
        return newestFirst().stream()
                .flatMap(jdk -> Stream.ofNullable(usual(jdk).jvm())
                        .map(jvm -> new InstalledJvm(jdk, jvm, jvm.profile(), patched(jdk))))
                .toList();
    }

    /** For a user's program: the one that the game runs on, unless the user has named others. */
    public Jdk forPrograms() {
        Jdk own = JdkSearch.own();
        if (all.contains(own) || all.isEmpty()) {
            return own;
        }
        return all.size() == 1 ? all.get(0) : newestFirst().get(0);
    }

    /** A JDK as it locks by default. */
    public InstalledJvm asItIs(Jdk jdk) {
        ProbeResult usual = usual(jdk);
        Jvm jvm = Optional.ofNullable(usual.jvm())
                .orElseThrow(() ->
                        new NoJvm("jvm.turned-down", jdk.home(), usual.reason().orElseThrow()));
        return new InstalledJvm(jdk, jvm, jvm.profile(), patched(jdk));
    }

    /** The profile that was asked for; or else biased, if a JDK has it; or else the newest JDK's own default. */
    public InstalledJvm choose(@Nullable Profile asked) {
        if (asked != null) {
            return installed(asked).orElseThrow(() -> missing(asked));
        }
        return installed(Profile.BIASED)
                .or(() -> defaults().stream().findFirst())
                .orElseThrow(() -> missing(Profile.STACK));
    }

    public NoJvm missing(Profile profile) {
        if (defaults().isEmpty() && !all.isEmpty()) {
            Jdk jdk = all.get(0);
            return new NoJvm("jvm.turned-down", jdk.home(), usual(jdk).reason().orElseThrow());
        }
        return new NoJvm("jvm.missing", profile.id(), InstallCommand.command(profile));
    }
}
