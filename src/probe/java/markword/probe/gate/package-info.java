/** What a patched JDK calls. These classes are put into {@code java.base}, and are in use from the JVM's first instruction, so they may use nothing else. */
@NullMarked
package markword.probe.gate;

import org.jspecify.annotations.NullMarked;
