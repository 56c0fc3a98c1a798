/** What every command works with. */
@NullMarked
package markword.cli.context;

import org.jspecify.annotations.NullMarked;
