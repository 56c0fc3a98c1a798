package markword.probe;

/**
 * The part of the {@link Protocol} for a scheduled program, in lines of {@link Cells}. Threads count from zero in the
 * order in which they were started, and objects in the order in which a run first mentions them.
 */
public final class ScheduleProtocol {
    public static final String MAIN = "markword.probe.schedule.ScheduleMain";
    public static final String PATCHER = "markword.probe.schedule.patch.JdkPatcher";
    public static final String HOOKS = "markword/probe/schedule/hooks/StepHooks";
    public static final String THREAD_HOOKS = "markword/probe/schedule/hooks/ThreadHooks";

    public static final String LAP_HOOKS = "markword/probe/schedule/hooks/LapHooks";
    public static final String INPUT_HOOKS = "markword/probe/schedule/hooks/InputHooks";
    public static final String LOG_HOOKS = "markword/probe/schedule/hooks/LogHooks";
    public static final String CHOSEN_RANDOM = "markword/probe/schedule/hooks/ChosenRandom";

    /** What a thread can pause before. */
    public enum Step {
        READ,
        WRITE,
        ENTER,
        EXIT,
        WAIT,
        /** The way back from a wait. */
        WAKE,
        NOTIFY,
        NOTIFY_ALL,
        CALL,
        /** The way back from a park. */
        UNPARK,
        /** The rest of a call, after a lambda that took steps of its own. */
        FINISH,
        SLEEP,
        START,
        JOIN,
        END,
        INTERRUPT,
        INSPECT,
        INITIALISE,
        /** A lap of a loop that has no other step in it. */
        LOOP,
        SYSTEM_EXIT,
        /** The rest of a call into the JDK, from a point at which a schedule has stopped it. */
        INSIDE
    }

    public enum Status {
        READY,
        BLOCKED,
        WAITING,
        PARKED,
        SLEEPING,
        JOINING,
        ENDED
    }

    public enum Ending {
        OPEN,
        FINISHED,
        EXCEPTION,
        DEADLOCK,
        LIMIT
    }

    public enum Finding {
        EXCEPTION,
        DEADLOCK,
        LIVELOCK,
        CAUGHT,
        EXIT,
        OUTPUT,
        RACE
    }

    /** What a schedule is shown for. */
    public enum Example {
        FINDING,
        /** It would be a finding, if any schedule were without it. */
        UNAVOIDABLE,
        /** It prints something that others do not. */
        VARIATION
    }

    /** Why a search proves nothing, or a run was given up. */
    public enum Doubt {
        NO_MODEL,
        LIBRARY,
        INITIALISER,
        THREAD_STATE,
        UNREPEATABLE,
        ENDLESS,
        LONG_RUN,
        MANY_STATES,
        MANY_THREADS,
        MEMORY,
        STACK,
        STUCK_IN_JDK,
        TIME,
        STOPPED,
        LONG_LOOP,
        ONLY_IN_TIME,
        REFUSED,
        INPUT
    }

    // A move's choice is one of these, or the thread that a notify wakes.
    public static final int GO = -1;
    public static final int TIMEOUT = -2;
    public static final int SPURIOUS = -3;

    // What the rewriter found out about a whole program.
    /** Threads look at, interrupt or outlive one another, so that starting, joining and ending are steps. */
    public static final int LIFECYCLE_STEPS = 1;

    /** It tries a lock, or asks about one, so that the moment of an unlock can be seen. */
    public static final int PROBES_LOCKS = 2;

    public static final int ASKS_THREAD_STATE = 4;
    public static final int REAL_MONITORS = 8;

    /** It is a repair, or is held against one: a search also tells what work its runs got done. */
    public static final int AUDITED = 16;
    /** It has a loop that is meant to run for ever. */
    public static final int ENDLESS_LOOPS = 32;
    // One of its inputs can decide something. One that cannot has the same value every time.
    public static final int RANDOM_DECIDES = 64;
    public static final int CLOCK_DECIDES = 128;
    /** It prints such an input, so that its outputs may differ in their numbers alone. */
    public static final int PRINTS_INPUTS = 256;

    // What it found out about one site.
    public static final int VOLATILE = 1;
    public static final int FINAL = 2;
    public static final int HAS_RECEIVER = 4;

    /** A static initialiser that touches nothing but its own class. */
    public static final int SELF_CONTAINED = 8;

    /** A call on a StringBuilder that is only there to join strings, and has no shadow. */
    public static final int JOINS_STRINGS = 16;

    /** The program never looks at the value that the call returns, so that is no part of its state. */
    public static final int RESULT_DROPPED = 128;

    public static final int IN_LIBRARY = 32;
    public static final int NAMED = 64;
    /** It puts an array of arguments into words, and does not keep it. */
    public static final int FORMATS = 256;

    // The game's orders.
    /** {@code MAIN_CLASS FLAGS EXPECTED_TEXT N (NAME BYTES)... N (OWNER MEMBER DESCRIPTOR FLAGS KEY)... LIBRARY...} */
    public static final char LOAD = 'L';

    /** {@code SET_UP FOR_A_DUMP (THREAD CHOICE)...} begins a run with those moves. A set-up is {@code N RANK... N (THREAD POINT)... SEED}. The answer is a position. */
    public static final char BEGIN = 'B';

    /** {@code THREAD CHOICE}. The answer is a position. */
    public static final char MOVE = 'M';

    /** {@code ADDRESS}. The answer is the {@code WORD} there. */
    public static final char PEEK = 'P';

    /** The answer is {@code TEXT}. */
    public static final char DUMP = 'D';

    /** {@code MILLIS MILLIS_AFTER_A_FAULT OUTPUTS_WANTED}. The answer is progress and findings, and then outputs and a verdict. */
    public static final char HUNT = 'H';

    /** {@code MILLIS}. The answer is progress and findings, and then a verdict that says nothing. */
    public static final char SAMPLE = 'S';

    public static final char STOP = 'X';

    // A position.
    /** The run's next object: {@code SITE BIRTH_SITE BIRTH_INDEX CLASS VALUE}. */
    public static final char OBJECT = 'o';

    /** {@code THREAD CHOICE STEP SITE SUBJECT STOPPED RESULT OUTPUT}, where a subject is {@code OBJECT INDEX THREAD CLASS}. */
    public static final char TAKEN = 's';

    /** {@code NAME STATUS STEP SITE SUBJECT BLOCKER OPEN_BLOCKS CALLS CALL_SITE... (CHOICE ONLY_BLOCKS)...} */
    public static final char THREAD_AT = 't';

    /** {@code OBJECT WORD BIASED_TO OWNER DEPTH IS_INNERMOST N BLOCKED... WAITER...} */
    public static final char MONITOR = 'm';

    /** {@code OBJECT WORD STATE READERS OWNER N (THREAD IS_SHARED IS_WOKEN)... (CONDITION N THREAD...)...} */
    public static final char SYNCHRONIZER = 'q';

    /** {@code SITE OBJECT INDEX TEXT} */
    public static final char VALUE = 'v';

    /** The same, of a variable that was set at the start and that no step has touched. */
    public static final char PRESET = 'i';

    /** {@code ENDING STATE_HASH IS_WORN OUTPUT THREAD CLASS LINE TEXT DOUBT SITE}, of an exception or a limit. */
    public static final char POSITION = 'p';

    // A search.
    /** {@code RUNS}, or from the patcher {@code PER_CENT}. */
    public static final char PROGRESS = '.';

    /** Before a race's position, twice: {@code THREAD SITE IS_WRITE OBJECT INDEX LOCK}. */
    public static final char ACCESS = 'a';

    /** After its position: {@code EXAMPLE FINDING SET_UP OVERTAKEN_STEP CYCLE_START}, and of a stack trace or an exit {@code THREAD SITE CLASS LINE TEXT}. */
    public static final char FOUND = 'F';

    /** {@code TEXT} */
    public static final char OUTPUT = 'O';

    /**
     * {@code MEASURE VALUE}, where a measure is {@code CLASS.FIELD}, {@code METHOD()} or one of those below. The value is
     * empty for a run that never came to it. A field has one value for each different one among its objects.
     */
    public static final char WORK = 'W';

    public static final String WORK_THREADS = "threads";
    public static final String WORK_LINES = "lines";
    public static final String WORK_EXIT = "exit";
    public static final String WORK_SEPARATOR = ";";

    /** {@code DOUBT SITE TEXT} */
    public static final char DOUBT = 'd';

    /** {@code RUNS IS_COVERED HAS_EVERY_OUTPUT RUNS_FOR_EVER} */
    public static final char VERDICT = 'V';

    private ScheduleProtocol() {}
}
