package markword.probe;

/**
 * All that the game and a child say to each other. Both sides compile against this class.
 *
 * <p>The child's lines start with {@link #PREFIX}, since the JVM and JOL print their warnings on the same stream. Cells
 * are separated by spaces, and numbers are hex.
 *
 * <h2>A stage</h2>
 *
 * It first sends {@code VERSION VM_NAME MISSING_MODULE...} and {@code ADDRESS_SIZE HEADER_SIZE}. An order is three
 * bytes: a thread, an opcode and a target. Threads and objects go by their place in the roster, counted from {@link
 * #FIRST}. The answer is a report: for each object {@code WORD OWNER}, and then for each thread {@code ACTIVITY ON THROWN
 * HASH DEPTH...}, with a depth for each object. An owner or an object counts from 1 there, and 0 is none.
 *
 * <h2>A lab</h2>
 *
 * Its arguments are its class, its variant, and the JVM options to tell of. Each of its lines starts with its kind.
 */
public final class Protocol {
    public static final String PREFIX = "@ ";
    public static final String STAGE_MAIN = "markword.probe.StageMain";
    public static final String LAB_MAIN = "markword.probe.LabMain";
    public static final char FIRST = '0';

    // Orders to a thread.
    public static final char ENTER = 'e';
    public static final char EXIT = 'x';
    public static final char THROW = 't';
    public static final char SPIN = 's';
    public static final char HASH = 'h';
    public static final char WAIT = 'w';
    public static final char NOTIFY = 'n';
    public static final char NOTIFY_ALL = 'a';
    public static final char SLEEP = 'z';
    public static final char INTERRUPT = 'i';

    // Orders to the JVM.
    public static final char COLLECT = 'G';
    /** Its target is a way to deflate. */
    public static final char DEFLATE = 'D';
    /** The same, as a trial. The answer is 1 or 0. */
    public static final char TRY_DEFLATING = 'T';
    /** The answer is a line of {@link Cells} with its text. */
    public static final char THREAD_DUMP = 'J';

    /** An address follows, and a line break. The answer is the word there. */
    public static final char PEEK = 'P';
    /**
     * Two lines follow: the names of the threads, and an {@link #INSTANCE} or a {@link #CLASS} for each object. Ahead of
     * the report comes {@code THREADS_LEFT_DEADLOCKED THREAD_ADDRESS...}.
     */
    public static final char NEW_GAME = 'N';

    public static final char INSTANCE = 'o';
    public static final char CLASS = 'c';

    // Ways to deflate.
    public static final char BY_SAFEPOINT = 's';
    public static final char BY_THREAD_DUMP = 'd';
    public static final char BY_WHITE_BOX = 'w';

    // Activities.
    public static final char RUNNING = 'r';
    public static final char SPINNING = 's';
    public static final char BLOCKED = 'b';
    public static final char WAITING = 'w';
    public static final char SLEEPING = 'z';

    // What a thread was thrown.
    public static final char NOTHING_THROWN = '.';
    public static final char INTERRUPTED = 'I';
    public static final char NOT_OWNER = 'M';
    public static final char OWN_EXCEPTION = 'R';

    /** Its arguments are classes, and it sends {@link Cells} for each: {@code HEADER SIZE (OFFSET SIZE NAME)...} */
    public static final String LAYOUT_MAIN = "markword.probe.LayoutMain";

    // A lab's lines.
    /** All of them, as one JSON object. */
    public static final char MEASURES = '=';

    /** {@code NAME VALUE} of a JVM option. */
    public static final char OPTION = '%';

    /** How many cores it had. */
    public static final char END = '.';

    /** Begins the name of each method that the rewriter adds to a program's class. */
    public static final String ADDED_METHOD = "markword$";

    /** In a line of {@link Cells}, the number of a thread, an object or a site that there is not. */
    public static final int NONE = -1;

    /** The package of what a paste is given in place of a library. */
    public static final String SUPPLIED = "markword.probe.supplied";

    /**
     * A request is {@code N OPTION... (SHOWN_NAME FILE_NAME CLASS SOURCE)...}, and the answer is one line. A file with a
     * {@code CLASS} is compiled only if another needs that class. Files count from zero.
     */
    public static final class Javac {
        public static final String MAIN = "markword.probe.CompilerMain";
        public static final char COMPILE = 'c';

        /** The same request, when it is known to fail. The answer is {@code MESSAGES}, in javac's own words. */
        public static final char EXPLAIN = 'x';
        /** {@code (FILE CLASS_FILE)...} */
        public static final char CLASSES = 'C';

        /** {@code (FILE CODE LINE START END)...} */
        public static final char ERRORS = 'E';

        public static final char MISSING = 'M';

        private Javac() {}
    }

    /** A watched program is set up by system properties, and only ever sends. Threads and locks count from zero. */
    public static final class Watch {
        public static final String HOOKS = "markword/probe/watch/WatchHooks";
        public static final String SYNC_HOOKS = "markword/probe/watch/SynchronizerHooks";
        public static final String SITES = "markword.sites";
        public static final String MILLIS = "markword.millis";

        public static final String STACK_LOCKING = "markword.stack-locking";

        /** How often one thing is told before it is only counted. */
        public static final String REPEATS = "markword.repeats";

        /** What the child deletes, with the folder that holds only it, if it finds that the game is gone. */
        public static final String OWN_JAR = "markword.jar";

        public enum Kind {
            ENTER,
            BLOCKED,
            EXIT,
            WAIT,
            WAKE,
            NOTIFY,
            NOTIFYALL,
            HASH,
            SLEEP,
            JOIN,
            START,
            END,
            // On a synchronizer of java.util.concurrent.
            LOCK,
            QUEUED,
            GAVE_UP,
            UNLOCK,
            AWAIT,
            RESUME,
            SIGNAL,
            COUNT_DOWN
        }

        /** How a synchronizer is held. */
        public enum Mode {
            EXCLUSIVE,
            READ,
            WRITE,
            PERMIT
        }

        public enum Stop {
            MONITOR,
            WAIT,
            PARK,
            JOIN,
            POOL,
            EXIT,
            CLASS_INIT,
            NO_CARRIER,
            OTHER
        }

        /** Why a thread that is at rest will stay so. */
        public enum Cause {
            OWN_POOL,
            READ_TO_WRITE,
            PINNED
        }

        /** What there is to say about the end of a wait. */
        public enum Wake {
            ORDINARY,
            /** The object is a thread, which notified its waiters as it ended. */
            THREAD_ENDED,
            /** Others were waiting, and none for as long. */
            LONGEST_WAITER
        }

        public enum Ending {
            FINISHED,
            HUNG,
            TIME
        }

        /** {@code NAME} of the encoding of its output. */
        public static final char CHARSET = 'c';

        /** The next thread: {@code IS_ALL_THE_REST NAME}. */
        public static final char THREAD = 't';

        /** {@code THREAD NATIVE_ADDRESS} */
        public static final char ADDRESS = 'a';

        /** The next lock: {@code IS_ALL_THE_REST SITE BIRTH_SITE BIRTH_INDEX CLASS VALUE}. */
        public static final char LOCK = 'l';

        /** {@code LOCK SITE} */
        public static final char USED_AT = 'u';

        /**
         * {@code KIND THREAD SITE TARGET BEFORE AFTER}, and if the target is a lock, {@code RIVAL DEPTH OPEN_BLOCKS
         * IS_INNERMOST HAD_BLOCKED WOKEN THROWN WAKE NANOS_WAITED}.
         */
        public static final char EVENT = 'e';

        /** {@code KIND THREAD SITE LOCK MODE RIVAL NANOS_WAITED THROWN} */
        public static final char SYNC_EVENT = 'y';
        /** {@code KIND THREAD SITE TARGET BEFORE AFTER COUNT} */
        public static final char FOLDED = 'f';

        /** {@code THREAD THROWN} */
        public static final char ENDED = 'd';

        /** {@code IS_STDERR BYTES} */
        public static final char OUTPUT = 'o';

        /** {@code THREAD SITE LOCK} of a notify that found nobody, and the same of a wait on another object. */
        public static final char MISSED = 'm';

        /** {@code THREAD SITE LOCK} */
        public static final char REASSIGNED = 'r';

        /** Twenty times a second. */
        public static final char BEAT = '.';

        /** {@code THREAD STATE CLASS LINE STOP LOCK OWNER LOCK_IN_THE_JDK} */
        public static final char SURVIVOR = 'S';

        /** {@code THREAD CAUSE}, after that thread's {@link #SURVIVOR}. */
        public static final char CAUSE = 'K';

        /** {@code LOCK SYNCHRONIZER_CLASS ENTRIES CONTENDED NANOS_WAITED NANOS_HELD IS_CUT WORD...} */
        public static final char ROAD = 'R';

        /** {@code LOCK THREAD SITE TIMES RIVAL NANOS} */
        public static final char CONTENDER = 'C';

        /** {@code ENDING} */
        public static final char OVER = 'Z';

        private Watch() {}
    }

    private Protocol() {}
}
