package markword.program.schedule.input;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.analysis.Value;

/**
 * What a value may have been worked out from.
 *
 * @param fresh the instruction that made it, if it is an object that no variable refers to yet
 */
record Taint(int size, int bits, @Nullable AbstractInsnNode fresh) implements Value {
    static final int RANDOM = 1;
    static final int CLOCK = 2;
    static final int INPUT = RANDOM | CLOCK;
    /** It may be below zero, which {@code Thread.sleep} does not take. */
    static final int NEGATIVE = 4;

    private static final Pattern CARRIERS = Pattern.compile(
            "java/lang/(Object|String(Builder|Buffer)?|CharSequence|Comparable|Number|Integer|Long|Short|Byte|Double|Float|Character|Boolean)"
                    + "|java/io/Serializable|java/time/.*|java/util/(Date|\\w*Calendar|UUID)");

    @Override
    public int getSize() {
        return size;
    }

    /** Whether a value of the type can be an input. Any other object can only have one in a field. */
    static boolean fits(Type type) {
        return type.getSort() != Type.OBJECT
                || CARRIERS.matcher(type.getInternalName()).matches();
    }
}
