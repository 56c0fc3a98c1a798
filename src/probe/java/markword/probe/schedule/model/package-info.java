/** What is known of a run's objects, variables and threads: digests of their state, and the clocks that order their accesses. */
@NullMarked
package markword.probe.schedule.model;

import org.jspecify.annotations.NullMarked;
