package games.referee.rpsls;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The gestures of one game, and which beats which. Known gestures alone follow {@link Rule#ALL}. Any other list is a
 * circle, in which each beats the half that follow it.
 */
public final class GestureSet {
    public static final int FEWEST = 3;
    public static final int MOST = 101;

    private static final List<Gesture> CLASSIC = List.of(Gesture.ROCK, Gesture.PAPER, Gesture.SCISSORS);

    /** The five known gestures. */
    public static final GestureSet STANDARD = new GestureSet(
            Stream.of(Gesture.values()).<Sign>map(Sign.Known::new).toList());

    private final List<Sign> signs;
    private final Map<String, Integer> seats = new HashMap<>();
    private final boolean circle;

    private GestureSet(List<Sign> signs) {
        this.signs = signs;
        this.circle = signs.stream().anyMatch(Sign.Own.class::isInstance);
        for (Sign sign : signs) {
            Integer earlier = seats.put(keyOf(sign), seats.size());
            if (earlier != null) {
                throw new IllegalArgumentException(
                        "Gestures " + (earlier + 1) + " and " + (seats.size() + 1) + " are the same; list each once.");
            }
        }
    }

    /**
     * The game with these gestures.
     *
     * @throws IllegalArgumentException if they make no game; its message says why, and echoes none of the names
     */
    public static GestureSet of(List<String> names) {
        if (names.size() < FEWEST || names.size() > MOST || names.size() % 2 == 0) {
            throw new IllegalArgumentException("A game needs an odd number of gestures, from " + FEWEST + " to " + MOST
                    + ", but the list has " + names.size() + ".");
        }
        for (int seat = 0; seat < names.size(); seat++) {
            if (GestureWord.folded(names.get(seat)).isBlank()) {
                throw new IllegalArgumentException("Gesture " + (seat + 1) + " has no name.");
            }
        }
        GestureSet set = new GestureSet(names.stream().map(Sign::named).toList());
        set.checkClassicRules();
        return set;
    }

    public List<Sign> signs() {
        return signs;
    }

    /** The sign that a word stands for, in any letter case, if it is in this game. */
    public Optional<Sign> find(String word) {
        return Optional.ofNullable(seats.get(keyOf(Sign.named(word)))).map(signs::get);
    }

    public Sign random(RandomGenerator random) {
        return signs.get(random.nextInt(signs.size()));
    }

    /** What decides between two signs of this game, unless they are the same. */
    public Optional<Win> between(Sign one, Sign other) {
        if (!circle) {
            return Rule.between(((Sign.Known) one).gesture(), ((Sign.Known) other).gesture())
                    .map(Win::of);
        }
        int lead = Math.floorMod(seatOf(other) - seatOf(one), signs.size());
        return Optional.of(lead <= signs.size() / 2 ? Win.plain(one, other) : Win.plain(other, one))
                .filter(win -> lead != 0);
    }

    public Outcome outcome(Sign player1, Sign player2) {
        return between(player1, player2)
                .map(win -> win.winner().equals(player1) ? Outcome.PLAYER1 : Outcome.PLAYER2)
                .orElse(Outcome.DRAW);
    }

    /** One rule for each pair. */
    public List<Win> rules() {
        if (!circle) {
            return Rule.ALL.stream()
                    .map(Win::of)
                    .filter(win -> signs.contains(win.winner()) && signs.contains(win.loser()))
                    .toList();
        }
        return signs.stream()
                .flatMap(winner -> IntStream.rangeClosed(1, signs.size() / 2)
                        .mapToObj(lead -> Win.plain(winner, signs.get((seatOf(winner) + lead) % signs.size()))))
                .toList();
    }

    /** Catches a circle that was written the other way round. */
    private void checkClassicRules() {
        for (Rule rule : Rule.ALL) {
            Win usual = Win.of(rule);
            boolean applies = CLASSIC.containsAll(List.of(rule.winner(), rule.loser()))
                    && signs.containsAll(List.of(usual.winner(), usual.loser()));
            if (applies && outcome(usual.winner(), usual.loser()) != Outcome.PLAYER1) {
                throw new IllegalArgumentException("Each gesture beats the half that follow it, so in this list "
                        + between(usual.winner(), usual.loser()).orElseThrow().sentenceIn(Language.EN)
                        + ". Put them in an order such as rock, fire, scissors, sponge, paper, air, water.");
            }
        }
    }

    private int seatOf(Sign sign) {
        return requireNonNull(seats.get(keyOf(sign)), "The sign is not in this game");
    }

    private static String keyOf(Sign sign) {
        return GestureWord.folded(sign.nameIn(Language.EN));
    }
}
