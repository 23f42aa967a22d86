/** The command line: flags and files in, an answer and an exit status out. It needs no Quarkus. */
@NullMarked
package games.referee.cli;

import org.jspecify.annotations.NullMarked;
