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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import markword.probe.schedule.model.Kind;

/** Compiles one program after another with this JDK's own javac, in memory. It ends when its input does. */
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
        List<String> options = new ArrayList<>();
        for (int i = request.number(); i > 0; i--) {
            options.add(request.text());
        }
        List<Source> sources = new ArrayList<>();
        while (request.hasMore()) {
            sources.add(new Source(request.text(), request.text(), request.text(), request.text()));
        }
        List<Source> units = new ArrayList<>(sources);
        units.removeIf(source -> !source.offeredAs.isEmpty());
        boolean explains = request.kind() == Protocol.Javac.EXPLAIN;
        StringWriter messages = new StringWriter();
        DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();
        StandardJavaFileManager files = javac.getStandardFileManager(null, null, null);
        // Or javac would compile any source that lies on the class path.
        files.setLocation(StandardLocation.SOURCE_PATH, Collections.<File>emptyList());
        try (InMemory memory = new InMemory(files, sources)) {
            if (javac.getTask(messages, memory, explains ? null : errors, options, null, units)
                    .call()) {
                return memory.classes();
            }
        } catch (IllegalArgumentException badOption) {
            messages.write(String.valueOf(badOption.getMessage()));
        }
        return explains ? Cells.of(Protocol.Javac.EXPLAIN).put(messages.toString()) : errors(errors, sources);
    }

    private static Cells.Builder errors(DiagnosticCollector<JavaFileObject> errors, List<Source> sources) {
        Cells.Builder answer = Cells.of(Protocol.Javac.ERRORS);
        for (Diagnostic<? extends JavaFileObject> error : errors.getDiagnostics()) {
            if (error.getKind() == Diagnostic.Kind.ERROR && sources.contains(error.getSource())) {
                answer.put(sources.indexOf(error.getSource()))
                        .put(error.getCode())
                        .put(error.getLineNumber())
                        .put(error.getStartPosition())
                        .put(error.getEndPosition());
            }
        }
        return answer;
    }

    /** A source whose public class may have any name. */
    private static final class Source extends SimpleJavaFileObject {
        private final String shownAs;
        final String offeredAs;
        private final String text;

        Source(String shownAs, String fileName, String offeredAs, String text) {
            super(new File(fileName).toURI(), Kind.SOURCE);
            this.shownAs = shownAs;
            this.offeredAs = offeredAs;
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

    /** Has the offered files for its source path, and keeps the classes that are written. */
    private static final class InMemory extends ForwardingJavaFileManager<StandardJavaFileManager> {
        private final List<Source> sources;
        private final Map<ByteArrayOutputStream, Integer> written = new LinkedHashMap<>();

        InMemory(StandardJavaFileManager files, List<Source> sources) {
            super(files);
            this.sources = sources;
        }

        Cells.Builder classes() {
            Cells.Builder answer = Cells.of(Protocol.Javac.CLASSES);
            for (Map.Entry<ByteArrayOutputStream, Integer> each : written.entrySet()) {
                answer.put(each.getValue()).put(each.getKey().toByteArray());
            }
            return answer;
        }

        @Override
        public Iterable<JavaFileObject> list(
                Location place, String inPackage, Set<JavaFileObject.Kind> kinds, boolean deep) throws IOException {
            if (place != StandardLocation.SOURCE_PATH) {
                return super.list(place, inPackage, kinds, deep);
            }
            List<JavaFileObject> offered = new ArrayList<>();
            for (Source source : sources) {
                String name = source.offeredAs;
                if (!name.isEmpty()
                        && name.substring(0, Math.max(0, name.lastIndexOf('.'))).equals(inPackage)) {
                    offered.add(source);
                }
            }
            return offered;
        }

        @Override
        public String inferBinaryName(Location place, JavaFileObject file) {
            return file instanceof Source ? ((Source) file).offeredAs : super.inferBinaryName(place, file);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location place, String name, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(new File(name).toURI(), kind) {
                @Override
                public OutputStream openOutputStream() {
                    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                    written.put(bytes, sources.indexOf(sibling));
                    return bytes;
                }
            };
        }
    }
}
