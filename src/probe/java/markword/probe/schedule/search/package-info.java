/** The search of a program's schedules. A strategy sees only a run's state and its moves. */
@NullMarked
package markword.probe.schedule.search;

import org.jspecify.annotations.NullMarked;
