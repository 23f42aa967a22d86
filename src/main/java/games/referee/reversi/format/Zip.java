package games.referee.reversi.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import games.referee.reversi.reading.CannotRead;
import games.referee.text.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** A zip of record files, as the federation ships WTHOR. */
public final class Zip {
    public static final int MAX_MEMBERS = 10_000;

    private static final Set<String> IN_DOCUMENTS = Set.of("xl/workbook.xml", "word/document.xml", "content.xml");

    @SuppressWarnings("ArrayRecordComponent")
    public record Member(String name, byte[] bytes) {}

    private Zip() {}

    public static boolean recognises(byte[] file) {
        return file.length >= 4
                && file[0] == 'P'
                && file[1] == 'K'
                && (file[2] == 3 || file[2] == 5)
                && file[3] == file[2] + 1;
    }

    /** Its files; or nothing, as soon as they are too many or take more than so many bytes. */
    public static Optional<List<Member>> unpack(byte[] zip, int maxBytes) {
        // Only a zip's directory says where each file ends, and the JDK reads that only from a disk.
        try {
            Path copy = Files.createTempFile("referee", ".zip");
            try {
                return unpack(Files.write(copy, zip), maxBytes);
            } finally {
                Files.delete(copy);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Optional<List<Member>> unpack(Path file, int maxBytes) {
        List<Member> members = new ArrayList<>();
        int left = maxBytes;
        try (ZipFile zip = new ZipFile(file.toFile(), ISO_8859_1)) {
            for (ZipEntry entry : zip.stream().limit(MAX_MEMBERS + 1).toList()) {
                // The sizes that a zip states are not trusted.
                byte[] bytes = zip.getInputStream(entry).readNBytes(left + 1);
                left -= bytes.length;
                String name = nameOf(entry);
                if (IN_DOCUMENTS.contains(name)) {
                    throw new CannotRead(
                            "This is a spreadsheet or a document in its program's own format; save it as CSV or as text.");
                } else if (left < 0 || zip.size() > MAX_MEMBERS) {
                    return Optional.empty();
                } else if (checksumOf(bytes) != entry.getCrc()) {
                    throw new ZipException(name + " fails its checksum");
                } else if (!entry.isDirectory() && !name.startsWith("__MACOSX/")) {
                    members.add(new Member(name, bytes));
                }
            }
        } catch (IOException | IllegalArgumentException e) {
            throw new CannotRead("The zip is cut short, damaged, encrypted or packed in an unusual way: "
                    + Text.excerpt(String.valueOf(e.getMessage()), 80) + ".");
        }
        return Optional.of(members);
    }

    private static long checksumOf(byte[] bytes) {
        CRC32 checksum = new CRC32();
        checksum.update(bytes);
        return checksum.getValue();
    }

    /** A name that is not marked as UTF-8 has been read byte by byte. */
    private static String nameOf(ZipEntry entry) {
        String name = entry.getName();
        return Text.excerpt(name.chars().allMatch(c -> c <= 0xFF) ? Text.decode(name.getBytes(ISO_8859_1)) : name, 200);
    }
}
