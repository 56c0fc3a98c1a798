package markword.jvm;

import markword.lock.Profile;

/**
 * A JVM that can be started here.
 *
 * @param usual how its JDK locks with no flags
 * @param patched its JDK, for running a program under a scheduler
 */
public record InstalledJvm(Jdk jdk, Jvm jvm, Profile usual, PatchedJdk patched) {}
