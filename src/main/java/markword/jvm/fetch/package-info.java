/** Downloads a Java 17, which has biased locking, into the game's own folder. */
@NullMarked
package markword.jvm.fetch;

import org.jspecify.annotations.NullMarked;
