/** Gets a program ready for javac as it was pasted or saved: finds its other files, and supplies what a paste lacks. No line moves, and no file is written. */
@NullMarked
package markword.program.source;

import org.jspecify.annotations.NullMarked;
