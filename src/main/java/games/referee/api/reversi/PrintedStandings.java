package games.referee.api.reversi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import games.referee.api.core.Answer;
import games.referee.api.core.Joiner;
import games.referee.api.core.Work;
import games.referee.api.core.field.Binary;
import games.referee.api.reversi.StandingsAnswer.RankedPlayer;
import games.referee.reversi.table.Csv;
import games.referee.text.Text;
import games.referee.text.TextTable;
import java.util.List;
import java.util.stream.Stream;

/** The standings at the command line: of all its files, as a table or as CSV. */
final class PrintedStandings implements Joiner<StandingsRequest, StandingsAnswer> {
    private static final List<String> HEADINGS =
            List.of("Rank", "Player", "Games", "Wins", "Draws", "Losses", "Byes", "Points", "Discs", "Tie-break");
    private static final String CSV_HEADER = "rank,name,games,wins,draws,losses,byes,points,discs,tieBreak\r\n";

    @Override
    public Joint<StandingsAnswer> start(StandingsRequest flags, Work work) {
        return new Scoring(flags, work);
    }

    @Override
    public Answer print(StandingsRequest flags, StandingsAnswer answer) {
        boolean csv = flags.to() == StandingsRequest.Printed.CSV;
        String text = csv ? csvOf(answer.players()) : tableOf(answer.players());
        return new Answer.Bytes(csv ? "text/csv" : "text/plain", new Binary(text.getBytes(UTF_8)));
    }

    private static String csvOf(List<RankedPlayer> players) {
        return players.stream()
                .map(player -> Csv.write(cellsOf(player, Text.figure(player.points()), Text.figure(player.tieBreak()))))
                .collect(joining("", CSV_HEADER, ""));
    }

    private static String tableOf(List<RankedPlayer> players) {
        int decimals = players.stream().allMatch(player -> player.tieBreak() % 1 == 0) ? 0 : 2;
        Stream<List<String>> rows = players.stream()
                .map(player -> cellsOf(
                        player, TextTable.decimal(player.points(), 1), TextTable.decimal(player.tieBreak(), decimals)));
        return TextTable.of(Stream.concat(Stream.of(HEADINGS), rows).toList(), 1);
    }

    private static List<String> cellsOf(RankedPlayer player, String points, String tieBreak) {
        return List.of(
                String.valueOf(player.rank()),
                player.name(),
                String.valueOf(player.games()),
                String.valueOf(player.wins()),
                String.valueOf(player.draws()),
                String.valueOf(player.losses()),
                String.valueOf(player.byes()),
                points,
                String.valueOf(player.discs()),
                tieBreak);
    }
}
