package games.referee.reversi.season;

import static java.util.Objects.requireNonNull;

import games.referee.reversi.Color;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.Inspection;
import games.referee.reversi.record.Terms;
import games.referee.reversi.record.Tournament;
import games.referee.reversi.record.Tournament.Entrant;
import games.referee.reversi.record.Tournament.Fixture;
import games.referee.reversi.record.WrittenGame;
import games.referee.reversi.season.Pairing.Seat;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds up the games of one or more tournaments as they come. */
public final class Season {
    private static final double USUAL_BRIGHTWELL = 6;

    private static final Color[] COLORS = Color.values();

    private record Event(
            @Nullable String file,
            @Nullable String formerFile,
            @Nullable String name) {}

    private record Case(WrittenGame game, Ruling ruling, Stage stage, Where where) {}

    private record Unplayed(List<String> names, boolean mayBeATitle, Where where) {}

    private final Doubts doubts = new Doubts();
    private final Players players;
    private final Map<Event, Stage> events = new LinkedHashMap<>();
    private final Map<Tournament, Totals> tournaments = new LinkedHashMap<>();
    private final List<Unplayed> unplayed = new ArrayList<>();
    private final Set<Double> coefficients = new HashSet<>();
    private int playOffCount;

    /** The test says by name who withdrew, besides those whom a file marks. */
    public Season(Predicate<String> withdrew) {
        this.players = new Players(withdrew, doubts);
    }

    public void add(Inspection inspection, Where where) {
        WrittenGame game = inspection.game();
        Stage stage = stageOf(game, where);
        Double coefficient = Terms.brightwellOf(game);
        if (coefficient != null) {
            coefficients.add(coefficient);
        }
        if (game.isAPlayOff()) {
            playOffCount++;
        } else {
            add(new Case(game, Ruling.on(inspection), stage, where));
        }
    }

    /** A line that has names and no result. One that may be a title is a doubt only if it turns out to name a player. */
    public void addUnplayed(List<String> names, boolean mayBeATitle, Where where) {
        unplayed.add(new Unplayed(names, mayBeATitle, where));
    }

    /** A part of the input that may hold games, and is not read. */
    public void addUnread(String cause, Where where) {
        doubts.add(where, () -> cause);
    }

    /** Of its players and events, which take the most memory. */
    public int nameCount() {
        return players.all().size() + events.size() + tournaments.size();
    }

    /** Ends the season. Without a coefficient, the files' own counts if they agree on one. */
    public Standings close(@Nullable Double brightwell) {
        tournaments.values().forEach(totals -> totals.check(players, doubts));
        unplayed.stream()
                .filter(line -> !line.mayBeATitle || line.names.stream().anyMatch(players::knows))
                .forEach(line -> doubts.add(line.where, () -> unplayedDetail(line.names)));
        List<Stage> stages = Stream.concat(
                        events.values().stream(), tournaments.values().stream().map(totals -> totals.stage))
                .toList();
        stages.forEach(stage -> stage.checkForPlayOffs(doubts));
        int roundCount = stages.stream().mapToInt(Stage::roundCount).sum();
        double coefficient = brightwell == null ? ownBrightwell() : brightwell;
        Ranking ranking = new Ranking(players.all(), roundCount, coefficient);
        return new Standings(
                ranking.table(), coefficient, roundCount, playOffCount, doubts.count(), doubts.listFor(ranking));
    }

    private Stage stageOf(WrittenGame game, Where where) {
        Fixture fixture = game.fixture();
        if (fixture == null) {
            return events.computeIfAbsent(
                    new Event(where.file(), Terms.fileOf(game), game.fact(Fact.EVENT)), any -> new Stage());
        }
        Totals totals = tournaments.computeIfAbsent(fixture.tournament(), tournament -> new Totals(tournament, where));
        totals.countGame();
        return totals.stage;
    }

    private void add(Case next) {
        if (next.ruling.outcome() == null && !next.game.isReadable()) {
            // What it has for names may be anything.
            doubt(next, requireNonNull(next.ruling.doubt()));
            return;
        }
        Seat black = seatOf(next.game, Color.BLACK, next.where);
        Seat white = seatOf(next.game, Color.WHITE, next.where);
        Seat first = black == null ? white : black;
        if (first == null) {
            doubt(next, () -> "It has no names, and does not count.");
        } else if (black != null && white != null && black.player().equals(white.player())) {
            doubt(next, () -> "One player has both colours, so it does not count.");
        } else if (next.game.isBye() && next.game.moveCount() == 0) {
            addBye(next, first.player(), black == null ? Color.WHITE : Color.BLACK);
        } else {
            addGame(next, new Pairing(black, white));
        }
    }

    private @Nullable Seat seatOf(WrittenGame game, Color color, Where where) {
        Fixture fixture = game.fixture();
        Entrant entrant = fixture == null ? null : fixture.entrant(color);
        String name = game.playerOf(color);
        if (name == null) {
            return null;
        }
        Player player = fixture == null || entrant == null
                ? players.named(name, where)
                : players.of(entrant, fixture.tournament().format(), where);
        Seat seat = new Seat(player, player.withdrew || Terms.withdrew(game, color));
        player.leftATournament |= seat.withdrew();
        return seat;
    }

    private void addBye(Case bye, Player player, Color color) {
        player.byes++;
        seat(bye, player, 1, 0);
        Outcome recorded = bye.ruling.outcome();
        if (recorded != null && recorded.winner() != color) {
            doubt(bye, () -> "Its result is no win for the player, but a bye counts as one.");
        }
    }

    private void addGame(Case next, Pairing pairing) {
        Outcome outcome = next.ruling.outcome();
        Outcome board = next.ruling.byTheBoard();
        if (next.ruling.doubt() != null) {
            Dispute dispute = outcome == null || board == null ? null : new Dispute(pairing, outcome, board);
            doubts.add(next.where, captioned(next.game, next.ruling.doubt()), dispute);
        }
        if (outcome == null) {
            return;
        }
        for (Color color : COLORS) {
            Seat seat = pairing.seat(color);
            if (seat == null) {
                doubt(next, () -> "One of its players is not known, so it counts only for the other.");
            } else {
                seat.player().add(outcome, color, pairing.weighedOpponentOf(color));
                seat(next, seat.player(), outcome.pointsOf(color), outcome.discsOf(color));
            }
        }
    }

    private void seat(Case next, Player player, double points, int discs) {
        next.stage.credit(player, points, discs);
        if (!next.stage.seat(player, next.game.fact(Fact.ROUND), next.where)) {
            doubt(next, () -> Text.quote(player.name) + " plays twice in this round, and both count.");
        }
    }

    private void doubt(Case about, Supplier<String> detail) {
        doubts.add(about.where, captioned(about.game, detail));
    }

    /** A director knows a game by its players and its round, and some files have no lines. */
    private static Supplier<String> captioned(WrittenGame game, Supplier<String> detail) {
        return () -> {
            String round = game.fact(Fact.ROUND);
            return game.players().isEmpty()
                    ? detail.get()
                    : String.join(" - ", game.players()) + (round == null ? "" : ", round " + round) + ": "
                            + detail.get();
        };
    }

    private double ownBrightwell() {
        return coefficients.size() == 1 ? coefficients.iterator().next() : USUAL_BRIGHTWELL;
    }

    private static String unplayedDetail(List<String> names) {
        return names.size() == 1
                ? Text.quote(names.get(0)) + " has neither an opponent nor a result. A bye has the opponent Bye."
                : Text.quote(names.get(0)) + " against " + Text.quote(names.get(1))
                        + " has no result, and does not count.";
    }
}
