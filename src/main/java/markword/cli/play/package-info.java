/** The commands that play the game. */
@NullMarked
package markword.cli.play;

import org.jspecify.annotations.NullMarked;
