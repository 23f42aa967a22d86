package games.referee.api.rpsls;

import games.referee.api.core.Operation;
import games.referee.api.core.OperationList;
import games.referee.api.core.json.Codecs;

/** The operations of the {@code rpsls} function. */
public final class RpslsOperations {
    public static final OperationList ALL = OperationList.of(
            "rpsls",
            "Rock-paper-scissors-lizard-Spock, or any other set of gestures",
            Codecs.STANDARD,
            Operation.of("round", RoundRequest.class, RoundAnswer.class, RoundRequest::answer)
                    .says("Who wins one round")
                    .example("{'player1': 'Spock', 'player2': 'paper'}")
                    .solvesPuzzle("Spock paper", RoundAnswer::verdict),
            Operation.of("match", MatchRequest.class, MatchAnswer.class, MatchRequest::answer)
                    .says("Who wins a match of several rounds")
                    .example("{'rounds': [{'player1': 'rock', 'player2': 'lizard'}], 'firstTo': 2}"),
            Operation.of("play", PlayRequest.class, RoundAnswer.class, PlayRequest::answer)
                    .says("One round against a random gesture")
                    .example("{'player1': 'rock', 'gestures': ['rock', 'paper', 'scissors']}")
                    .takesText("player1", "rock"),
            Operation.of("rules", RulesRequest.class, RulesAnswer.class, RulesRequest::answer)
                    .says("The gestures, and which beats which")
                    .example("{'lang': 'nl'}")
                    .with(Operation.Trait.GET));

    private RpslsOperations() {}
}
