/** Clocks, random numbers and loggers in a scheduled program: what stands in for each, and whether a value can decide anything. */
@NullMarked
package markword.program.schedule.input;

import org.jspecify.annotations.NullMarked;
