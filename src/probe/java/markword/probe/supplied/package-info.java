/** What a pasted program is given in place of SLF4J and Lombok. */
@NullMarked
package markword.probe.supplied;

import org.jspecify.annotations.NullMarked;
