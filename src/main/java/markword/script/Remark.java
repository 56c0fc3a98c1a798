package markword.script;

import markword.text.Named;
import markword.text.TextFamily;
import markword.text.UserError;

/** Something that people type, which looks like a move and has an answer of its own. */
public enum Remark implements Named {
    TIMED_WAIT,
    JUC_LOCK,
    FULL_GC,
    OTHER_THREAD_CALL,
    QUESTION,
    /** It could be {@code wait} or {@code enter}. */
    WAIT_FOR;

    private static final TextFamily<Remark> PATTERNS = TextFamily.of("pattern.%s", values());
    private static final TextFamily<Remark> ANSWERS = TextFamily.of("remark.%s", values());

    /** A line that is a remark, and no move. */
    public static final class Made extends UserError {
        private static final long serialVersionUID = 1;

        public final Remark remark;

        private Made(Remark remark) {
            super(ANSWERS.key(remark));
            this.remark = remark;
        }
    }

    static void refuseAny(String line) {
        for (Remark remark : values()) {
            if (Phrase.captured(PATTERNS.key(remark), line).isPresent()) {
                throw new Made(remark);
            }
        }
    }
}
