package markword.program.source;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Set;

/** Changes to a text, by places in it as it was. None adds or takes away a line. */
final class Edits {
    private record Edit(int from, int to, String text) {}

    private final String original;
    private final Set<Edit> all = new LinkedHashSet<>();

    Edits(String original) {
        this.original = original;
    }

    void insert(int at, String text) {
        replace(at, at, text);
    }

    void remove(int from, int to) {
        replace(from, to, "");
    }

    void replace(int from, int to, String text) {
        Edit edit = new Edit(from, to, text + original.substring(from, to).replaceAll("[^\r\n]", ""));
        all.add(edit);
    }

    /** An edit that lies inside another's place is dropped, and so is one that is asked for twice. */
    String apply() {
        StringBuilder text = new StringBuilder();
        int done = 0;
        for (Edit edit : all.stream()
                .sorted(Comparator.comparingInt(Edit::from).thenComparing(edit -> edit.to > edit.from))
                .toList()) {
            if (edit.from >= done) {
                text.append(original, done, edit.from).append(edit.text);
                done = edit.to;
            }
        }
        return text.append(original, done, original.length()).toString();
    }
}
