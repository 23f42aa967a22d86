package games.referee.api.rpsls;

import static java.util.Objects.requireNonNullElse;

import games.referee.api.field.Doc;
import games.referee.api.field.Range;
import games.referee.api.problem.ProblemCode;
import games.referee.rpsls.GestureWord;
import games.referee.rpsls.Language;
import games.referee.rpsls.Match;
import games.referee.rpsls.Round;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

@RegisterForReflection(targets = {MatchRequest.class, MatchRequest.Hands.class})
public record MatchRequest(
        @Doc("The rounds so far, in order") List<Hands> rounds,

        @Doc("How many won rounds take the match, by default 1") @Range(min = 1) @Nullable
        Integer firstTo,

        @Doc(Gestures.LANG_DOC) @Nullable Language lang) {

    public record Hands(
            @Doc(Gestures.DOC) String player1,
            @Doc(Gestures.DOC) String player2) {}

    public MatchAnswer answer() {
        Match match = Match.to(requireNonNullElse(firstTo, 1));
        List<GestureWord> words = new ArrayList<>();
        List<Round> played = new ArrayList<>();
        for (Hands hands : rounds) {
            String field = "rounds[" + played.size() + "]";
            if (match.winner().isPresent()) {
                throw ProblemCode.MATCH_ALREADY_DECIDED.refusal(
                        field,
                        "Round " + played.size() + " of " + rounds.size() + " decided the match, since firstTo is "
                                + match.firstTo() + "; leave out the later rounds or raise firstTo.");
            }
            GestureWord one = Gestures.read(hands.player1(), field + ".player1");
            GestureWord two = Gestures.read(hands.player2(), field + ".player2");
            Round round = new Round(one.gesture(), two.gesture());
            words.addAll(List.of(one, two));
            played.add(round);
            match = match.after(round.outcome());
        }
        Language language = lang != null ? lang : Language.spokenIn(words);
        return new MatchAnswer(
                match.winner().orElse(null),
                match.score(),
                played.stream().map(round -> RoundAnswer.of(round, language)).toList());
    }
}
