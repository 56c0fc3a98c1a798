package markword.program;

import java.util.HashMap;
import java.util.Map;
import markword.probe.Protocol;
import markword.program.rewrite.Site;
import markword.program.rewrite.Sites;
import markword.text.UniqueNames;

/** Gives each of a running program's objects a name of its own, from its source. */
public final class ObjectNames {
    private final Sites sites;
    private final Map<String, Site> takenFrom = new HashMap<>();
    private final UniqueNames unique = new UniqueNames();

    public ObjectNames(Sites sites) {
        this.sites = sites;
    }

    /**
     * @param birth the site where it was first stored, if that was seen
     * @param index its place in the array that it was stored in, if it was
     * @param value the name of a class object
     */
    public String name(int site, int birth, int index, String type, String value) {
        Site from = sites.get(birth == Protocol.NONE ? site : birth);
        String name = index == Protocol.NONE ? from.name() : from.name() + "[" + index + "]";
        if (type.equals("java.lang.Class")) {
            name = ClassFiles.simpleName(value) + ".class";
        } else if (name.equals("this") && !ClassFiles.simpleName(type).isEmpty()) {
            name = ClassFiles.simpleName(type) + ".this";
        } else if (name.isEmpty() && type.contains("$Lambda")) {
            name = "lambda";
        } else if (name.isEmpty() && type.startsWith("[")) {
            name = "array";
        } else if (name.isEmpty()) {
            name = type.replaceFirst(".*\\.", "")
                    .replaceFirst("\\$\\w*Sync$", "")
                    .replaceFirst(".*\\$(?=\\D)", "");
        }
        Site other = takenFrom.putIfAbsent(name, from);
        return unique.of(
                other != null && name.equals(from.name()) && !other.inClass().equals(from.inClass())
                        ? from.qualified()
                        : name);
    }
}
