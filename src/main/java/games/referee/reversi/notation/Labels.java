package games.referee.reversi.notation;

import games.referee.text.Text;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What people call the parts of a record, in a table's header or before a colon. */
final class Labels {

    enum Role {
        MOVES("moves move transcript gamemoves movelist movesequence sequence record gamerecord kifu zetten coups 棋譜"),
        START("start startboard startposition startingposition fen"),
        RESULT("result results score finalscore gameresult outcome uitslag resultaat résultat 結果"),
        WINNER("winner winnaar vainqueur 勝者"),
        MARGIN("margin diff difference discdiff discdifference diskdifference 石差"),
        BLACK_SCORE(
                "blackscore scoreblack blackdiscs blackdisks blackstones blackcount blackpoints discsblack score1 黒石数"),
        WHITE_SCORE(
                "whitescore scorewhite whitediscs whitedisks whitestones whitecount whitepoints discswhite score2 白石数"),
        BLACK("black blackname blackplayer playerblack blackplayername player1 pb zwart noir schwarz 黒 黒番"),
        WHITE("white whitename whiteplayer playerwhite whiteplayername player2 pw wit blanc weiss 白 白番"),
        EVENT("event tournament tournamentname toernooi tournoi 大会"),
        SITE("site place"),
        DATE("date year datum 日付"),
        ROUND("round ronde"),
        /** Text that may look like moves, and is not the game. */
        REMARK("note notes comment comments remark remarks opening id gameid hash uuid");

        private final String names;

        Role(String names) {
            this.names = names;
        }

        @Nullable
        Tag tag() {
            return switch (this) {
                case BLACK -> Tag.BLACK;
                case WHITE -> Tag.WHITE;
                case EVENT -> Tag.EVENT;
                case SITE -> Tag.SITE;
                case DATE -> Tag.DATE;
                case ROUND -> Tag.ROUND;
                default -> null;
            };
        }
    }

    static final int LONGEST = 32;

    private static final Map<String, Role> ROLES = Stream.of(Role.values())
            .flatMap(role -> Text.words(role.names, 100).stream().map(name -> Map.entry(name, role)))
            .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));

    private Labels() {}

    /** Letter case, blanks, signs and a remark in brackets make no difference. */
    static @Nullable Role roleOf(String label) {
        if (label.length() > LONGEST) {
            return null;
        }
        StringBuilder name = new StringBuilder();
        for (int at = 0; at < label.length() && label.charAt(at) != '('; at++) {
            if (Character.isLetterOrDigit(label.charAt(at))) {
                name.append(Character.toLowerCase(label.charAt(at)));
            }
        }
        return ROLES.get(name.toString());
    }
}
