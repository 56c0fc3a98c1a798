/** Who has the turn. Threads pause before their steps, and a director chooses which one goes on. */
@NullMarked
package markword.probe.schedule.runtime;

import org.jspecify.annotations.NullMarked;
