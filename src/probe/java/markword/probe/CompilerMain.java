package markword.probe;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import markword.probe.schedule.model.Kind;

/** Compiles one source after another with this JDK's own javac, in memory. It ends when its input does. */
public final class CompilerMain {

    private CompilerMain() {}

    public static void main(String[] args) throws IOException {
        Signals.ignoreCtrlC();
        OutputStream out = new FileOutputStream(FileDescriptor.out);

        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            out.write(answer(new Cells(line)).framed());
        }
    }

    /** The game calls this itself, for a program that is to run on the game's own JDK. */
    public static Cells.Builder answer(Cells request) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        return javac == null ? Cells.of(Protocol.Javac.MISSING) : compile(javac, request);
    }

    private static Cells.Builder compile(JavaCompiler javac, Cells request) throws IOException {
        JavaFileObject source = new Source(request.text(), request.text(), request.text());
        List<String> options = new ArrayList<>();
        while (request.hasMore()) {
            options.add(request.text());
        }
        StringWriter messages = new StringWriter();
        StandardJavaFileManager files = javac.getStandardFileManager(null, null, null);
        // Or javac would compile any source that lies on the class path.
        files.setLocation(StandardLocation.SOURCE_PATH, Collections.<File>emptyList());
        try (ClassesInMemory classes = new ClassesInMemory(files)) {
            if (!javac.getTask(messages, classes, null, options, null, Collections.singleton(source))
                    .call()) {
                return Cells.of(Protocol.Javac.ERRORS).put(messages.toString());
            }
            Cells.Builder answer = Cells.of(Protocol.Javac.CLASSES);
            for (ByteArrayOutputStream bytes : classes.written) {
                answer.put(bytes.toByteArray());
            }
            return answer;
        } catch (IllegalArgumentException badOption) {
            return Cells.of(Protocol.Javac.ERRORS).put(String.valueOf(badOption.getMessage()));
        }
    }

    /** A source whose public class may have any name. */
    private static final class Source extends SimpleJavaFileObject {
        private final String shownAs;
        private final String text;

        Source(String shownAs, String fileName, String text) {
            super(new File(fileName).toURI(), Kind.SOURCE);
            this.shownAs = shownAs;
            this.text = text;
        }

        @Override
        public String getName() {
            return shownAs;
        }

        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }
    }

    private static final class ClassesInMemory extends ForwardingJavaFileManager<StandardJavaFileManager> {
        final List<ByteArrayOutputStream> written = new ArrayList<>();

        ClassesInMemory(StandardJavaFileManager files) {
            super(files);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location place, String name, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(new File(name).toURI(), kind) {
                @Override
                public OutputStream openOutputStream() {
                    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                    written.add(bytes);
                    return bytes;
                }
            };
        }
    }
}
