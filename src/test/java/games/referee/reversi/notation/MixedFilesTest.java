package games.referee.reversi.notation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.reversi.Game;
import games.referee.reversi.RandomGames;
import games.referee.reversi.record.Format;
import games.referee.reversi.record.Inspection;
import games.referee.reversi.table.Columns;
import games.referee.support.Read;
import games.referee.support.Written;
import games.referee.text.Encoding;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** No game is lost to what stands before or after it, or to how it is packed. */
class MixedFilesTest {
    private static final List<Format> TEXT_FORMATS =
            List.of(Format.TRANSCRIPT, Format.TABLE, Format.PGN, Format.GGF, Format.SGF, Format.SHEET, Format.QUEST);

    static Stream<Arguments> pairs() {
        return TEXT_FORMATS.stream().flatMap(first -> TEXT_FORMATS.stream().map(second -> Arguments.of(first, second)));
    }

    @ParameterizedTest
    @MethodSource("pairs")
    void everyGameOfTwoFormatsIsRead(Format first, Format second) {
        List<Game> games = List.of(RandomGames.whole(1), RandomGames.whole(2), RandomGames.whole(3));
        for (String between : List.of("", "\n")) {
            List<Entry> read = Read.of(String.join(
                            between,
                            write(first, games.get(0)),
                            write(second, games.get(1)),
                            write(first, games.get(2))))
                    .entries();

            assertThat(read)
                    .map(entry -> entry.game().transcript(false))
                    .isEqualTo(games.stream().map(Game::transcript).toList());
            assertThat(read).map(entry -> Inspection.of(entry.game()).fault()).containsOnlyNulls();
        }
    }

    @Test
    void aCutLineOfQuestSpoilsOnlyItself() {
        String whole = Writers.quest(RandomGames.whole(1));
        String cut = whole.substring(0, whole.indexOf("},", 100) + 2) + "\n";
        List<Entry> read = Read.of(whole + cut + cut + whole).entries();

        assertThat(read).map(Entry::line).containsExactly(1, 2, 3, 4);
        assertThat(read).map(entry -> Inspection.of(entry.game()).faultLine()).containsExactly(null, 2, 3, null);
    }

    @Test
    void aStoredFileIsReadFromAZipThatWasWrittenAsAStream() {
        assertThat(Read.of(streamedZip("f5d6\nf5f6\n")).file().gameCount()).isEqualTo(2);
    }

    @Test
    void aChangedByteInAZipIsFound() {
        byte[] changed = new String(streamedZip("f5d6\n"), ISO_8859_1)
                .replace("f5d6", "f5f6")
                .getBytes(ISO_8859_1);
        assertThatThrownBy(() -> Read.of(changed)).hasMessageContaining("fails its checksum");
    }

    @Test
    void aZipMayBeNamedAsOneOrByWhatItHolds() {
        byte[] zip = Writers.zip(Map.of("a.txt", "f5d6".getBytes(UTF_8)));
        List<Format> read = new ArrayList<>();
        for (Format from : List.of(Format.ZIP, Format.TABLE)) {
            read.add(Read.of(zip, new Hints(from, Encoding.UTF_8, Columns.NONE))
                    .entries()
                    .get(0)
                    .source()
                    .format());
        }
        assertThat(read).containsExactly(Format.TRANSCRIPT, Format.TABLE);
    }

    private static String write(Format format, Game game) {
        Entry facts = GameFile.readOne("[Black \"Ann\"] [White \"Bo\"] 1. f5 *");
        return switch (format) {
            case SHEET -> Writers.sheet(game, " ", "()");
            case QUEST -> Writers.quest(game);
            case TABLE -> Written.as(Export.CSV, facts.game(), game);
            default -> Written.as(Export.valueOf(format.name()), facts.game(), game);
        };
    }

    /** The JDK cannot write one: the file is not packed, and its size and checksum come only after it. */
    private static byte[] streamedZip(String text) {
        byte[] file = text.getBytes(UTF_8);
        CRC32 checksum = new CRC32();
        checksum.update(file);
        int sizesFollow = 8;
        ByteBuffer zip = ByteBuffer.allocate(116 + file.length).order(ByteOrder.LITTLE_ENDIAN);

        zip.putInt(0x04034b50).putShort((short) 20).putInt(sizesFollow).put(new byte[16]);
        zip.putInt(1).put((byte) 'a').put(file);
        zip.putInt(0x08074b50)
                .putInt((int) checksum.getValue())
                .putInt(file.length)
                .putInt(file.length);

        int directory = zip.position();
        zip.putInt(0x02014b50)
                .putShort((short) 20)
                .putShort((short) 20)
                .putInt(sizesFollow)
                .putInt(0);
        zip.putInt((int) checksum.getValue()).putInt(file.length).putInt(file.length);
        zip.putInt(1).put(new byte[14]).put((byte) 'a');

        int length = zip.position() - directory;
        zip.putInt(0x06054b50).putInt(0).putShort((short) 1).putShort((short) 1);
        return zip.putInt(length).putInt(directory).putShort((short) 0).array();
    }
}
