package markword.probe.schedule.runtime;

import markword.probe.schedule.model.ObjectShadow;
import markword.probe.schedule.model.Variable;
import org.jspecify.annotations.Nullable;

/** What one of the program's variables holds, boxed. */
public final class Contents {
    private Contents() {}

    public static @Nullable Object of(Variable variable, Image.Site site) {
        ObjectShadow holder = variable.holder;
        if (holder == null) {
            return written(variable, site);
        }
        return box(
                holder.layout.type(variable.key),
                holder.layout.bits(holder.object, variable.key),
                holder.layout.reference(holder.object, variable.key));
    }

    /** What the program last wrote, or is about to. */
    public static @Nullable Object written(Variable variable, Image.Site site) {
        ObjectShadow holder = variable.holder;
        return box(
                holder == null ? site.descriptor.charAt(0) : holder.layout.type(variable.key),
                variable.bits,
                variable.reference);
    }

    private static @Nullable Object box(char type, long bits, @Nullable Object reference) {
        switch (type) {
            case 'L':
            case '[':
                return reference;
            case 'Z':
                return bits != 0;
            case 'C':
                return (char) bits;
            case 'F':
                return Float.intBitsToFloat((int) bits);
            case 'D':
                return Double.longBitsToDouble(bits);
            default:
                return bits;
        }
    }
}
