/** Puzzles as text: the story of a move, goals, menus and the transcript's pictures. */
@NullMarked
package markword.view.puzzle;

import org.jspecify.annotations.NullMarked;
