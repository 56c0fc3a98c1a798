package markword.jvm;

import markword.text.Message;
import markword.text.UserError;

/** No JVM here can do what was asked. */
public final class NoJvm extends UserError {
    private static final long serialVersionUID = 1;

    public NoJvm(String key, Object... details) {
        super(key, details);
    }

    private NoJvm(Message message) {
        super(message);
    }

    @Override
    public NoJvm at(String file, int line) {
        return new NoJvm(message().at(file, line));
    }
}
