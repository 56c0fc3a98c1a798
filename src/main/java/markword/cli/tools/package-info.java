/** The commands that take a user's own script, program or dump, and their JSON. */
@NullMarked
package markword.cli.tools;

import org.jspecify.annotations.NullMarked;
