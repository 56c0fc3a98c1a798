/** Chapters: which JVM plays one, when it is done, and what the player keeps of it. */
@NullMarked
package markword.game.campaign;

import org.jspecify.annotations.NullMarked;
