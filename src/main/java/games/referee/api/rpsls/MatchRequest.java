package games.referee.api.rpsls;

import static java.util.Objects.requireNonNullElse;

import games.referee.api.core.field.Doc;
import games.referee.api.core.field.Input;
import games.referee.api.core.field.Range;
import games.referee.api.core.problem.ProblemCode;
import games.referee.rpsls.Language;
import games.referee.rpsls.Match;
import games.referee.rpsls.Outcome;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

@RegisterForReflection(targets = {MatchRequest.class, MatchRequest.Hands.class})
public record MatchRequest(
        @Doc("The rounds so far, in order. Each may be the answer to round or play, as it came") @Input
        List<Hands> rounds,

        @Doc("How many won rounds take the match, by default 1") @Range(min = 1) @Nullable
        Integer firstTo,

        @Doc(Gestures.SET_DOC) @Nullable List<String> gestures,
        @Doc(Gestures.LANG_DOC) @Nullable Language lang) {

    static final String JUDGED_AGAIN = "From an earlier answer; not trusted, since the round is judged again";

    public record Hands(
            @Doc(Gestures.DOC) String player1,
            @Doc(Gestures.DOC) String player2,
            @Doc(JUDGED_AGAIN) @Nullable Outcome winner,
            @Doc(JUDGED_AGAIN) @Nullable String verdict,
            @Doc(JUDGED_AGAIN) @Nullable String rule) {}

    public MatchAnswer answer() {
        Gestures reader = new Gestures(gestures);
        int wins = requireNonNullElse(firstTo, 1);
        Match match = Match.to(wins);
        List<Gestures.Pair> played = new ArrayList<>();
        for (Hands hands : rounds) {
            String field = "rounds[" + played.size() + "]";
            if (match.winner().isPresent()) {
                throw ProblemCode.MATCH_ALREADY_DECIDED.refusal(
                        field,
                        name -> "Round " + played.size() + " of " + rounds.size() + " decided the match, since "
                                + name.of("firstTo") + " is " + wins + "; leave out the later rounds or raise it.");
            }
            Gestures.Pair round = new Gestures.Pair(
                    reader.read(hands.player1(), field + ".player1"), reader.read(hands.player2(), field + ".player2"));
            played.add(round);
            match = match.after(reader.set().outcome(round.player1(), round.player2()));
        }
        Language language = reader.language(lang);
        return new MatchAnswer(
                match.winner().orElse(null),
                match.score(),
                played.stream()
                        .map(round -> RoundAnswer.of(reader.set(), round, language))
                        .toList());
    }
}
