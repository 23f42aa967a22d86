package games.referee.reversi.notation;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.record.Place;
import games.referee.reversi.record.Places;
import games.referee.reversi.record.WrittenGame;
import games.referee.support.Read;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A game knows where its moves and its result stand. Each place is shown here between « and ». */
class PlacesTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Title\r\n«f5d6c3» «33-31»",
                "Zoë «33 - 31» Bo, Harbour Cup\n  «f5 d6,\nc3 x9\npass»\nNote: late",
                "Bo (W) «31»:«33» (B) Ann\nMoves: «F5 D6»",
                "Ann - Bo: `«f5d6»` «0-1 (on time)»",
                "Result: «Bo wins»  Black: Ann  White: Bo\nhttps://example.org/?moves=«f5d6c3»&x=1",
                "[Black \"Ann\"] [Result \"«1-0»\"]\n\n«1. f5 {good} d6\n2. c3» «1-0»",
                "(;GM[Othello]«RE[+2.000]»«B[f5]W[d6//0.1]B[PA]»;)",
                "(;GM[2]«RE[W+R]»;«B[f5];W[df]»)",
                "{\"position\": {\"moves\": «[{\"m\": \"f5\"}, {\"s\": \"«LOSE:RESIGN»\"}]»}}",
                "«. . . . . . . .\n. . . . . . . .\n. . 3 4 . . . .\n. . 5 o x . . .\n. . . x o 1 . .\n. . . 2 . . . .\n. . . . . . . .\n. . . . . . . .»"
            })
    void inAText(String marked) {
        StringBuilder text = new StringBuilder(marked.replaceAll("[«»]", ""));
        Places places = GameFile.readOne(text.toString()).game().places();

        Stream.concat(places.moves().stream(), places.results().stream().map(Places.OfResult::place))
                .map(Place.Span.class::cast)
                .flatMap(span -> Stream.of(Map.entry(span.from(), "«"), Map.entry(span.to(), "»")))
                .sorted(Map.Entry.<Integer, String>comparingByKey().reversed().thenComparing(Map.Entry::getValue))
                .forEach(mark -> text.insert(mark.getKey().intValue(), mark.getValue()));

        assertThat(text).hasToString(marked);
    }

    @Test
    void inATable() {
        WrittenGame game = Read.of("Note,Moves,Black score,White score\n\"a\nb\",f5,1,0\n,f5d6,33,31")
                .games()
                .get(1);

        assertThat(game.places())
                .isEqualTo(new Places(
                        List.of(new Place.Cell(48, 1, 0, ',')),
                        List.of(
                                new Places.OfResult(Places.Part.BLACK_DISCS, new Place.Cell(48, 2, 0, ',')),
                                new Places.OfResult(Places.Part.WHITE_DISCS, new Place.Cell(48, 3, 0, ','))),
                        0));
    }
}
