package games.referee.contract;

import static games.referee.api.Judge.REVERSI;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.reversi.Board;
import games.referee.reversi.Game;
import games.referee.reversi.RandomGames;
import games.referee.reversi.notation.GameFile;
import games.referee.reversi.notation.Writers;
import java.util.stream.Stream;

/** {@code evaluate}, {@code review} and {@code repair}. With the largest budget, so that a slow machine changes no answer. */
final class EngineCases {
    private static final String SHORTEST = ReplayCases.SHORTEST;
    private static final Game GAME = RandomGames.whole(1);

    private EngineCases() {}

    static Stream<Case> all() {
        return Stream.of(evaluations(), reviews(), repairs()).flatMap(cases -> cases);
    }

    private static Stream<Case> evaluations() {
        String late = GAME.transcript().substring(0, 2 * 48);
        return Stream.of(
                call("evaluate", "moves: '" + SHORTEST + "', includeAlternatives: true")
                        .answers(
                                "{toMove: null, move: null, margin: 64, exact: true, winner: 'black', line: '', depth: 0, alternatives: []}"),
                call("evaluate", "moves: '" + SHORTEST.substring(0, 16) + "', level: 3, blackName: 'Ann'")
                        .answers(
                                "{toMove: 'black', next: 'Ann', basis: 'record', move: 'c5', margin: 64, alternatives: null}"),
                call("evaluate", "board: '" + TurnCases.THIRD_SAMPLE + "', level: 6, seed: -9000000000")
                        .answers("{basis: 'disc-count', exact: false, winner: null, depth: 3}"),
                new Case(call("evaluate", "moves: '" + late + "', includeAlternatives: true"), reply -> {
                    reply.assertJson(200, "application/json", "{exact: true, depth: 12}");
                    JsonNode answer = reply.json();
                    Board end = GameFile.readOne(late + answer.get("line").asText())
                            .game()
                            .play()
                            .orElseThrow()
                            .end()
                            .board();
                    assertThat(end.discCount().withEmptySquares().margin())
                            .isEqualTo(answer.get("margin").asInt());
                    assertThat(answer.at("/alternatives/0/move").asText())
                            .isEqualTo(answer.get("move").asText());
                    assertThat(answer.get("alternatives").findValuesAsText("exact"))
                            .containsOnly("true");
                }),
                Request.raw(REVERSI, "evaluate", "f5")
                        .withQuery("budgetMs=1")
                        .answers("{toMove: 'white', move: '~', exact: false, cutShort: false}"),
                call(
                                "evaluate",
                                "moves: '" + SHORTEST.substring(0, 16)
                                        + "', level: 1, seed: 3, includeAlternatives: true")
                        .answers("{winner: 'black', cutShort: false}"),
                Request.json(
                                REVERSI,
                                "evaluate",
                                "{moves: '" + GAME.transcript().substring(0, 40) + "', level: 10, budgetMs: 1}")
                        .answers("{cutShort: true}"),
                Request.json(REVERSI, "evaluate", "{budgetMs: 3600001}")
                        .refused(400, "invalid-field", "{field: 'budgetMs'}"),
                call("evaluate", "level: 11").refused(400, "invalid-field", "{field: 'level'}"),
                call("evaluate", "moves: 'f5f5'").refused(422, "illegal-move", "{moveNumber: 2}"));
    }

    private static Stream<Case> reviews() {
        return Stream.of(
                Request.raw(REVERSI, "review", SHORTEST)
                        .withQuery("budgetMs=1")
                        .answers("{steps: [%s, {color: 'black', move: 'c5', best: 'c5', margin: 64, loss: 0}]}"
                                .formatted("{exact: false}, ".repeat(7) + "{margin: 64}")),
                call("review", "moves: ''")
                        .answers(
                                "{steps: [], decisiveMove: null, text: null, black: {name: null, points: null, worstMove: null}}"),
                Request.raw(REVERSI, "review", "Ann - Bo\n" + SHORTEST)
                        .withQuery("level=8&whiteName=Cy&to=pgn")
                        .answers("""
   {decisiveMove: 8, cutShort: false, text: '~[White "Cy"]',
    black: {name: 'Ann', points: 1.0, moveCount: 5}, white: {name: 'Cy', points: 0.0, moveCount: 4, exactLoss: 0, worstMove: 8}}"""),
                call("review", "moves: '(;GM[2]RE[W+T];B[f5])', level: 1")
                        .answers("{black: {points: 0.0, loss: 0}, white: {points: 1.0, moveCount: 0}}"),
                Request.raw(REVERSI, "review", GAME.transcript())
                        .withQuery("level=10&budgetMs=1")
                        .answers("{cutShort: true}"),
                call("review", "moves: 'f5f6d3f4g5h6g7', level: 8")
                        .answers(
                                "{steps: [{mark: null}, {}, {}, {}, {}, {}, {mark: 'blunder'}], black: {lossByPhase: {middle: 0, end: 0}}}"),
                call("review", "moves: 'f5f6d3f4g5h6g7', level: 8, openingMoves: 8")
                        .answers("{decisiveMove: null, black: {loss: 0, worstMove: null, lossByPhase: {opening: 0}}}"),
                call("review", "openingMoves: 61").refused(400, "invalid-field", "{field: 'openingMoves'}"),
                call("review", "to: 'csv'").refused(400, "invalid-field", "{field: 'to'}"));
    }

    private static Stream<Case> repairs() {
        String mended = "outcome: 'repaired', unique: true, candidates: [{moves: '" + SHORTEST
                + "', score: {black: 64, white: 0}, edits: [%s]}]";
        String sheet = Writers.sheet(GAME, " ", "()");
        return Stream.of(
                call("repair", "moves: '" + SHORTEST + " 64-0'")
                        .answers("{outcome: 'intact', unique: false, candidates: []}"),
                call("repair", "moves: 'e6f4e3f6g5d8e7f5c5', result: '64-0'")
                        .answers("{"
                                + mended.formatted(
                                        "{kind: 'replace', moveNumber: 6, written: 'd8', played: 'd6', detail: '~written as d8'}")
                                + "}"),
                call("repair", "moves: 'e6f4e3f6d6e7f5c5'")
                        .answers("{" + mended.formatted("{kind: 'insert', moveNumber: 5, written: null, played: 'g5'}")
                                + "}"),
                call("repair", "moves: '1. e6 f4 2. e3 e3 3. f6 g5?? d6 e7 f5 c5'")
                        .answers("{" + mended.formatted("{kind: 'delete', moveNumber: 4, written: 'e3', played: null}")
                                + "}"),
                call("repair", "moves: 'e6f4e3f6g5d6c5f5e7'")
                        .answers("{" + mended.formatted("{kind: 'swap', moveNumber: 7, written: 'c5', played: 'e7'}")
                                + "}"),
                call("repair", "moves: ['e6', '??', 'e3', 'f6', '??', 'd6', 'e7', 'f5', 'a1'], maxEdits: 1")
                        .answers("{outcome: 'repaired', detail: '~with 1 edit'}"),
                Request.raw(REVERSI, "repair", sheet.replace("23", "32").replace("41", "??"))
                        .withQuery("budgetMs=10000")
                        .answers("{outcome: 'repaired', candidates: [{moves: '" + GAME.transcript() + "'}]}"),
                call("repair", "moves: '" + SHORTEST + "', result: '40-24', maxEdits: 1, to: 'pgn'")
                        .answers("""
    {outcome: 'repaired', unique: false, detail: '~either the moves or the result is wrong', text: '~5. c5 40-24',
     candidates: [{edits: [], result: '64-0', detail: 'The moves are right. The result is wrong, and was 64-0.'}]}"""),
                call("repair", "moves: '" + SHORTEST + " 0-64', maxEdits: 1, to: 'same', accept: 'unique'")
                        .answers("""
    {outcome: 'repaired', resultReversed: true, unique: false, text: '%s 0-64', detail: '~seems to be written the other way round',
     candidates: [{moves: '%<s', edits: [], resultReversed: true, result: '64-0'}]}""".formatted(SHORTEST)),
                call("repair", "moves: 'Ann - Bo: e6f4e3f6g5d8e7f5c5', result: '64-0', to: 'csv'")
                        .answers("{unique: true, cutShort: false, text: '~,\"64-0\",\"e6f4e3f6g5d8e7f5c5'}"),
                call("repair", "moves: 'Ann - Bo: e6f4e3f6g5d8e7f5c5 1-0', to: 'same', accept: '1'")
                        .answers("{text: 'Ann - Bo: " + SHORTEST
                                + " 1-0\\nNote: as written, moves e6f4e3f6g5d8e7f5c5'}"),
                call("repair", "moves: 'e6f4e3f6g5d8e7f5c5', accept: 'unique'")
                        .refused(400, "missing-field", "{field: 'to'}"),
                call("repair", "moves: 'e6f4e3f6g5d8e7f5c5 64-0', to: 'pgn', accept: '1:2'")
                        .refused(400, "invalid-field", "{field: 'accept', detail: '~1:2, but that game has only 1'}"),
                call("repair", "moves: '(;GM[2]RE[W+R];B[f5];W[d6])', to: 'sgf'")
                        .answers("{outcome: 'intact', text: '~RE[W+R]'}"),
                call("repair", "moves: 'f5d6c3', maxEdits: 1").answers("{outcome: 'none', detail: '~finished'}"),
                call(
                                "repair",
                                "moves: 'f5??', finished: false, finalBoard: '......../......../......../...wb.../...bwb../.....w../......../........'")
                        .answers("{unique: true, candidates: [{moves: 'f5f6', score: {black: 3, white: 3}}]}"),
                Request.raw(REVERSI, "repair", "f5" + "??".repeat(59) + " 1-1")
                        .withQuery("budgetMs=20")
                        .answers("{outcome: 'unknown', unique: false, cutShort: false}"),
                call("repair", "moves: 'f5', result: 'lots'").refused(400, "invalid-field", "{field: 'result'}"),
                call("repair", "moves: 'hello'").refused(422, "unreadable", "{detail: '~hello'}"));
    }

    private static Request call(String op, String fields) {
        return Request.json(REVERSI, op, "{" + fields + ", budgetMs: 10000}");
    }
}
