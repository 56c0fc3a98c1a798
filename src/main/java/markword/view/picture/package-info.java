/** The values that the board and the transcript both draw. */
@NullMarked
package markword.view.picture;

import org.jspecify.annotations.NullMarked;
