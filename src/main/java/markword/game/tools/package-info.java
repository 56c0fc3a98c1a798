/** What the commands outside the game work out from moves and words. */
@NullMarked
package markword.game.tools;

import org.jspecify.annotations.NullMarked;
