package games.referee.reversi.record;

import games.referee.reversi.Color;
import games.referee.reversi.record.Tournament.Entrant;
import games.referee.reversi.record.Tournament.Fixture;
import games.referee.reversi.record.WrittenGame.OtherTag;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The terms on which a game counts. A tournament program's file states them once, and any other in each game's tags. */
public final class Terms {
    private static final String BRIGHTWELL = "BrightwellCoefficient";
    private static final Pattern NUMBER = Pattern.compile("\\d{1,3}(?:\\.\\d{1,20})?|1000");
    private static final String FROM_FILE = "FromFile";
    private static final String YES = "yes";

    private Terms() {}

    /** The coefficient of the tie-break, if one is stated. */
    public static @Nullable Double brightwellOf(WrittenGame game) {
        Fixture fixture = game.fixture();
        if (fixture != null) {
            return fixture.tournament().brightwell();
        }
        String stated = game.tag(BRIGHTWELL);
        return stated != null && NUMBER.matcher(stated).matches() ? Double.valueOf(stated) : null;
    }

    /** Whether that player has since left the tournament. */
    public static boolean withdrew(WrittenGame game, Color color) {
        Fixture fixture = game.fixture();
        Entrant entrant = fixture == null ? null : fixture.entrant(color);
        return entrant == null ? YES.equalsIgnoreCase(game.tag(withdrawalOf(color))) : entrant.withdrew();
    }

    /** The game as it has to be written in a file that does not list its players. */
    public static WrittenGame asTags(WrittenGame game) {
        if (game.fixture() == null) {
            return game;
        }
        List<OtherTag> tags = new ArrayList<>();
        Double brightwell = brightwellOf(game);
        if (brightwell != null) {
            tags.add(new OtherTag(BRIGHTWELL, Text.figure(brightwell)));
        }
        Stream.of(Color.values())
                .filter(color -> withdrew(game, color))
                .forEach(color -> tags.add(new OtherTag(withdrawalOf(color), YES)));
        return game.withTags(tags).withoutItsFixture();
    }

    /** Each file and each sheet has rounds of its own, so a game says which it came from when they are made one. */
    public static WrittenGame fromFile(WrittenGame game, @Nullable String file) {
        return file == null || fileOf(game) != null ? game : game.withTags(List.of(new OtherTag(FROM_FILE, file)));
    }

    public static @Nullable String fileOf(WrittenGame game) {
        return game.tag(FROM_FILE);
    }

    private static String withdrawalOf(Color color) {
        return color == Color.BLACK ? "BlackWithdrew" : "WhiteWithdrew";
    }
}
