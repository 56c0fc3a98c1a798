/** Judges a player's repair of a program by what it does. */
@NullMarked
package markword.game.repair;

import org.jspecify.annotations.NullMarked;
