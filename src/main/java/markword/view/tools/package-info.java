/** The output of the commands that are no part of the game. */
@NullMarked
package markword.view.tools;

import org.jspecify.annotations.NullMarked;
