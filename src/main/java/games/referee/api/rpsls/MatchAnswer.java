package games.referee.api.rpsls;

import games.referee.api.core.field.Doc;
import games.referee.rpsls.Match;
import games.referee.rpsls.Outcome;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.jspecify.annotations.Nullable;

@RegisterForReflection(targets = {MatchAnswer.class, Match.Tally.class})
public record MatchAnswer(
        @Doc("player1 or player2; null while undecided") @Nullable
        Outcome winner,

        @Doc("The rounds that each player won, and the draws")
        Match.Tally score,

        @Doc("The answer to each round") List<RoundAnswer> rounds) {}
