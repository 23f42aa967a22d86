package games.referee.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EncodingTest {

    @ParameterizedTest
    @CsvSource({
        "windows-1250, Łucja Wąs",
        "windows-1251, Пётр",
        "windows-1252, O’Brien Šárka",
        "windows-1254, Işıl",
        "iso-8859-2, Łucja",
        "iso-8859-7, Νίκος",
        "shift_jis, 表ソ太郎",
        "gbk, 张伟",
        "big5, 陳大文",
        "euc-kr, 김민준"
    })
    void aCharsetHasToBeNamed(String charset, String name) {
        String text = "Black\r\n\rWhite\n" + name;
        byte[] bytes = text.getBytes(Charset.forName(charset));

        assertThatThrownBy(() -> Encoding.UTF_8.decode(bytes)).hasMessageStartingWith("Line 4 is not in UTF-8");
        assertThat(Encoding.named(charset).orElseThrow().decode(bytes)).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkOverrulesTheName(String charset) {
        byte[] bytes = "\uFEFFZoë \uFFFD".getBytes(Charset.forName(charset));

        assertThat(Text.strip(Encoding.named("gbk").orElseThrow().decode(bytes)))
                .isEqualTo("Zoë \uFFFD");
    }

    @Test
    void aNamedCharsetIsStrictToo() {
        assertThatThrownBy(() -> Encoding.named("Windows-1252").orElseThrow().decode(new byte[] {'a', (byte) 0x81}))
                .hasMessageStartingWith("Line 1 is not in windows-1252");
    }
}
