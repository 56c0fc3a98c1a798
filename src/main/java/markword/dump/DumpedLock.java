package markword.dump;

/**
 * An object that a dump names. Its address is where it lay, and no mark word.
 *
 * @param spelt the address as the dump has it
 */
public record DumpedLock(long address, String spelt, String type) {
    private static final String FOR_CLASS = "java.lang.Class for ";

    private static final String INITIALISATION = "<clinit>";

    /** A class's initialisation is a lock with no address, so it is given a number that no object has. */
    static DumpedLock ofClass(int index, String name) {
        return new DumpedLock(-1L - index, "", name.isEmpty() ? INITIALISATION : name + "." + INITIALISATION);
    }

    public boolean isClassInit() {
        return type.endsWith(INITIALISATION);
    }

    public boolean isString() {
        return type.equals("java.lang.String");
    }

    /** Short enough for a sentence, with enough of the address to search the dump for. */
    public String name() {
        if (isClassInit()) {
            return type.replaceFirst("^.*\\.(?!<)", "");
        }
        String kind = type.startsWith(FOR_CLASS) ? type + ".class" : type.replaceFirst("\\$(Nonfair|Fair)?Sync$", "");
        return kind.replaceFirst("^.*\\.(?!class$)", "").replace(FOR_CLASS, "") + " <"
                + spelt.replaceFirst(".*@", "@").replaceFirst("^0x0{2,}", "..") + ">";
    }

    public boolean isReadWriteLock() {
        return type.contains("ReentrantReadWriteLock");
    }

    public boolean hasPermits() {
        return type.contains("Semaphore") || type.contains("StampedLock");
    }

    /** Whether a thread that is parked on it is after a lock, and not waiting for news or for work. */
    boolean excludes() {
        return isReadWriteLock() || hasPermits() || type.contains("ReentrantLock");
    }
}
