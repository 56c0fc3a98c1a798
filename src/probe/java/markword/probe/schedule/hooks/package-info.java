/** What rewritten code calls, the program's and the JDK's. */
@NullMarked
package markword.probe.schedule.hooks;

import org.jspecify.annotations.NullMarked;
