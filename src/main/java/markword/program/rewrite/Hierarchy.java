package markword.program.rewrite;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** What extends what, among a program's classes and the JDK's. Of a library's it knows nothing. */
public final class Hierarchy {
    public record DeclaredField(ClassNode owner, FieldNode field) {
        public String key() {
            return owner.name + "." + field.name;
        }

        public boolean is(int flag) {
            return Code.has(field.access, flag);
        }
    }

    private final Map<String, ClassNode> own = new HashMap<>();

    public Hierarchy(List<ClassNode> classes) {
        classes.forEach(type -> own.put(type.name, type));
    }

    public boolean isOwn(String name) {
        return own.containsKey(name);
    }

    public boolean isA(String name, String ancestor) {
        ClassNode type = own.get(name);
        if (name.equals(ancestor)) {
            return true;
        }
        if (type != null) {
            return parents(type).anyMatch(parent -> isA(parent, ancestor));
        }
        Optional<Class<?>> wanted = inTheJdk(ancestor);
        return wanted.isPresent()
                && inTheJdk(name).filter(wanted.get()::isAssignableFrom).isPresent();
    }

    public Optional<DeclaredField> field(String owner, String name) {
        ClassNode type = own.get(owner);
        if (type == null) {
            return Optional.empty();
        }
        return type.fields.stream()
                .filter(field -> field.name.equals(name))
                .findFirst()
                .map(field -> new DeclaredField(type, field))
                .or(() -> parents(type)
                        .flatMap(parent -> field(parent, name).stream())
                        .findFirst());
    }

    /** The method that a call names, if the program itself declares it. */
    public Optional<MethodNode> method(String owner, String name, String descriptor) {
        ClassNode type = own.get(owner);
        if (type == null) {
            return Optional.empty();
        }
        return type.methods.stream()
                .filter(method -> method.name.equals(name) && method.desc.equals(descriptor))
                .findFirst()
                .or(() -> parents(type)
                        .flatMap(parent -> method(parent, name, descriptor).stream())
                        .findFirst());
    }

    /** The nearest superclass that is not the program's own. */
    public String foreignAncestor(String name) {
        ClassNode type = own.get(name);
        return type == null ? name : foreignAncestor(type.superName);
    }

    private static Stream<String> parents(ClassNode type) {
        return Stream.concat(Stream.of(type.superName), type.interfaces.stream());
    }

    public static Optional<Class<?>> inTheJdk(String name) {
        try {
            return Optional.of(Class.forName(name.replace('/', '.'), false, ClassLoader.getPlatformClassLoader()));
        } catch (ClassNotFoundException | LinkageError e) {
            return Optional.empty();
        }
    }

    /** Whether a class has, among its ancestors that are not the program's own, one that may call a method of that name. */
    public boolean mayOverrideTheJdk(String name, String method) {
        ClassNode type = own.get(name);
        if (type != null) {
            return parents(type).anyMatch(parent -> mayOverrideTheJdk(parent, method));
        }
        return inTheJdk(name)
                .map(jdks -> Stream.concat(
                                Stream.of(jdks.getMethods()),
                                Stream.<Class<?>>iterate(jdks, Objects::nonNull, Class::getSuperclass)
                                        .flatMap(each -> Stream.of(each.getDeclaredMethods())))
                        .anyMatch(declared -> declared.getName().equals(method)))
                .orElse(true);
    }
}
