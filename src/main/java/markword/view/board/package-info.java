/** The board: a goal, the state machine, real words and a column for each thread, on one fixed screen. */
@NullMarked
package markword.view.board;

import org.jspecify.annotations.NullMarked;
