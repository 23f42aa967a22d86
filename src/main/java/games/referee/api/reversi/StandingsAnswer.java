package games.referee.api.reversi;

import games.referee.api.core.field.Doc;
import games.referee.reversi.season.Doubts;
import games.referee.reversi.season.Standing;
import games.referee.reversi.season.Standings;
import games.referee.reversi.season.Where;
import games.referee.text.Text;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.jspecify.annotations.Nullable;

@RegisterForReflection(
        targets = {StandingsAnswer.class, StandingsAnswer.RankedPlayer.class, StandingsAnswer.Doubt.class})
public record StandingsAnswer(
        @Doc("In the order of their rank") List<RankedPlayer> players,
        @Doc("The coefficient that the tie-breaks have") double brightwell,
        @Doc("The rounds that each tie-break covers") int roundCount,

        @Doc("The games that do not count because they are play-offs")
        int playOffCount,

        int doubtCount,
        @Doc("The first 1,000") List<Doubt> doubts) {

    public record RankedPlayer(
            @Doc("From 1; players who are level on everything share one")
            int rank,

            String name,

            @Doc("The same for all ways to write the name that count as one, and in an audit's games")
            String key,

            @Doc("With forfeits, and without byes") int games,
            int wins,
            int draws,
            int losses,
            int byes,
            @Doc("1 for a win or a bye, and 0.5 for a draw") double points,
            int discs,
            @Doc("The Brightwell quotient, to two decimals") double tieBreak,

            @Doc("Whether the request or a file says that the player left")
            boolean withdrew) {

        static RankedPlayer of(Standing row) {
            return new RankedPlayer(
                    row.rank(),
                    row.name(),
                    Text.keyOf(row.name()),
                    row.games(),
                    row.wins(),
                    row.draws(),
                    row.losses(),
                    row.byes(),
                    row.points(),
                    row.discs(),
                    row.tieBreak(),
                    row.withdrew());
        }
    }

    public record Doubt(
            @Doc("Its file among several or in a zip, or its sheet") @Nullable
            String file,

            @Doc("Null in a file without lines") @Nullable Integer line,

            @Doc("The game's place in its file, from 1; null if the doubt is about no game") @Nullable
            Integer game,

            @Doc("Its place in the whole input, from 1") @Nullable
            Integer index,

            String detail) {

        static Doubt of(Doubts.Doubt doubt) {
            Where where = doubt.where();
            return new Doubt(where.file(), where.line(), where.game(), where.index(), doubt.detail());
        }
    }

    static StandingsAnswer of(Standings standings) {
        return new StandingsAnswer(
                standings.players().stream().map(RankedPlayer::of).toList(),
                standings.brightwell(),
                standings.roundCount(),
                standings.playOffCount(),
                standings.doubtCount(),
                standings.doubts().stream().map(Doubt::of).toList());
    }
}
