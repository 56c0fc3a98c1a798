package markword.dump;

/**
 * What the tool that made a dump shows, and how much of its text is there.
 *
 * @param release the JDK's feature release, or 0 if the dump does not give it
 * @param forced whether it is from {@code jstack -F}, whose threads have no names, no Java states and no locks
 * @param whole whether it has both its ends, as far as its format lets one tell
 * @param damaged whether a frame or a lock line could not be read
 * @param listsSynchronizers whether it was taken with {@code -l}
 * @param reportsDeadlock whether it has the JVM's own deadlock section
 */
public record DumpSource(
        int release,
        boolean forced,
        boolean whole,
        boolean damaged,
        boolean listsSynchronizers,
        boolean listsVirtualThreads,
        boolean showsClassInit,
        boolean reportsDeadlock) {}
