/** One go at a puzzle, a lab or a repair. */
@NullMarked
package markword.game.puzzle;

import org.jspecify.annotations.NullMarked;
