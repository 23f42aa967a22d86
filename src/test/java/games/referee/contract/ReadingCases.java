package games.referee.contract;

import static games.referee.api.Judge.REVERSI;
import static games.referee.contract.ReplayCases.SHORTEST;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.TextNode;
import games.referee.reversi.notation.Writers;
import games.referee.support.Trees;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.stream.Stream;

/** How an audit shows what it has read, and how a caller names the format. */
final class ReadingCases {
    private static final String SEASON = """
            Club night

            Ann - Bo, Date: 1 March, Event: Ladder, Round: 2
            %1$s 64-0

            Cy - Di

            Ed - Flo
            f5a1

            %1$s 40-24
            """.formatted(SHORTEST);

    private static final byte[] ZIP = Writers.zip(Map.of(
            "a.txt", "f5\nf5f6".getBytes(UTF_8),
            "b.txt", "Title\nf5a1".getBytes(UTF_8),
            "c.pdf", "%PDF-1.4".getBytes(UTF_8)));

    private ReadingCases() {}

    static Stream<Case> all() {
        return Stream.of(skippedLines(), games(), formats(), withoutMoves(), hints())
                .flatMap(cases -> cases);
    }

    private static Stream<Case> skippedLines() {
        return Stream.of(
                audit(SEASON).answers("""
                        {skippedLineCount: 2, games: null,
                         skippedLines: [{file: null, line: 1, text: 'Club night'}, {line: 6, text: 'Cy - Di'}]}"""),
                audit("f5\n" + "some words\n".repeat(1_001))
                        .answers("{skippedLineCount: 1001, skippedLines: %s}".formatted(Trees.array("{}", 1_000))),
                audit("f5\nred\033[31m " + "word ".repeat(40))
                        .answers("{skippedLines: [{text: 'red<U+001B>[31m %s…'}]}"
                                .formatted("word ".repeat(13).strip())),
                Request.raw(REVERSI, "audit", ZIP).answers("""
                        {skippedLines: [{file: 'b.txt', line: 1, text: 'Title'}, {file: 'c.pdf', line: null, text: '~a PDF'}]}"""),
                audit("Ann - Bo\n\nTitle\n\nCy 1-0 Di").answers("{skippedLines: [{line: 1}, {line: 3}]}"));
    }

    private static Stream<Case> games() {
        return Stream.of(
                audit(SEASON).withQuery("includeGames=true").answers("""
                        {games: [{game: 1, index: 1, line: 4, blackName: 'Ann', date: '1 March', event: 'Ladder', round: '2',
                                  recorded: '64-0', code: null, detail: null},
                                 {index: 2, blackName: 'Ed', date: null, code: 'illegal-move', moveNumber: 2},
                                 {index: 3, blackName: null, code: 'wrong-result', actual: '64-0'}]}"""),
                audit(SEASON)
                        .withQuery("includeGames=true&offset=1&limit=1")
                        .answers("{gameCount: 3, faultCount: 2, games: [{index: 2}]}"),
                audit(
                                "[Date \"2026.03.21\"] [Black \"Ann\"] [BlackElo \"1800\"] e6f4e3f6g5d6e7f5c5 *\n\nf5d6 Winner: white")
                        .withQuery("includeGames=true")
                        .answers("""
                        {games: [{result: null, score: {black: 64, white: 0},
                                  tags: [{name: 'Date', value: '2026.03.21'}, {name: 'BlackElo', value: '1800'}]},
                                 {result: '0-1', score: null, tags: []}]}"""),
                audit(SEASON).withQuery("includeGames=true&offset=3").answers("{games: []}"),
                audit("f5\n".repeat(1_001))
                        .withQuery("includeGames=true")
                        .answers("{games: %s}".formatted(Trees.array("{}", 1_000))),
                Request.json(REVERSI, "audit", "{text: 'f5', includeGames: true, limit: 10001}")
                        .refused(400, "invalid-field", "{field: 'limit'}"),
                Request.raw(REVERSI, "audit", ZIP)
                        .withQuery("includeGames=true")
                        .answers("""
                        {games: [{file: 'a.txt', game: 1, index: 1}, {game: 2, index: 2}, {file: 'b.txt', game: 1, index: 3}],
                         faults: [{game: 1, index: 3}]}"""));
    }

    private static Stream<Case> formats() {
        String mixed = "(;GM[Othello]B[f5];)\n[Black \"Ann\"]\n1. f5 d6 *\n";
        return Stream.of(
                audit(mixed).answers("{format: 'ggf', gameCount: 2, faultCount: 0}"),
                audit(mixed).withQuery("from=pgn").answers("""
                        {format: 'pgn', gameCount: 2, faults: [{game: 1, code: 'unreadable', detail: '~written as ggf'}]}"""),
                audit(mixed).withQuery("from=quest").refused(422, "unreadable", "{detail: '~no game in that format'}"),
                audit("f5d6").withQuery("from=table").answers("{format: 'table', gameCount: 1}"),
                audit("f5d6").withQuery("from=wthor").refused(422, "unreadable", "{detail: '~WTHOR'}"),
                Request.json(REVERSI, "convert", "{text: 'f5d6', from: 'transcript', to: 'sgf'}")
                        .answers("{format: 'transcript', gameCount: 1}"),
                Request.json(REVERSI, "convert", "{text: 'f5d6', from: 'ggf', to: 'sgf'}")
                        .refused(422, "unreadable", "{detail: '~ggf'}"));
    }

    private static Stream<Case> withoutMoves() {
        String results =
                "Black,White,Result,Moves,Table\nAnn,Bo,33-31,,1\nCy,Bye,,,2\nDi,Ed,45-29,,3\nBo,Cy,64-0,%s,1\n"
                        .formatted(SHORTEST);
        return Stream.of(
                audit(results).withQuery("includeGames=true").answers("""
                        {gameCount: 4, unfinishedCount: 0, skippedLineCount: 0, otherColumns: ['Table'],
                         faults: [{index: 3, code: 'wrong-result', detail: '~only 64 squares'}],
                         games: [{moveCount: 0, result: '33-31', tags: [{name: 'Table', value: '1'}]}, {whiteName: 'Bye', whiteKey: null}, {}, {index: 4}]}"""),
                Request.raw(REVERSI, "replay", "Ann 1-0 Bo (forfeit)\n\nCy - Di\nf5")
                        .overTheNetwork()
                        .answers("{moves: 'f5', record: {blackName: 'Cy'}}"),
                Request.json(REVERSI, "convert", "{text: 'Ann 33-31 Bo (on time)', to: 'csv'}")
                        .answers("{gameCount: 1, text: '~\"33-31 (on time)\",'}"));
    }

    private static Stream<Case> hints() {
        byte[] polish = "[Black \"Łucja\"] 1. f5".getBytes(Charset.forName("windows-1250"));
        String croatian = "Crni;Bijeli;Rezultat\nAnn;Bo;33-31";
        String ofAnotherSite = "[{\"id\": 1, \"moves\": \"f5d6\"}, {\"id\": 2, \"moves\": \"f5f6\"}]";
        return Stream.of(
                Request.raw(REVERSI, "audit", polish)
                        .refused(422, "unreadable", "{field: 'encoding', detail: '~Line 1 is not in UTF-8. Save'}"),
                Request.raw(REVERSI, "replay", polish).refused(422, "unreadable", "{field: 'encoding'}"),
                Request.raw(REVERSI, "replay", polish)
                        .withQuery("encoding=windows-1250")
                        .answers("{record: {blackName: 'Łucja'}}"),
                Request.raw(REVERSI, "replay", polish)
                        .withQuery("encoding=ebcdic")
                        .refused(400, "invalid-field", "{field: 'encoding'}"),
                Request.raw(REVERSI, "picture", SampleCases.read("club.xlsx"))
                        .refused(422, "unreadable", "{detail: '~a binary file'}"),
                Request.raw(REVERSI, "audit", new byte[] {7, 0, 0, 99, -1, 1})
                        .refused(422, "unreadable", "{detail: '~a binary file'}"),
                inCharset("gbk", "张伟"),
                inCharset("big5", "陳大文"),
                inCharset("euc-kr", "김민준"),
                inCharset("iso-8859-5", "Пётр"),
                Request.raw(REVERSI, "repair", "black,white,moves")
                        .refused(422, "unreadable", "{detail: '~a header, but no row'}"),
                audit(croatian)
                        .refused(
                                422,
                                "unreadable",
                                "{field: 'columns', detail: '~Rezultat', headers: ['Crni', 'Bijeli', 'Rezultat']}"),
                audit(croatian)
                        .withQuery("columns=black=Crni,white=Bijeli,result=Rezultat")
                        .answers("{gameCount: 1, faultCount: 0}"),
                audit(croatian).withQuery("columns=Crni").refused(400, "invalid-field", "{field: 'columns'}"),
                audit(ofAnotherSite).refused(422, "unreadable", "{detail: '~For a file of games, send transcripts'}"),
                Request.raw(REVERSI, "review", ofAnotherSite).refused(422, "unreadable", "{detail: '~is no batch'}"),
                Request.json(REVERSI, "audit", "{text: " + TextNode.valueOf(ofAnotherSite) + "}")
                        .refused(422, "unreadable", "{detail: '~This is JSON, but not'}"));
    }

    private static Case inCharset(String charset, String name) {
        return Request.raw(REVERSI, "audit", (name + " - Bo\nf5").getBytes(Charset.forName(charset)))
                .withQuery("encoding=" + charset)
                .answers("{unfinished: [{blackName: '" + name + "'}]}");
    }

    private static Request audit(String file) {
        return Request.raw(REVERSI, "audit", file);
    }
}
