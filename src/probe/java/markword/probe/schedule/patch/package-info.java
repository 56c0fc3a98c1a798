/** Rewrites a JDK's own classes, once, so that they report to the gate. */
@NullMarked
package markword.probe.schedule.patch;

import org.jspecify.annotations.NullMarked;
