package games.referee.text;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** A charset that a file may be said to have. Nothing is detected. */
public final class Encoding {
    public static final String NAMES =
            "utf-8, windows-1250 to windows-1258, iso-8859-1 or another of that series, shift_jis, gbk, big5 or euc-kr";
    /** For a {@link Mismatch}, with the name of the field that takes an encoding. */
    public static final String ADVICE = "Or give its charset in %s, as in windows-1252.";

    public static final Encoding UTF_8 = new Encoding("UTF-8", StandardCharsets.UTF_8);

    private final String name;
    private final Charset charset;

    private Encoding(String name, Charset charset) {
        this.name = name;
        this.charset = charset;
    }

    /** The bytes are not in the charset. The message names the line, and says how to save the file. */
    public static final class Mismatch extends RuntimeException {
        private final long line;

        private Mismatch(long line, Encoding encoding) {
            super(
                    "Line " + line + " is not in " + encoding + ". Save the file as UTF-8 or as .xlsx.",
                    null,
                    false,
                    false);
            this.line = line;
        }

        public long line() {
            return line;
        }

        public String detail() {
            return requireNonNull(getMessage());
        }
    }

    public static Optional<Encoding> named(String name) {
        return Optional.ofNullable(
                Others.BY_NAME.get(name.toLowerCase(Locale.ROOT).replace("shift-", "shift_")));
    }

    /** A byte-order mark overrules the charset. Throws a {@link Mismatch} for any byte that does not fit. */
    public String decode(byte[] bytes) {
        Encoding marked = orAsMarked(bytes);
        String text = new String(bytes, marked.charset);
        // That is much the quickest way, and shows by this character that it may have replaced something.
        if (text.indexOf('\uFFFD') >= 0) {
            ByteBuffer in = ByteBuffer.wrap(bytes);
            try {
                marked.charset.newDecoder().decode(in);
            } catch (CharacterCodingException e) {
                long line = (new String(bytes, 0, in.position(), marked.charset) + ".")
                        .lines()
                        .count();
                throw new Mismatch(line, marked);
            }
        }
        return text;
    }

    /** As {@link Splice#applyAll}, on the bytes of a text. The rest is copied, since a charset may spell a character in two ways. */
    public byte[] splice(List<Splice> splices, byte[] bytes) {
        Charset marked = orAsMarked(bytes).charset;
        String text = new String(bytes, marked);
        ByteArrayOutputStream spliced = new ByteArrayOutputStream();
        int index = 0;
        int offset = 0;
        for (Splice splice : splices) {
            int kept = text.substring(index, splice.from()).getBytes(marked).length;
            spliced.write(bytes, offset, kept);
            spliced.writeBytes(splice.text().getBytes(marked));
            offset += kept + text.substring(splice.from(), splice.to()).getBytes(marked).length;
            index = splice.to();
        }
        spliced.write(bytes, offset, bytes.length - offset);
        return spliced.toByteArray();
    }

    /** So many bytes at most, with a mark for any that do not fit: enough to tell what kind of file it is. */
    public static String glimpse(byte[] bytes, int length) {
        return new String(bytes, 0, Math.min(length, bytes.length), UTF_8.orAsMarked(bytes).charset);
    }

    private Encoding orAsMarked(byte[] bytes) {
        try (BOMInputStream in = BOMInputStream.builder()
                .setByteArray(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            String marked = in.getBOMCharsetName();
            return marked == null ? this : new Encoding(marked, Charset.forName(marked));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String toString() {
        return name;
    }

    /** Apart, so that the JVM loads these charsets only when one is asked for. A native image holds them. */
    private static final class Others {
        /** Files that are said to be in these have Windows's additions to them. */
        private static final Map<String, String> AS_WINDOWS_HAS_IT =
                Map.of("shift_jis", "windows-31j", "big5", "x-windows-950", "euc-kr", "x-windows-949");

        static final Map<String, Encoding> BY_NAME = Stream.of(
                        Stream.of("utf-8", "shift_jis", "gbk", "big5", "euc-kr"),
                        IntStream.rangeClosed(1250, 1258).mapToObj(number -> "windows-" + number),
                        IntStream.rangeClosed(1, 16)
                                .mapToObj(part -> "iso-8859-" + part)
                                .filter(Charset::isSupported))
                .flatMap(names -> names)
                .collect(Collectors.toUnmodifiableMap(
                        name -> name,
                        name -> new Encoding(name, Charset.forName(AS_WINDOWS_HAS_IT.getOrDefault(name, name)))));
    }
}
