/** Tells the game of a run, and makes the moves that it asks for. */
@NullMarked
package markword.probe.schedule.wire;

import org.jspecify.annotations.NullMarked;
