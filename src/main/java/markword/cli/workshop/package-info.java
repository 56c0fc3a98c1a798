/** The commands for instructors and for the authors of packs. */
@NullMarked
package markword.cli.workshop;

import org.jspecify.annotations.NullMarked;
