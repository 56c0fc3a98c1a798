package markword.jvm;

import static java.util.stream.Collectors.joining;

import com.google.gson.Gson;
import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import markword.lock.Profile;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.openjdk.jol.vm.VM;

/**
 * The flags of a child JVM. Every JDK gets the same ones and ignores those that it does not know, since what counts is
 * how it then behaves, and that is probed.
 */
public final class Flags {
    /** Headers are read through Unsafe, which is to be denied by default. JEP 471 then refuses "allow", and keeps "warn". */
    static final String USE_UNSAFE = "--sun-misc-unsafe-memory-access=warn";

    private static final int LAST_KNOWN_TO_ALLOW_UNSAFE = 25;

    static final List<String> UNLOCK_QUIETLY = List.of(
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:+UnlockExperimentalVMOptions",
            "-XX:-PrintWarnings");

    /**
     * Without these two, JOL spends a second trying to attach to the JVM. They change which locks it takes as it starts,
     * and so the headers of a program that uses it: one that is watched or stepped must not get them.
     */
    static final List<String> QUICK_JOL = List.of("-Djol.skipDynamicAttach=true", "-Djol.skipHotspotSAAttach=true");

    static final List<String> EVERY_CHILD = join(UNLOCK_QUIETLY, "-XX:-UsePerfData", "-XX:+UseSerialGC", USE_UNSAFE);

    /** javac is over before C2 would pay, and its own classes need no verifying. */
    public static final List<String> COMPILER =
            List.of("-XX:TieredStopAtLevel=1", "-XX:-BytecodeVerificationRemote", "-Xms48m", "-Xss8m");

    /** Keep a JVM from changing a header on its own, as long as the code that locks is interpreted. */
    public static final List<String> STILL = List.of(

            // One young collection is one birthday, with room for every survivor until the 15th.
            "-Xms64m",
            "-Xmx64m",
            "-Xmn16m",
            "-XX:SurvivorRatio=6",
            "-XX:InitialTenuringThreshold=15",
            "-XX:MaxTenuringThreshold=15",
            "-XX:TargetSurvivorRatio=100",
            "-XX:MetaspaceSize=128m",
            // No timer deflates an idle monitor while the player thinks.
            "-XX:GuaranteedSafepointInterval=0",
            "-XX:AsyncDeflationInterval=2000000000",
            "-XX:GuaranteedAsyncDeflationInterval=0",
            "-XX:MonitorUsedDeflationThreshold=0");

    private Flags() {}

    /** The flags that ask for a profile. */
    public static List<String> of(Profile profile) {
        return switch (profile) {
            case BIASED -> List.of("-XX:+UseBiasedLocking", "-XX:BiasedLockingStartupDelay=0");
            case STACK -> List.of("-XX:-UseBiasedLocking", "-XX:LockingMode=1", "-XX:-UseCompactObjectHeaders");
            case LIGHTWEIGHT ->
                List.of("-XX:LockingMode=2", "-XX:-UseCompactObjectHeaders", "-XX:-UseObjectMonitorTable");
            case COMPACT -> List.of("-XX:+UseCompactObjectHeaders");
            case HEAVY -> List.of("-XX:LockingMode=0", "-XX:-UseCompactObjectHeaders");
        };
    }

    /**
     * No program is compiled, and a class's earlier revocations never change the rules for a later run. Where any
     * safepoint deflates, nothing at all is compiled, since throwing code away takes one.
     */
    public static List<String> stepping(Jvm jvm) {
        List<String> compiling = jvm.traits().safepointsDeflate()
                ? List.of("-Xint")
                : List.of(
                        "-XX:TieredStopAtLevel=1",
                        "-XX:CompileCommand=quiet",
                        "-XX:CompileCommand=compileonly,markword.probe.*::*",
                        "-XX:CompileCommand=compileonly,java.*::*");
        List<String> own = List.of(
                "-XX:BiasedLockingBulkRebiasThreshold=1000000",
                "-XX:BiasedLockingBulkRevokeThreshold=1000001",
                "-XX:BiasedLockingDecayTime=100000000",
                "-Xmx256m");
        return Stream.of(STILL, of(jvm.profile()), compiling, own)
                .flatMap(List::stream)
                .toList();
    }

    /** A search loads its program thousands of times, and has a heap that it cannot outgrow. */
    public static final List<String> SEARCHING = List.of(
            "-XX:TieredStopAtLevel=1",
            "-Xms96m",
            "-Xmx512m",
            "-Xmn64m",
            "-XX:MetaspaceSize=96m",
            "-Xss512k",
            "-XX:-UseBiasedLocking",
            "-XX:-BytecodeVerificationRemote");

    /** Unsafe declines to give the offsets of a record's fields, unless JOL goes round it. */
    public static List<String> layout(Profile profile) {
        return join(withQuickJol(of(profile)), "-Djol.magicFieldOffset=true", "-XX:TieredStopAtLevel=1");
    }

    public static List<String> withQuickJol(List<String> flags) {
        return Stream.concat(QUICK_JOL.stream(), flags.stream()).toList();
    }

    private static List<String> join(List<String> first, String... more) {
        return Stream.concat(first.stream(), Stream.of(more)).toList();
    }

    /** The fewest flags that take a JDK from its own default to a profile. */
    public static List<String> toReach(Profile profile, Profile usual) {
        if (profile == Profile.BIASED) {
            // JDK 8 is biased by default, but only after a delay.
            return usual == Profile.BIASED ? of(profile).subList(1, 2) : of(profile);
        }
        if (profile == usual) {
            return List.of();
        }
        if (usual == Profile.BIASED) {
            return List.of("-XX:-UseBiasedLocking");
        }
        return of(profile).stream()
                .filter(flag ->
                        flag.contains("LockingMode") == (profile != Profile.COMPACT && usual != Profile.COMPACT))
                .toList();
    }

    /** The flags for a program that a reader runs by hand, which are as few as will do. */
    public static List<String> forReaders(Jvm jvm, boolean collects) {
        List<String> flags = new ArrayList<>(List.of(
                "-XX:+IgnoreUnrecognizedVMOptions",
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:+UnlockExperimentalVMOptions",
                jvm.feature() <= LAST_KNOWN_TO_ALLOW_UNSAFE ? USE_UNSAFE.replace("warn", "allow") : USE_UNSAFE,
                "-Xint",
                "-XX:+UseSerialGC",
                "-Xmn16m"));
        flags.addAll(of(jvm.profile()));
        flags.addAll(STILL.stream()
                .filter(flag -> flag.contains("Interval")
                        || (collects && (flag.contains("Tenuring") || flag.contains("Survivor"))))
                .toList());
        return flags;
    }

    /** The flags of a stage; with no profile, of one that locks as its JDK does by default. */
    static List<String> stage(@Nullable Profile profile, boolean whiteBox) {
        List<String> flags = new ArrayList<>(withQuickJol(STILL));
        // Stack traces and half-used allocation buffers would fill the young generation in a long game.
        flags.addAll(List.of("-XX:-StackTraceInThrowable", "-XX:-UseTLAB"));
        // Compiled code may drop or merge locks, so the probe is interpreted. JOL's start-up is three times faster
        // with C1, and without the MBean server. Code is never flushed, since on 11 that takes a safepoint.
        flags.addAll(List.of(
                "-XX:TieredStopAtLevel=1",
                "-XX:CompileCommand=quiet",
                "-XX:CompileCommand=exclude,markword.*::*",
                "-XX:-MethodFlushing",
                "-Djavax.management.builder.initial=none"));
        flags.addAll(profile == null ? List.of("-XX:BiasedLockingStartupDelay=0") : of(profile));
        if (whiteBox) {
            flags.addAll(List.of("-XX:+WhiteBoxAPI", "-Xbootclasspath/a:" + classPath()));
        }
        return flags;
    }

    /** Some places, and after them the probe's, which include JOL. */
    public static String classPath(List<Path> first) {
        return Stream.concat(first.stream().map(Path::toString), Stream.of(classPath()))
                .collect(joining(File.pathSeparator));
    }

    /** Where the probe and its libraries are: the one jar, or several places while the game is being built. */
    public static String classPath() {
        return Stream.of(Flags.class, VM.class, Gson.class, ClassReader.class, ClassNode.class)
                .map(type -> location(type).toString())
                .distinct()
                .collect(joining(File.pathSeparator));
    }

    public static Path location(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
