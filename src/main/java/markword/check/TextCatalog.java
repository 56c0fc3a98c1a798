package markword.check;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import markword.jvm.Flags;
import markword.text.TextSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Every text that the game can ask for, read from its own compiled classes: each string literal that is shaped like a
 * key, and each static {@link TextSource}. A key that is put together in any other way shows up as a text that is missing.
 */
final class TextCatalog {
    private static final Pattern KEY = Pattern.compile("[a-z][a-z-]*\\.([a-z0-9-]+\\.?)*");
    /** File names, system properties, javac's error codes, and the names of classes and modules. */
    private static final Pattern NO_KEY = Pattern.compile(
            "(java|jdk|sun|org|os|user|native|stdout|markword|compiler|lombok)\\..*|.*\\.(yaml|exe|md|json|jsonl|java|class|txt|jar|cmd)");

    private final Set<List<String>> needed = new HashSet<>();
    private final Set<String> usable = new HashSet<>();

    private TextCatalog() {}

    static TextCatalog read() {
        TextCatalog catalog = new TextCatalog();
        Path classes = Flags.location(TextCatalog.class);
        try (FileSystem jar = Files.isDirectory(classes) ? null : FileSystems.newFileSystem(classes);
                Stream<Path> files = Files.walk(jar == null ? classes.resolve("markword") : jar.getPath("markword"))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                ClassNode type = new ClassNode();
                new ClassReader(Files.readAllBytes(file)).accept(type, ClassReader.SKIP_DEBUG);
                if (!type.name.startsWith("markword/probe/")) {
                    catalog.addLiterals(type);
                    catalog.addSources(
                            Class.forName(type.name.replace('/', '.'), false, TextCatalog.class.getClassLoader()));
                }
            }
        } catch (IOException | ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
        catalog.needed.forEach(catalog.usable::addAll);
        return catalog;
    }

    private void addLiterals(ClassNode type) {
        List<Object> constants = new ArrayList<>();
        for (MethodNode method : type.methods) {
            method.instructions.forEach(
                    instruction -> constants.add(instruction instanceof LdcInsnNode load ? load.cst : ""));
        }
        // An option names its description in an annotation.
        type.fields.stream()
                .flatMap(field -> Stream.ofNullable(field.visibleAnnotations).flatMap(List::stream))
                .forEach(annotation -> constants.addAll(requireNonNullElse(annotation.values, List.of())));
        for (Object constant : constants) {
            if (constant instanceof String text && KEY.matcher(text).matches()) {
                usable.add(text);
                if (!NO_KEY.matcher(text).matches()) {
                    needed.add(List.of(text));
                }
            }
        }
    }

    private void addSources(Class<?> type) throws IllegalAccessException {
        for (java.lang.reflect.Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) && TextSource.class.isAssignableFrom(field.getType())) {
                field.setAccessible(true);
                TextSource source = (TextSource) field.get(null);
                source.needed().forEach(needed::add);
                source.optional().forEach(usable::add);
            }
        }
    }

    List<String> missingFrom(Set<String> keys) {
        return needed.stream()
                .filter(ways -> Collections.disjoint(ways, keys))
                .map(ways -> ways.get(0))
                .sorted()
                .toList();
    }

    List<String> unusedIn(Set<String> keys) {
        return keys.stream().filter(key -> !usable.contains(key)).sorted().toList();
    }
}
