package games.referee.reversi.picture;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/** A canvas as a PNG file: true colour, unfiltered. */
final class Png {
    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    private static final byte BITS_A_CHANNEL = 8;
    private static final byte TRUE_COLOR = 2;
    private static final int NO_FILTER = 0;

    /** For speed: a board is flat colour, and small at any level. */
    private static final int COMPRESSION = 3;

    private Png() {}

    static byte[] of(Canvas canvas) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(SIGNATURE);
        writeChunk(
                file,
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(canvas.size())
                        .putInt(canvas.size())
                        .put(BITS_A_CHANNEL)
                        .put(TRUE_COLOR)
                        .array());
        writeChunk(file, "IDAT", compressed(canvas));
        writeChunk(file, "IEND", new byte[0]);
        return file.toByteArray();
    }

    private static byte[] compressed(Canvas canvas) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(COMPRESSION);
        int rowBytes = 3 * canvas.size();
        try (OutputStream rows = new BufferedOutputStream(new DeflaterOutputStream(bytes, deflater, 8192), 1 << 16)) {
            for (int row = 0; row < canvas.size(); row++) {
                rows.write(NO_FILTER);
                rows.write(canvas.pixels(), row * rowBytes, rowBytes);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            deflater.end();
        }
        return bytes.toByteArray();
    }

    private static void writeChunk(ByteArrayOutputStream file, String type, byte[] data) {
        byte[] chunk = ByteBuffer.allocate(8 + data.length)
                .putInt(data.length)
                .put(type.getBytes(US_ASCII))
                .put(data)
                .array();
        CRC32 checksum = new CRC32();
        checksum.update(chunk, 4, chunk.length - 4);
        file.writeBytes(chunk);
        file.writeBytes(ByteBuffer.allocate(4).putInt((int) checksum.getValue()).array());
    }
}
