/** The exam and the review, and the questions that a chapter sets. */
@NullMarked
package markword.game.quiz;

import org.jspecify.annotations.NullMarked;
