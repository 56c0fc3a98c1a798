/** What is round the puzzles: the chapters, labs, the review and the revision sheet. */
@NullMarked
package markword.view.campaign;

import org.jspecify.annotations.NullMarked;
