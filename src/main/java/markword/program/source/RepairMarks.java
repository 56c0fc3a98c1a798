package markword.program.source;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import markword.program.JavaSource;
import org.jspecify.annotations.Nullable;

/**
 * Lays a program out for a chapter. What starts threads stays as it is, and goes last. All the rest is put in one piece,
 * for the learner to change.
 */
public final class RepairMarks {
    private static final Set<String> STARTS =
            Set.of("start", "startVirtualThread", "submit", "execute", "invokeAll", "runAsync", "supplyAsync");

    /** A class or a member, with the comments above it. */
    private record Piece(Tree tree, String text) {}

    private final String text;
    private final CompilationUnitTree unit;
    private final SourcePositions positions;

    private RepairMarks(JavaSource source, JavaCompiler javac) throws IOException {
        text = source.text();
        JavaFileObject file =
                new SimpleJavaFileObject(new File(source.compiledAs()).toURI(), JavaFileObject.Kind.SOURCE) {
                    @Override
                    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                        return text;
                    }
                };
        JavacTask task =
                (JavacTask) javac.getTask(null, null, problem -> {}, List.of("-proc:none"), null, List.of(file));
        unit = task.parse().iterator().next();
        positions = Trees.instance(task).getSourcePositions();
    }

    /**
     * Nothing, if no method is left that a learner could change.
     *
     * @param mainClass its simple name
     */
    public static Optional<String> add(JavaSource source, String mainClass, String begin, String end) {
        try {
            return new RepairMarks(source, ToolProvider.getSystemJavaCompiler()).layOut(mainClass, begin, end);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Optional<String> layOut(String mainClass, String begin, String end) {
        List<Tree> header = new ArrayList<>(unit.getImports());
        Stream.ofNullable(unit.getPackage()).forEach(header::add);
        int top = header.stream().mapToInt(this::endOfLine).max().orElse(0);
        List<Piece> types = pieces(unit.getTypeDecls(), top);
        Piece own = types.stream()
                .filter(type -> type.tree instanceof ClassTree named
                        && named.getSimpleName().contentEquals(mainClass))
                .findFirst()
                .orElse(null);
        if (own == null || ((ClassTree) own.tree).getMembers().isEmpty()) {
            return Optional.empty();
        }
        List<? extends Tree> inside = ((ClassTree) own.tree).getMembers();
        int from = endOfLine(own.tree) - own.text.length();
        int body = Token.of(text.substring(0, (int) positions.getStartPosition(unit, inside.get(0)))).stream()
                .filter(token -> token.is("{") && token.start() >= from)
                .reduce((outer, inner) -> inner)
                .map(Token::end)
                .orElse(0);
        if (body == 0) {
            return Optional.empty();
        }
        Map<Boolean, List<Piece>> others =
                partition(types.stream().filter(type -> !type.equals(own)).toList());
        Map<Boolean, List<Piece>> members = partition(pieces(inside, restOfLine(body)));
        List<Piece> looseTypes = requireNonNull(others.get(false));
        List<Piece> looseMembers = requireNonNull(members.get(false));
        if (Stream.concat(looseTypes.stream(), looseMembers.stream()).noneMatch(piece -> hasAMethod(piece.tree))) {
            return Optional.empty();
        }
        String opening = line(text.substring(from, restOfLine(body)));
        String marked = looseTypes.isEmpty() ? opening + "    " + begin + "\n" : begin + "\n" + join(looseTypes);
        marked += looseMembers.isEmpty()
                ? end + "\n" + opening
                : (looseTypes.isEmpty() ? "" : opening) + join(looseMembers) + "    " + end + "\n";
        return Optional.of(line(text.substring(0, top)) + join(requireNonNull(others.get(true))) + marked
                + join(requireNonNull(members.get(true))) + "}\n");
    }

    /** In {@code int a, b;} the second begins where the first does. */
    private List<Piece> pieces(List<? extends Tree> trees, int first) {
        List<Piece> pieces = new ArrayList<>();
        int from = first;
        for (int i = 0; i < trees.size(); i++) {
            Tree tree = trees.get(i);
            if (i + 1 == trees.size()
                    || positions.getStartPosition(unit, trees.get(i + 1)) >= positions.getEndPosition(unit, tree)) {
                pieces.add(new Piece(tree, text.substring(from, Math.max(from, endOfLine(tree)))));
                from = Math.max(from, endOfLine(tree));
            }
        }
        return pieces;
    }

    private int endOfLine(Tree tree) {
        return restOfLine((int) Math.max(0, positions.getEndPosition(unit, tree)));
    }

    /** Past the line break, if no more code comes before it. */
    private int restOfLine(int at) {
        Matcher rest = Pattern.compile("[ \\t]*(//.*)?\\n").matcher(text).region(at, text.length());
        return rest.lookingAt() ? rest.end() : at;
    }

    private static String line(String some) {
        return some.isEmpty() || some.endsWith("\n") ? some : some + "\n";
    }

    private static String join(List<Piece> pieces) {
        return pieces.stream().map(piece -> line(piece.text)).collect(Collectors.joining());
    }

    /** By whether each must stay as it is. */
    private static Map<Boolean, List<Piece>> partition(List<Piece> pieces) {
        return pieces.stream().collect(Collectors.partitioningBy(piece -> has(piece.tree, RepairMarks::startsThreads)));
    }

    private static boolean startsThreads(Tree tree) {
        if (tree instanceof MethodInvocationTree call) {
            String name = call.getMethodSelect() instanceof MemberSelectTree select
                    ? select.getIdentifier().toString()
                    : call.getMethodSelect().toString();
            return STARTS.contains(name);
        }
        return (tree instanceof MethodTree method && method.getName().contentEquals("main"))
                || (tree instanceof MemberReferenceTree reference
                        && STARTS.contains(reference.getName().toString()));
    }

    private static boolean hasAMethod(Tree root) {
        return has(
                root,
                tree -> tree instanceof LambdaExpressionTree
                        || (tree instanceof MethodTree method
                                && method.getBody() != null
                                && method.getReturnType() != null));
    }

    private static boolean has(Tree root, Predicate<Tree> wanted) {
        List<Tree> found = new ArrayList<>();
        new TreeScanner<Boolean, Boolean>() {
            @Override
            public @Nullable Boolean scan(@Nullable Tree tree, @Nullable Boolean unused) {
                Stream.ofNullable(tree).filter(wanted).forEach(found::add);
                return super.scan(tree, unused);
            }
        }.scan(root, null);
        return !found.isEmpty();
    }
}
