package games.referee.reversi.notation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import games.referee.text.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** A zip of record files, as the federation ships WTHOR. */
final class Zip {
    private static final int MIB = 1 << 20;
    private static final int MAX_MEMBERS = 10_000;

    /** The last record of a zip, which a comment of this length may follow. */
    private static final String END_RECORD = "PK\5\6";

    private static final int LONGEST_END = 22 + 0xFFFF;

    @SuppressWarnings("ArrayRecordComponent")
    private record Member(String name, byte[] bytes) {}

    private Zip() {}

    static boolean recognises(byte[] file) {
        return file.length >= 4
                && file[0] == 'P'
                && file[1] == 'K'
                && (file[2] == 3 || file[2] == 5)
                && file[3] == file[2] + 1;
    }

    /** Files without a game are passed over. One whose games cannot be read at all is a fault. */
    static GameFile read(byte[] zip, int maxUnpacked, Consumer<Entry> games) {
        List<Member> members = unpack(zip, maxUnpacked);
        Wthor.Lists lists = Wthor.Lists.NONE;
        for (Member member : members) {
            lists = lists.with(member.bytes());
        }
        int gameCount = 0;
        int skippedLines = 0;
        for (Member member : members) {
            GameFile read = readMember(member, lists, games);
            gameCount += read.gameCount();
            skippedLines += read.gameCount() == 0 ? 0 : read.skippedLineCount();
        }
        if (gameCount == 0) {
            throw new UnreadableException("The zip holds no file of games. A zip inside it is not opened.");
        }
        return new GameFile(Format.ZIP, gameCount, skippedLines);
    }

    private static GameFile readMember(Member member, Wthor.Lists lists, Consumer<Entry> games) {
        try {
            return GameFile.readMember(member.bytes(), member.name(), lists, games);
        } catch (UnreadableException e) {
            Entry whole = new Entry(null);
            whole.fail(Fault.Kind.SYNTAX, 0, e::detail);
            Sink sink = new Sink(Format.ZIP, member.name(), games);
            sink.accept(whole);
            return sink.summary();
        }
    }

    private static List<Member> unpack(byte[] zip, int maxUnpacked) {
        int tail = Math.min(zip.length, LONGEST_END);
        if (!new String(zip, zip.length - tail, tail, ISO_8859_1).contains(END_RECORD)) {
            throw new UnreadableException("The zip is cut short. " + Text.LOST_LINE_ENDS);
        }
        List<Member> members = new ArrayList<>();
        int left = maxUnpacked;
        int count = 0;
        try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(zip), ISO_8859_1)) {
            for (ZipEntry member = in.getNextEntry(); member != null; member = in.getNextEntry()) {
                // The sizes that a zip states are not trusted.
                byte[] bytes = in.readNBytes(left + 1);
                left -= bytes.length;
                if (left < 0 || ++count > MAX_MEMBERS) {
                    throw new TooLargeException("The zip unpacks to over "
                            + (maxUnpacked % MIB == 0 ? maxUnpacked / MIB + " MiB" : maxUnpacked + " bytes") + " or "
                            + MAX_MEMBERS + " files; send it in parts.");
                }
                String name = nameOf(member);
                if (name.equals("xl/workbook.xml") || name.equals("word/document.xml") || name.equals("content.xml")) {
                    throw new UnreadableException(
                            "This is a spreadsheet or a document in its program's own format; save it as CSV or as text.");
                } else if (!member.isDirectory() && !name.startsWith("__MACOSX/")) {
                    members.add(new Member(name, bytes));
                }
            }
        } catch (IOException | IllegalArgumentException e) {
            throw new UnreadableException("The zip is damaged, encrypted or packed in an unusual way: "
                    + Text.excerpt(String.valueOf(e.getMessage()), 80) + ".");
        }
        return members;
    }

    /** A name that is not marked as UTF-8 has been read byte by byte. */
    private static String nameOf(ZipEntry member) {
        String name = member.getName();
        return Text.excerpt(name.chars().allMatch(c -> c <= 0xFF) ? Text.decode(name.getBytes(ISO_8859_1)) : name, 200);
    }
}
