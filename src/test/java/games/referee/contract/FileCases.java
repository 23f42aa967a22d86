package games.referee.contract;

import static games.referee.api.Judge.REVERSI;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.RandomGames;
import games.referee.reversi.Square;
import games.referee.reversi.notation.Writers;
import games.referee.reversi.picture.ImageFormat;
import games.referee.reversi.picture.Scene;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** What {@code convert} and {@code picture} give, and what {@code audit} makes of a zip. */
final class FileCases {
    private static final String NAMED =
            "[Black \"=Ann\"] [White \"<Bo]\"] 1. e6 f4 2. e3 f6 3. g5 d6 4. e7 f5 5. c5 64-0";
    private static final String FAULTY = "f5d6 1-0\\nf5a1\\nf5f6";

    private FileCases() {}

    static Stream<Case> all() {
        return Stream.of(conversions(), choices(), pictures(), zips()).flatMap(cases -> cases);
    }

    private static Stream<Case> conversions() {
        // Each is written in the only way that Edax loads.
        String withAPass = "{text: 'f5f6e6f4g6d6g4f7e8h6h5f8h7h3g8c6', to: '%s'}";
        String ownStart = "{text: '(;GM[2]AB[a1];B[f5])', to: '%s'}";
        return Stream.of(
                converts("transcript", "text/plain", ReplayCases.SHORTEST + " 64-0\n"),
                converts("csv", "text/csv", "\"'=Ann\",\"<Bo]\",,,,,,\"64-0\",\"" + ReplayCases.SHORTEST + "\"\r\n"),
                converts("sgf", "text/plain", "PB[=Ann]PW[<Bo\\]]RE[B+64]"),
                converts("ggf", "text/plain", "PW[<Bo)]TY[8]RE[+64.000]"),
                converts("pgn", "text/plain", "[Result \"64-0\"]\n\n1. e6 f4 2. e3"),
                convert(withAPass.formatted("pgn")).answers("{text: '~8. g8 -- 9. c6'}"),
                convert(withAPass.formatted("sgf")).answers("{text: '~;W[h3];B[g8];B[c6])'}"),
                convert(withAPass.formatted("ggf")).answers("{text: '~B[g8]W[PA]B[c6]'}"),
                convert("{text: '" + FAULTY + "', to: 'transcript', skipFaulty: true}")
                        .answers(
                                "{format: 'transcript', gameCount: 2, skippedCount: 1, skipped: [{index: 2, detail: '~a1, is illegal'}], text: 'f5d6 1-0\\nf5f6\\n'}"),
                convert("{text: '" + FAULTY + "', to: 'pgn'}")
                        .refused(422, "illegal-move", "{detail: '~Game 2, in line 2', move: 'a1'}"),
                convert(ownStart.formatted("transcript"))
                        .refused(422, "unreadable", "{detail: '~Game 1, in line 1, cannot be written'}"),
                convert(ownStart.formatted("pgn")).answers("{format: 'sgf', text: '~[FEN \"8/8/8/3pP3/3Pp3/8/8/p7 b'}"),
                convert("{text: 'f5'}").refused(400, "missing-field", "{field: 'to'}"),
                Request.raw(REVERSI, "convert", (RandomGames.whole(1).transcript() + "\n").repeat(20_000))
                        .withQuery("to=ggf")
                        .overTheNetwork()
                        .refused(413, "too-large", "{detail: '~command line, which has no limit on answers'}"));
    }

    private static Stream<Case> choices() {
        String season =
                "{to: 'transcript', text: 'Ann - Bo: f5d6 1-0\\nBo - Cy: f5a1 0-1\\nCy - Ann: f5f6\\nAnn - Di: f5f4', %s}";
        return Stream.of(
                convert(season.formatted("games: '4-, 1'"))
                        .answers("{gameCount: 2, skippedCount: 0, text: 'f5d6 1-0\\nf5f4\\n'}"),
                convert(season.formatted("games: '2-3', player: 'ANN'")).answers("{text: 'f5f6\\n'}"),
                convert(season.formatted("games: '3-2'")).refused(400, "invalid-field", "{field: 'games'}"),
                convert(season.formatted("games: '1,5-'"))
                        .refused(400, "invalid-field", "{detail: '~last game is number 4'}"),
                convert(season.formatted("player: 'An'"))
                        .refused(400, "invalid-field", "{field: 'player', detail: \"~such as 'Ann'.\"}"),
                convert(
                                season.formatted(
                                        "replace: [{index: 2, moves: ['f5', 'f4']}, {index: 1, result: '*'}, {index: 3, result: 'White resigned'}, {index: 4, moves: 'f5 d6 0-1'}]"))
                        .answers("{text: 'f5d6\\nf5f4 0-1\\nf5f6 1-0 (resigned)\\nf5d6 0-1\\n'}"),
                convert(season.formatted("replace: [{index: 2, moves: '" + ReplayCases.SHORTEST + "'}]"))
                        .refused(
                                422,
                                "unreadable",
                                "{field: 'replace[0]', detail: '~as it is replaced. The recorded result is 0-1'}"),
                convert(season.formatted("replace: [{index: 2}]"))
                        .refused(400, "missing-field", "{field: 'replace[0].moves'}"),
                convert(season.formatted("replace: [{index: 2, result: 'lots'}]"))
                        .refused(400, "invalid-field", "{field: 'replace[0].result'}"),
                convert(season.formatted("games: '1', replace: [{index: 5, result: '1-0'}]"))
                        .refused(400, "invalid-field", "{field: 'replace[0].index'}"),
                convert(season.formatted("replace: [{index: 2, moves: 'f5'}, {index: 2, result: '1-0'}]"))
                        .refused(400, "invalid-field", "{field: 'replace[1].index'}"),
                Request.raw(
                                REVERSI,
                                "convert",
                                "[BlackElo \"1900\"] [Black \"Ann\"] [BlackElo \"1\"] [SetUp \"0\"] [Note \"a \\\"b\\\"\"] 1. f5 *")
                        .withQuery("to=pgn")
                        .givesFile(
                                "text/plain",
                                file -> assertThat(file)
                                        .contains(
                                                "[Result \"*\"]\n[BlackElo \"1900\"]\n[Note \"a \\\"b\\\"\"]\n\n1. f5")));
    }

    private static Stream<Case> pictures() {
        Request get = Request.raw(REVERSI, "picture", "").withMethod("GET");
        return Stream.of(
                get.withQuery("moves=f5&size=240").givesFile("image/png", png -> assertShowsF5(png, 240)),
                Request.raw(REVERSI, "picture", "f5").givesFile("image/png", png -> assertShowsF5(png, 480)),
                new Case(Request.json(REVERSI, "picture", "{moves: 'f5', size: 2048}"), reply -> {
                    reply.assertJson(200, "application/json", "{mediaType: 'image/png'}");
                    assertShowsF5(reply.json().get("base64").textValue(), 2048);
                }),
                Request.raw(REVERSI, "picture", NAMED)
                        .withQuery("format=svg&numbers=true")
                        .givesFile(
                                "image/svg+xml",
                                svg -> assertThat(svg)
                                        .contains("<title>=Ann – &lt;Bo]</title>", ">9</text>")
                                        .doesNotContain(">10<")),
                get.withQuery("size=127").refused(400, "invalid-field", "{field: 'size'}"),
                get.withQuery("moves=f5f5").refused(422, "illegal-move", "{moveNumber: 2}"));
    }

    private static Stream<Case> zips() {
        byte[] games = SampleCases.read("wthor-zipped.zip");
        byte[] wrongResult = Writers.wthor(List.of(RandomGames.whole(1)));
        wrongResult[16 + 2] = 1;
        wrongResult[16 + 4] = 3;
        wrongResult[16 + 6] = 99;
        return Stream.of(
                audit(Writers.zip(Map.of(
                                "a.wtb",
                                wrongResult,
                                "read me.txt",
                                "Our games".getBytes(UTF_8),
                                "b/c.txt",
                                "f5\nf5f5".getBytes(UTF_8),
                                "d.wtb",
                                Arrays.copyOf(wrongResult, 10),
                                "z.JOU",
                                SampleCases.read("wthor-names.jou"))))
                        .answers("""
                        {format: 'zip', gameCount: 4, unfinished: [{file: 'b/c.txt', game: 1}],
                         faults: [{file: 'a.wtb', blackName: 'Bo', whiteName: 'Di'}, {file: 'b/c.txt', game: 2, line: 2},
                                  {file: 'd.wtb', detail: '~truncated'}]}"""),
                audit(Writers.zip(Map.of("big.txt", new byte[(16 << 20) + 1])))
                        .overTheNetwork()
                        .refused(413, "too-large", "{detail: '~16 MiB'}"),
                audit(Writers.zip(Map.of("xl/workbook.xml", new byte[1])))
                        .refused(422, "unreadable", "{detail: '~workbook is damaged'}"),
                audit(Writers.zip(Map.of("content.xml", new byte[1]))).refused(422, "unreadable", "{detail: '~CSV'}"),
                audit(Writers.zip(Map.of("inner.zip", games)))
                        .refused(422, "unreadable", "{detail: '~no file of games'}"),
                audit(Arrays.copyOf(games, 150)).refused(422, "unreadable", "{detail: '~cut short'}"),
                audit(ImageFormat.PNG.draw(Scene.of(RandomGames.whole(1), true, ""), 128))
                        .refused(422, "unreadable", "{detail: '~an image'}"));
    }

    /** The JDK's own decoder finds white on d4, black on e5, the mark on f5, a legal move on f4 and felt on a1. */
    private static void assertShowsF5(String base64, int size) {
        try {
            BufferedImage image =
                    ImageIO.read(new ByteArrayInputStream(Base64.getDecoder().decode(base64)));
            assertThat(List.of(image.getWidth(), image.getHeight())).containsOnly(size);
            assertThat(Stream.of("d4", "e5", "f5", "f4", "a1")
                            .map(name -> Square.named(name).orElseThrow())
                            .map(square -> image.getRGB(
                                            (51 + 54 * square.column()) * size / 480,
                                            (51 + 54 * square.row()) * size / 480)
                                    & 0xFFFFFF))
                    .containsExactly(0xF7F7F2, 0x141414, 0xE5484D, 0xF7F7F2, 0x2E7D4F);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Case converts(String to, String mediaType, String part) {
        return Request.raw(REVERSI, "convert", NAMED)
                .withQuery("to=" + to)
                .givesFile(mediaType, file -> assertThat(file).contains(part));
    }

    private static Request convert(String json) {
        return Request.json(REVERSI, "convert", json);
    }

    private static Request audit(byte[] file) {
        return Request.raw(REVERSI, "audit", file);
    }
}
