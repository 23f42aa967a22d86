package games.referee.reversi.season;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import games.referee.reversi.Color;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The order of the World Championship: by points, then by the Brightwell quotient, and then by discs. */
final class Ranking {
    private static final int HALF_THE_BOARD = 32;

    /** What a player's place depends on, or a change in that. */
    private record Sums(double points, int discs, int weighedDiscs, double opponentsPoints) {
        static final Sums NONE = new Sums(0, 0, 0, 0);

        Sums plus(Sums other) {
            return new Sums(
                    points + other.points,
                    discs + other.discs,
                    weighedDiscs + other.weighedDiscs,
                    opponentsPoints + other.opponentsPoints);
        }
    }

    private record Merit(double points, double tieBreak, int discs) {
        static final Comparator<Merit> BEST_FIRST = Comparator.comparingDouble(Merit::points)
                .thenComparingDouble(Merit::tieBreak)
                .thenComparingInt(Merit::discs)
                .reversed();
    }

    private record Placed(Player player, Merit merit) {}

    private final int roundCount;
    private final double brightwell;
    private final double[] opponentsPoints;
    private final List<Placed> order;
    private final int[] places;

    /** Kept, since two players may have thousands of games and many disputes. */
    private final Map<Player, Map<Player, Long>> meetings = new HashMap<>();

    Ranking(List<Player> players, int roundCount, double brightwell) {
        this.roundCount = roundCount;
        this.brightwell = brightwell;
        this.opponentsPoints = new double[players.size()];
        for (Player player : players) {
            player.weighsOn.forEach(opponent -> opponentsPoints[opponent.number] += player.points());
        }
        this.order = players.stream()
                .map(player -> new Placed(player, meritOf(player, Map.of())))
                .sorted(Comparator.comparing(Placed::merit, Merit.BEST_FIRST)
                        .thenComparing(placed -> placed.player.name, String.CASE_INSENSITIVE_ORDER))
                .toList();
        this.places = new int[order.size()];
        for (int place = 0; place < places.length; place++) {
            places[order.get(place).player.number] = place;
        }
    }

    List<Standing> table() {
        List<Standing> table = new ArrayList<>();
        for (Placed placed : order) {
            Player player = placed.player;
            int place = table.size();
            table.add(new Standing(
                    place > 0 && compareWithTheNext(place - 1, Placed::merit) == 0
                            ? table.get(place - 1).rank()
                            : place + 1,
                    player.name,
                    player.wins,
                    player.draws,
                    player.losses,
                    player.byes,
                    player.points(),
                    player.discs,
                    placed.merit.tieBreak,
                    player.withdrew || player.leftATournament));
        }
        return table;
    }

    /** The ranks stay if each player whom the game touches compares with both neighbours as before. */
    boolean wouldChange(Dispute dispute) {
        Map<Player, Sums> changes = new HashMap<>();
        for (Color color : Color.values()) {
            Pairing.Seat seat = dispute.pairing().seat(color);
            if (seat != null) {
                double points = dispute.byTheBoard().pointsOf(color)
                        - dispute.recorded().pointsOf(color);
                int discs =
                        dispute.byTheBoard().discsOf(color) - dispute.recorded().discsOf(color);
                boolean weighed = dispute.pairing().weighedOpponentOf(color) != null;
                credit(changes, seat.player(), new Sums(points, discs, weighed ? discs : 0, 0));
            }
        }
        return changes.keySet().stream()
                .mapToInt(player -> places[player.number])
                .flatMap(place -> IntStream.of(place - 1, place))
                .filter(place -> place >= 0 && place + 1 < order.size())
                .anyMatch(place -> compareWithTheNext(place, placed -> meritOf(placed.player, changes))
                        != compareWithTheNext(place, Placed::merit));
    }

    /** A player's points also go into the tie-break of everyone who met them. */
    private void credit(Map<Player, Sums> changes, Player player, Sums gain) {
        changes.merge(player, gain, Sums::plus);
        if (gain.points != 0) {
            meetings.computeIfAbsent(
                            player, any -> player.weighsOn.stream().collect(groupingBy(identity(), counting())))
                    .forEach((opponent, times) ->
                            changes.merge(opponent, new Sums(0, 0, 0, times * gain.points), Sums::plus));
        }
    }

    private int compareWithTheNext(int place, Function<Placed, Merit> merit) {
        return Integer.signum(
                Merit.BEST_FIRST.compare(merit.apply(order.get(place)), merit.apply(order.get(place + 1))));
    }

    private Merit meritOf(Player player, Map<Player, Sums> changes) {
        Sums own = new Sums(player.points(), player.discs, player.weighedDiscs, opponentsPoints[player.number])
                .plus(changes.getOrDefault(player, Sums.NONE));
        // Each of the other rounds counts as a draw against oneself.
        int others = roundCount - player.weighedGames;
        double quotient = own.weighedDiscs
                + brightwell * own.opponentsPoints
                + others * (HALF_THE_BOARD + brightwell * own.points);
        // Rounded, since 64 / 7 is not exact, and equal quotients have to be equal.
        return new Merit(own.points, brightwell == 0 ? own.discs : Math.round(100 * quotient) / 100.0, own.discs);
    }
}
