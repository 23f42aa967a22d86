package games.referee.reversi.format;

import static java.util.Objects.requireNonNullElse;

import games.referee.reversi.reading.UnreadableException;
import games.referee.text.Text;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** A zip of record files, as the federation ships WTHOR, or the parts of a workbook. */
public final class Zip {
    public static final int MAX_MEMBERS = 10_000;

    private static final Set<String> IN_DOCUMENTS = Set.of("xl/workbook.bin", "word/document.xml", "content.xml");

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
    public static Optional<List<Member>> unpack(byte[] file, int maxBytes) {
        List<Member> members = new ArrayList<>();
        int left = maxBytes;
        int count = 0;
        try (ZipFile zip = ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(file))
                .get()) {
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                String name = Text.excerpt(entry.getName(), 200);
                byte[] bytes = bytesOf(entry, name, zip, left + 1);
                left -= bytes.length;
                if (IN_DOCUMENTS.contains(name)) {
                    throw new UnreadableException(
                            "This is a spreadsheet or a document in its program's own format; save it as .xlsx, as CSV or as text.");
                } else if (left < 0 || ++count > MAX_MEMBERS) {
                    return Optional.empty();
                } else if (checksumOf(bytes) != entry.getCrc()) {
                    throw new ZipException(name + " fails its checksum");
                } else if (!entry.isDirectory()) {
                    members.add(new Member(name, bytes));
                }
            }
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
            Throwable cause = requireNonNullElse(e.getCause(), e);
            throw new UnreadableException("The zip is cut short, damaged, encrypted or packed in an unusual way: "
                    + Text.excerpt(String.valueOf(cause.getMessage()), 80) + ".");
        }
        return Optional.of(members);
    }

    /** The size that a zip states is not trusted. */
    private static byte[] bytesOf(ZipArchiveEntry entry, String name, ZipFile zip, int most) throws IOException {
        if (entry.getMethod() != ZipEntry.STORED && entry.getMethod() != ZipEntry.DEFLATED) {
            throw new ZipException(name + " is not deflated");
        }
        try (InputStream in = zip.getInputStream(entry)) {
            return in.readNBytes(most);
        }
    }

    private static long checksumOf(byte[] bytes) {
        CRC32 checksum = new CRC32();
        checksum.update(bytes);
        return checksum.getValue();
    }
}
