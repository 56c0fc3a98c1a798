package markword.program;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import markword.jvm.ChildJvm;
import markword.jvm.Flags;
import markword.jvm.Jdk;
import markword.jvm.JdkSearch;
import markword.jvm.NoJvm;
import markword.probe.Cells;
import markword.probe.Protocol;
import markword.text.UserError;

/** A JDK's own compiler, in a child that stays warm. It never runs an annotation processor. */
public final class Javac implements AutoCloseable {
    /** For a program that is loaded again and again: invokedynamic would have to be linked each time. */
    public static final List<String> FOR_SCHEDULING = List.of("-XDstringConcat=inline");

    private static final Duration PATIENCE = Duration.ofSeconds(60);

    /** Its message is javac's own. */
    public static final class Failed extends UserError {
        private static final long serialVersionUID = 1;

        Failed(JavaSource source, String messages) {
            super("program.does-not-compile", source.name(), messages.strip().replace("\r", ""));
        }
    }

    private final Jdk jdk;
    private final ChildJvm child;
    private final List<String> target;

    /** Starts the child and returns at once. */
    public Javac(Jdk jdk) {
        this.jdk = jdk;
        // A JRE, such as the one that doctor fetches, borrows the game's own compiler.
        boolean borrows = jdk.tool("javac").isEmpty()
                && JdkSearch.own().tool("javac").isPresent()
                && jdk.release().orElse(Integer.MAX_VALUE) <= Runtime.version().feature();
        target = borrows ? List.of("--release", String.valueOf(jdk.release().orElseThrow())) : List.of();
        child = new ChildJvm(borrows ? JdkSearch.own() : jdk, Flags.COMPILER, Protocol.Javac.MAIN, List.of());
    }

    public static Program compile(Jdk jdk, JavaSource source, List<Path> libraries) {
        try (Javac javac = new Javac(jdk)) {
            return javac.compile(source, libraries, List.of());
        }
    }

    public Program compile(JavaSource source, List<Path> libraries, List<String> options) {
        Cells.Builder request = Cells.of(Protocol.Javac.COMPILE)
                .put(source.name())
                .put(source.compiledAs())
                .put(source.text());
        List.of("-g", "-proc:none", "-nowarn", "-Xmaxerrs", "5", "-cp", Flags.classPath(libraries))
                .forEach(request::put);
        target.forEach(request::put);
        options.forEach(request::put);
        child.send(request + "\n");
        Cells answer = new Cells(child.receive(PATIENCE));
        if (answer.kind() == Protocol.Javac.MISSING) {
            throw new NoJvm("program.needs-jdk", jdk.home());
        }
        if (answer.kind() == Protocol.Javac.ERRORS) {
            throw new Failed(source, answer.text());
        }
        List<byte[]> classes = new ArrayList<>();
        while (answer.hasMore()) {
            classes.add(answer.bytes());
        }
        return new Program(source, classes, libraries);
    }

    @Override
    public void close() {
        child.close();
    }
}
