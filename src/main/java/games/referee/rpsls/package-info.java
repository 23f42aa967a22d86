/** The rules of rock-paper-scissors-lizard-Spock. */
@NullMarked
package games.referee.rpsls;

import org.jspecify.annotations.NullMarked;
