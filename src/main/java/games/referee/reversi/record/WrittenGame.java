package games.referee.reversi.record;

import games.referee.reversi.Color;
import games.referee.reversi.Position;
import games.referee.reversi.Replay;
import games.referee.reversi.Result;
import games.referee.reversi.Score;
import games.referee.reversi.record.Tournament.Fixture;
import games.referee.text.Text;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One game as its file has it, whatever the format and whether or not all of it could be read. It need not have moves.
 *
 * @param line where it starts, in a file that has lines
 * @param facts each cut to 100 characters, with those that cannot be seen spelled out
 * @param start null unless the record has its own
 * @param results what the final board has to bear out: one for each place where the record states it
 * @param award what takes the place of those after a resignation, a forfeit or a loss on time
 * @param recorded the result as it is written, of whichever kind
 * @param flaws the first is often the cause of the others
 * @param otherTags the tags, columns and notes that say nothing to Referee, in their order
 * @param fixture null unless its file lists the players
 */
public record WrittenGame(
        @Nullable Integer line,
        Map<Fact, String> facts,
        @Nullable Setup start,
        WrittenMoves moves,
        List<Result> results,
        @Nullable Award award,
        @Nullable String recorded,
        List<Flaw> flaws,
        List<OtherTag> otherTags,
        Places places,
        @Nullable Fixture fixture) {

    /** The name that stands for no opponent. */
    public static final String BYE = "Bye";

    /** The round of the games that follow a tournament, and do not count in its standings. */
    public static final String PLAY_OFF = "Play-off";

    public record OtherTag(String name, String value) {}

    public WrittenGame {
        facts = facts.isEmpty() ? Map.of() : Collections.unmodifiableMap(new EnumMap<>(facts));
        results = List.copyOf(results);
        flaws = List.copyOf(flaws);
        otherTags = List.copyOf(otherTags);
    }

    /** With the moves of another record and its flaws, in place of its own moves and of theirs. */
    public WrittenGame withMovesOf(WrittenGame other) {
        List<Flaw> left = Stream.concat(flawsBut(Flaw.Kind::isOfTheMoves).stream(), other.flaws.stream())
                .toList();
        Setup from = other.start == null ? start : other.start;
        return new WrittenGame(
                line, facts, from, other.moves, results, award, recorded, left, otherTags, places, fixture);
    }

    /** With the result of another record, in place of its own and of any that cannot be read. */
    public WrittenGame withResultOf(WrittenGame other) {
        List<Flaw> left = flawsBut(Flaw.Kind::isOfTheResult);
        return new WrittenGame(
                line,
                facts,
                start,
                moves,
                other.results,
                other.award,
                other.recorded,
                left,
                otherTags,
                places,
                fixture);
    }

    public WrittenGame withFact(Fact fact, String value) {
        Map<Fact, String> more = new HashMap<>(facts);
        more.put(fact, value);
        return new WrittenGame(line, more, start, moves, results, award, recorded, flaws, otherTags, places, fixture);
    }

    public WrittenGame withTags(List<OtherTag> more) {
        List<OtherTag> all = Stream.concat(otherTags.stream(), more.stream()).toList();
        return new WrittenGame(line, facts, start, moves, results, award, recorded, flaws, all, places, fixture);
    }

    WrittenGame without(String tag) {
        List<OtherTag> left = otherTags.stream()
                .filter(each -> !each.name.equalsIgnoreCase(tag))
                .toList();
        return new WrittenGame(line, facts, start, moves, results, award, recorded, flaws, left, places, fixture);
    }

    WrittenGame withoutItsFixture() {
        return new WrittenGame(line, facts, start, moves, results, award, recorded, flaws, otherTags, places, null);
    }

    /** The value of the first other tag with this name. */
    @Nullable
    String tag(String name) {
        for (int index = 0; index < otherTags.size(); index++) {
            if (otherTags.get(index).name.equalsIgnoreCase(name)) {
                return otherTags.get(index).value;
            }
        }
        return null;
    }

    public @Nullable String fact(Fact fact) {
        return facts.get(fact);
    }

    /** The names that it has, black's first. */
    public List<String> players() {
        String black = fact(Fact.BLACK);
        String white = fact(Fact.WHITE);
        if (black == null) {
            return white == null ? List.of() : List.of(white);
        }
        return white == null ? List.of(black) : List.of(black, white);
    }

    /** The name of who plays a colour, unless it is not known or stands for a bye. */
    public @Nullable String playerOf(Color color) {
        String name = fact(Fact.nameOf(color));
        return "?".equals(name) || (moveCount() == 0 && isBye(name)) ? null : name;
    }

    public boolean isReadable() {
        return flaws.isEmpty();
    }

    public boolean hasUnreadableMoves() {
        return flaws.stream().anyMatch(flaw -> flaw.kind().isOfTheMoves());
    }

    public boolean hasAnUnreadableResult() {
        return flaws.stream().anyMatch(flaw -> flaw.kind().isOfTheResult());
    }

    public boolean isBye() {
        return isBye(fact(Fact.WHITE)) || isBye(fact(Fact.BLACK));
    }

    public static boolean isBye(@Nullable String name) {
        return name != null && name.length() == BYE.length() && BYE.equalsIgnoreCase(Text.narrow(name));
    }

    public boolean isAPlayOff() {
        return PLAY_OFF.equalsIgnoreCase(fact(Fact.ROUND)) || "Playoff".equalsIgnoreCase(fact(Fact.ROUND));
    }

    /** Whether it is only a result, a forfeit or a bye, with no board to look at. */
    public boolean isWithoutMoves() {
        return moves.size() == 0 && start == null && isReadable();
    }

    /** How many moves are written, readable or not, without the passes. */
    public int moveCount() {
        return moves.count();
    }

    /** The moves as in {@code f5??c3}. */
    public String transcript(boolean withPasses) {
        return moves.transcript(withPasses);
    }

    /** Plays it from its own start, up to the first move that is illegal or cannot be read. */
    public Replay play() {
        return playFrom(start == null ? Position.START : start.position());
    }

    public Replay playFrom(Position position) {
        return moves.playFrom(position);
    }

    /** Of its results, the first that says most. */
    public @Nullable Result fullestResult() {
        Result fullest = null;
        for (Result result : results) {
            if (result instanceof Result.Exact) {
                return result;
            }
            fullest = fullest == null || fullest instanceof Result.Victory ? result : fullest;
        }
        return fullest;
    }

    /** The first stated result that these final discs do not bear out. */
    public Optional<Result> wrongResult(Score discs) {
        for (int index = 0; index < results.size(); index++) {
            if (!results.get(index).isBorneOutBy(discs)) {
                return Optional.of(results.get(index));
            }
        }
        return Optional.empty();
    }

    /** A recorded result that gives neither a score nor a winner, such as {@code lost on time}. */
    public Optional<String> unusedResult() {
        return Optional.ofNullable(recorded).filter(any -> results.isEmpty() && award == null);
    }

    private List<Flaw> flawsBut(Predicate<Flaw.Kind> mended) {
        return flaws.stream().filter(flaw -> !mended.test(flaw.kind())).toList();
    }
}
