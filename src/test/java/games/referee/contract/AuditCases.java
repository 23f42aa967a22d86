package games.referee.contract;

import static games.referee.api.Judge.REVERSI;
import static games.referee.contract.ReplayCases.GGF_START;
import static games.referee.contract.ReplayCases.SHORTEST;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.TextNode;
import games.referee.reversi.RandomGames;
import games.referee.reversi.notation.Writers;
import games.referee.support.Trees;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;

final class AuditCases {
    private static final String PGN = """
            [Black "Zoë"]
            [White "<b>Ann</b>"]
            [Result "0-1"]
            1. e6 f4 2. e3 f6 3. g5 d6 4. e7 f5 5. c5

            [Result "1-0"]
            1. f5 {never closed

            [Result "13-0"]
            1. e6 f4 3. e3 f6 5. g5 d6 7. e7 f5 9.
            c5 64-0

            [Result "47-17"]
            1. f5 d6 47-17 {resigned}
            """;

    private AuditCases() {}

    static Stream<Case> all() {
        return Stream.of(transcripts(), pgn(), ggf(), wthor()).flatMap(cases -> cases);
    }

    private static Stream<Case> transcripts() {
        return Stream.of(
                text(String.join(
                                "\n",
                                "title",
                                SHORTEST + " 13-0",
                                "",
                                SHORTEST + "\t64-0",
                                SHORTEST + " 40-24",
                                "f5d6 1-1",
                                "f5a1",
                                "f5d"))
                        .answers("""
                        {format: 'transcript', gameCount: 6, faultCount: 3, unfinishedCount: 1, skippedLineCount: 1,
                         unfinished: [{game: 4, line: 6, blackName: null, moves: 'f5d6', moveCount: 2, recorded: '1-1', start: null}],
                         faults: [{game: 3, line: 5, code: 'wrong-result', recorded: '40-24', actual: '64-0', faultLine: null},
                                  {game: 5, code: 'illegal-move', moveNumber: 2, move: 'a1', legalMoves: ['d6', 'f4', 'f6']},
                                  {game: 6, code: 'unreadable', moves: 'f5??', faultLine: 8}]}"""),
                text("[Event \"a\"]\n1. f5 d6\n2. x9 d3\n\n[Event \"b\"]\n1. f5\npass c4 *")
                        .answers(
                                "{faults: [{line: 1, faultLine: 3, moves: 'f5d6??d3'}, {line: 5, faultLine: 7, moves: 'f5pac4', moveCount: 2}]}"),
                new Case(
                        raw(SHORTEST + "a1"),
                        reply -> assertThat(reply.body())
                                .contains("game is over")
                                .doesNotContain("curl")),
                text("f5f6\nf5a1\n".repeat(1_001))
                        .answers("{faultCount: 1001, unfinishedCount: 1001, faults: %1$s, unfinished: %1$s}"
                                .formatted(Trees.array("{}", 1_000))),
                raw(SHORTEST + SHORTEST).answers("{faults: [{detail: '~a line of its own'}]}"),
                raw(SHORTEST + SHORTEST).overTheNetwork().answers("{faults: [{detail: '~--data-binary'}]}"),
                raw("Dear club,\nno games this year.")
                        .refused(422, "unreadable", "{field: null, detail: '~no recognisable game'}"),
                json("{}").refused(400, "missing-field", "{field: 'text'}"),
                json("{text: 'f5', base64: 'ZjU='}").refused(400, "invalid-field", "{}"),
                json("{base64: 'Zj\\r\\nU='}").answers("{unfinishedCount: 1}"),
                json("{base64: 'f5 d6!'}").refused(400, "invalid-field", "{field: 'base64'}"));
    }

    private static Stream<Case> pgn() {
        String audited = """
                {format: 'pgn', gameCount: 4, unfinished: [{game: 4, line: 13}],
                 faults: [{game: 1, line: 1, blackName: 'Zoë', whiteName: '<b>Ann</b>', recorded: '0-1', actual: '64-0'},
                          {game: 2, line: 6, code: 'unreadable', detail: '~line 7 is never closed'}]}""";
        String cutShort = "{gameCount: 1, faults: [{code: 'unreadable', detail: '~cut short'}]}";
        return Stream.of(
                text(PGN).answers(audited),
                raw(PGN.replace('\n', '\r')).answers(audited),
                raw(PGN.getBytes(ISO_8859_1)).withQuery("encoding=iso-8859-1").answers(audited),
                bytes(("\uFEFF" + PGN.replace("\n", "\r\n")).getBytes(UTF_16LE)).answers(audited),
                raw("[Event \"a\"]\n[Event \"b\"]\n1. f5").answers("{gameCount: 2, unfinishedCount: 1}"),
                raw("[Event \"a\"]\n[Black \"Zo").answers(cutShort),
                raw("[Event \"a\"]\n1. f5 d6 2.").answers(cutShort));
    }

    private static Stream<Case> ggf() {
        String game = "(;GM[Othello]PB[Ann]RE[%s]" + GGF_START + "B[e6]W[f4]B[e3]W[f6]B[g5]W[d6]B[e7]W[f5]B[c5]W[PA];)";
        return Stream.of(text(String.join(
                        "\n",
                        "2 " + game.formatted("+64.000") + game.formatted("13"),
                        "1 " + game.substring(0, 130).formatted("?"),
                        "1 " + game.formatted("-2.000") + game.formatted("-64.000:t"),
                        "(;GM[Othello]TY[10]BO[10 - *];)",
                        "(;GM[Othello]B[f5]"))
                .answers("""
                        {format: 'ggf', gameCount: 7, unfinishedCount: 0,
                         faults: [{game: 3, line: 2, detail: '~cut short'},
                                  {game: 4, line: 3, blackName: 'Ann', whiteName: null, recorded: '-2.000', actual: '64-0'},
                                  {game: 6, detail: '~size is 10'}, {game: 7, detail: '~cut short'}]}"""));
    }

    private static Stream<Case> wthor() {
        byte[] file = Writers.wthor(List.of(RandomGames.whole(1), RandomGames.whole(2), RandomGames.whole(3)));
        String clean = "{format: 'wthor', gameCount: 3, faultCount: 0, unfinishedCount: 0}";
        return Stream.of(
                raw(file).answers(clean),
                bytes(file).answers(clean),
                bytes(changed(file, 12, 0)).answers(clean),
                bytes(changed(file, 16 + 6, 200)).answers("{faults: [{game: 1, line: null, code: 'wrong-result'}]}"),
                bytes(changed(file, 16 + 68 + 9, 19))
                        .answers("{faults: [{game: 2, detail: '~Move 2 is the byte 19'}]}"),
                bytes(Arrays.copyOf(file, file.length - 5))
                        .answers("{gameCount: 3, faults: [{game: 3, detail: '~truncated'}]}"),
                bytes(Arrays.copyOf(file, 10)).refused(422, "unreadable", "{detail: '~truncated'}"),
                bytes(changed(file, 4, 9))
                        .refused(422, "unreadable", "{detail: '~counts 9 games, but the file holds 3'}"),
                bytes(changed(file, 4, 2))
                        .refused(422, "unreadable", "{detail: '~counts 2 games, but the file holds 3'}"),
                bytes(changed(file, 12, 10)).refused(422, "unreadable", "{detail: '~size as 10'}"));
    }

    private static byte[] changed(byte[] file, int at, int value) {
        byte[] copy = file.clone();
        copy[at] = (byte) value;
        return copy;
    }

    private static Request text(String file) {
        return json("{text: " + TextNode.valueOf(file) + "}");
    }

    private static Request bytes(byte[] file) {
        return json("{base64: '" + Base64.getEncoder().encodeToString(file) + "'}");
    }

    private static Request json(String request) {
        return Request.json(REVERSI, "audit", request);
    }

    private static Request raw(String file) {
        return Request.raw(REVERSI, "audit", file);
    }

    private static Request raw(byte[] file) {
        return Request.raw(REVERSI, "audit", file);
    }
}
