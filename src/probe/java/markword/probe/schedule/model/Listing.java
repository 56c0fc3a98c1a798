package markword.probe.schedule.model;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What a position shows. */
public final class Listing {
    /** Locks, collections and atomics, in the order in which they came up. */
    public final List<ObjectShadow> objects = new ArrayList<>();

    public final List<Variable> variables = new ArrayList<>();

    /** In a stepped run, those that were set while one thread was alone. */
    public final Set<Variable> preset = new LinkedHashSet<>();

    public void add(ObjectShadow object) {
        if (!object.listed) {
            object.listed = true;
            objects.add(object);
        }
    }

    public void add(Variable variable) {
        if (!variable.listed) {
            variable.listed = true;
            variables.add(variable);
        }
    }

    void clear() {
        objects.clear();
        variables.clear();
        preset.clear();
    }
}
