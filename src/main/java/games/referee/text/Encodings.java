package games.referee.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;

/** Bytes as text, in the encodings that game files have. */
final class Encodings {
    private Encodings() {}

    static String decode(byte[] bytes) {
        int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
        if (mark == 0xFEFF || mark == 0xFFFE) {
            return new String(bytes, 2, bytes.length - 2, mark == 0xFEFF ? UTF_16BE : UTF_16LE);
        }
        String utf8 = new String(bytes, UTF_8);
        return utf8.indexOf('\uFFFD') < 0 ? utf8 : Legacy.decode(bytes);
    }

    /** Apart, so that the JVM loads these charsets only when it meets them. A native image holds them. */
    private static final class Legacy {
        private static final Charset SHIFT_JIS = Charset.forName("windows-31j");
        private static final String WINDOWS_1252 = upperHalfOf(Charset.forName("windows-1252"));

        static String decode(byte[] bytes) {
            if (looksJapanese(bytes)) {
                String japanese = new String(bytes, SHIFT_JIS);
                if (japanese.indexOf('\uFFFD') < 0) {
                    return japanese;
                }
            }
            // A file may have been added to in both encodings, so what is valid UTF-8 stays so.
            ByteBuffer in = ByteBuffer.wrap(bytes);
            CharBuffer out = CharBuffer.allocate(bytes.length);
            CharsetDecoder utf8 = UTF_8.newDecoder();
            while (utf8.decode(in, out, true).isError()) {
                out.put(WINDOWS_1252.charAt(in.get() & 0x7F));
            }
            return out.flip().toString();
        }

        /** Accented letters are often valid Shift-JIS too, but they stand inside words of plain letters. */
        private static boolean looksJapanese(byte[] bytes) {
            int votes = 0;
            for (int at = 0; at < bytes.length; at++) {
                int start = at;
                int kana = 0;
                int kanji = 0;
                while (at < bytes.length && bytes[at] < 0) {
                    int lead = bytes[at] & 0xFF;
                    kana += lead >= 0x81 && lead <= 0x83 ? 1 : 0;
                    kanji += lead >= 0x88 && lead <= 0x9F ? 1 : 0;
                    at += lead >= 0xA0 && lead <= 0xDF ? 1 : 2;
                }
                if (at > start) {
                    boolean inAWord = isLetter(bytes, start - 1) || isLetter(bytes, at);
                    votes += kana > 0 || kanji > (inAWord ? 1 : 0) ? 1 : -1;
                }
            }
            return votes > 0;
        }

        private static boolean isLetter(byte[] bytes, int at) {
            return at >= 0 && at < bytes.length && bytes[at] > 0 && Character.isLetter(bytes[at]);
        }

        private static String upperHalfOf(Charset charset) {
            byte[] bytes = new byte[128];
            for (int at = 0; at < bytes.length; at++) {
                bytes[at] = (byte) (128 + at);
            }
            return new String(bytes, charset);
        }
    }
}
