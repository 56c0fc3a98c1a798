package markword.program.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import markword.program.JavaSource;
import markword.text.TextFile;
import markword.text.UserError;
import org.jspecify.annotations.Nullable;

/** The files round a program's first. Only those whose names it mentions are read, so the tree's size costs nothing. */
public final class SourceTree {
    /**
     * A file that may be needed.
     *
     * @param type the class that javac may take from it, or "" if it is compiled in any case
     * @param unreadable why it could not be read, which matters only if it is needed
     */
    public record Entry(Draft draft, String type, @Nullable UserError unreadable) {}

    private static final String NOT_JAVA = "#";

    public final List<Entry> entries = new ArrayList<>();
    private final JavaSource first;
    private final BooleanSupplier hasSlf4j;
    private final String firstPackage;
    private final List<Path> roots = new ArrayList<>();
    private final Map<String, Map<String, Path>> listings = new HashMap<>();
    private final Set<Path> tried = new HashSet<>();

    /** @param hasSlf4j whether the real one is on the class path */
    public SourceTree(JavaSource first, BooleanSupplier hasSlf4j) {
        this.first = first;
        this.hasSlf4j = hasSlf4j;
        Draft draft = new Draft(first, hasSlf4j);
        firstPackage = draft.outline().packageName();
        entries.add(new Entry(draft, "", null));
        if (first.savedAs() != null) {
            tried.add(path());
            findRoots();
            follow(0);
        }
    }

    private Path path() {
        return TextFile.path(first.name()).toAbsolutePath().normalize();
    }

    /** A file whose folders do not match its package has only its own folder. A test may use the code under test. */
    private void findRoots() {
        Path root = path().getParent();
        List<String> parts = firstPackage.isEmpty() ? List.of() : List.of(firstPackage.split("\\.", -1));
        for (int i = parts.size() - 1; i >= 0 && root != null; i--) {
            root = root.endsWith(parts.get(i)) ? root.getParent() : null;
        }
        if (root != null) {
            roots.add(root);
            if (root.endsWith(Path.of("test", "java"))) {
                roots.add(root.resolve("../../main/java").normalize());
            }
        }
    }

    /** The Java files of a package, by their classes' names. */
    private Map<String, Path> files(String inPackage) {
        return listings.computeIfAbsent(inPackage, unused -> {
            Map<String, Path> files = new TreeMap<>();
            Stream<Path> folders = roots.isEmpty() && inPackage.equals(firstPackage)
                    ? Stream.ofNullable(path().getParent())
                    : roots.stream().map(root -> root.resolve(inPackage.replace('.', '/')));
            folders.forEach(folder -> Stream.of(requireNonNullElse(
                            folder.toFile().list((parent, name) -> name.endsWith(".java")), new String[0]))
                    .forEach(name -> files.putIfAbsent(
                            name.substring(0, name.length() - ".java".length()), folder.resolve(name))));
            return files;
        });
    }

    private static List<String> packagesSeenFrom(Outline outline) {
        return Stream.concat(
                        Stream.of(outline.packageName()),
                        outline.all(Outline.Kind.IMPORT)
                                .map(Outline.Member::name)
                                .filter(name -> name.endsWith(".*"))
                                .map(name -> name.substring(0, name.length() - 2)))
                .toList();
    }

    /** Offers what each entry from an index on may mean by its words, and then the same for those. */
    private void follow(int from) {
        for (int i = from; i < entries.size(); i++) {
            Outline outline = entries.get(i).draft.outline();
            List<String> packages = packagesSeenFrom(outline);
            for (int at = 0; at < outline.tokens.size(); at++) {
                String word = outline.token(at).text();
                if (outline.token(at).isWord() && !outline.token(at - 1).is(".") && !outline.declares(word)) {
                    packages.forEach(inPackage -> offer(inPackage, word));
                    for (int dot = at + 1, last = outline.endOfName(at);
                            dot < last && !Character.isUpperCase(word.charAt(0));
                            dot += 2) {
                        offer(outline.spell(at, dot - 1), outline.token(dot + 1).text());
                    }
                }
            }
        }
    }

    private void offer(String inPackage, String name) {
        Path file = files(inPackage).get(name);
        if (file == null || !tried.add(file)) {
            return;
        }
        String type = inPackage.isEmpty() ? name : inPackage + "." + name;
        try {
            Draft draft = read(file);
            if (draft.outline().packageName().equals(inPackage)
                    && draft.outline().declares(name)) {
                entries.add(new Entry(draft, type, null));
            }
        } catch (UserError unreadable) {
            entries.add(new Entry(new Draft(new JavaSource(shown(file), NOT_JAVA), hasSlf4j), type, unreadable));
        }
    }

    /**
     * Looks for a class that shares a file with another, which javac cannot find by itself. Says whether it added one.
     *
     * @param user the file that names it
     */
    public boolean addFileOf(String name, Draft user) {
        Pattern declaration = Pattern.compile("\\b(class|interface|enum|record)\\s+" + Pattern.quote(name) + "\\b");
        String inPackage = user.outline().packageName();
        for (Path file :
                first.savedAs() == null ? List.<Path>of() : files(inPackage).values()) {
            Optional<Draft> draft = declaring(file, declaration)
                    .filter(found -> found.outline().declares(name)
                            && found.outline().packageName().equals(inPackage));
            if (draft.isPresent() && !file.equals(path())) {
                boolean isNew = entries.stream()
                        .noneMatch(entry -> entry.type.isEmpty()
                                && entry.draft.source.name().equals(shown(file)));
                if (isNew) {
                    entries.removeIf(entry -> entry.draft.source.name().equals(shown(file)));
                    tried.add(file);
                    entries.add(new Entry(draft.get(), "", null));
                    follow(entries.size() - 1);
                }
                return isNew;
            }
        }
        return false;
    }

    private Optional<Draft> declaring(Path file, Pattern declaration) {
        try {
            JavaSource source = source(file);
            return declaration.matcher(source.text()).find()
                    ? Optional.of(new Draft(source, hasSlf4j))
                    : Optional.empty();
        } catch (UserError unreadable) {
            return Optional.empty();
        }
    }

    private Draft read(Path file) {
        return new Draft(source(file), hasSlf4j);
    }

    private JavaSource source(Path file) {
        Charset charset = requireNonNull(first.savedAs());
        return JavaSource.read(shown(file), charset.equals(UTF_8) ? null : charset.name());
    }

    /** As the user would name it, from where they named the first. */
    private String shown(Path file) {
        return TextFile.path(first.name())
                .resolveSibling(requireNonNull(path().getParent()).relativize(file))
                .normalize()
                .toString();
    }
}
