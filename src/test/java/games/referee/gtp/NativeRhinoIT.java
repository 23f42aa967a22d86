package games.referee.gtp;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.Color;
import games.referee.reversi.Position;
import games.referee.reversi.Square;
import games.referee.support.GtpEngine;
import games.referee.support.NativePackage;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole games against GRhino, which has rules of its own and so checks each of Referee's moves and boards. */
@EnabledIfSystemProperty(named = "with", matches = "(?=.*native).*rhino.*")
class NativeRhinoIT {
    /** Referee loses these by far, and so has to pass often. */
    private static final String LEVEL = "1";

    private static final int GAMES = 6;

    private int passes;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void bothKeepTheSameBoardWhetherPassesAreSentOrNot(boolean sendsPasses) throws IOException {
        for (int game = 0; game < GAMES; game++) {
            try (GtpEngine rhino = new GtpEngine(List.of("gtp-rhino", "-b", "0", "-l", "1"));
                    GtpEngine referee = new GtpEngine(List.of(
                            NativePackage.COMMAND.toString(),
                            "reversi",
                            "gtp",
                            "--level",
                            LEVEL,
                            "--seed",
                            "" + game))) {
                play(referee, rhino, game % 2 == 0 ? Color.BLACK : Color.WHITE, sendsPasses);

                assertThat(referee.ask("final_score")).isEqualTo(rhino.ask("final_score"));
                assertThat(List.of(referee.ask("genmove b"), referee.ask("genmove w")))
                        .containsOnly("pass");
            }
        }
        assertThat(passes).isPositive();
    }

    private void play(GtpEngine referee, GtpEngine rhino, Color ours, boolean sendsPasses) {
        for (Position position = Position.START; position.toMove().isPresent(); ) {
            Color mover = position.toMove().get();
            passes += mover == position.due() ? 0 : 1;
            if (mover != position.due() && sendsPasses) {
                pass(referee, position.due(), ours);
            }
            String before = cellsOf(referee);
            String move = (mover == ours ? referee : rhino).ask("genmove " + mover);
            (mover == ours ? rhino : referee).ask("play " + mover + " " + move);
            for (GtpEngine engine : List.of(referee, rhino)) {
                engine.ask("undo");
                assertThat(cellsOf(engine)).isEqualTo(before);
                engine.ask("play " + mover + " " + move);
            }
            assertThat(referee.send("play " + mover.opponent() + " " + move)).isEqualTo("? illegal move");
            assertThat(cellsOf(referee)).isEqualTo(cellsOf(rhino)).isNotEqualTo(before);
            position = position.play(Square.named(move).orElseThrow());
        }
    }

    /** GRhino is not told, since it takes no pass. */
    private static void pass(GtpEngine referee, Color side, Color ours) {
        if (side == ours) {
            assertThat(referee.ask("genmove " + side)).isEqualTo("pass");
        } else {
            referee.ask("play " + side + " PASS");
        }
        referee.ask("undo");
        referee.ask("play " + side + " pass");
    }

    private static String cellsOf(GtpEngine engine) {
        String board = engine.ask("showboard");
        String cells = board.substring(board.indexOf("1 "))
                .toUpperCase(Locale.ROOT)
                .replace('.', '-')
                .replaceAll("[^-XO]", "");
        assertThat(cells).hasSize(64);
        return cells;
    }
}
