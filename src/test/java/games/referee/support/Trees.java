package games.referee.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.util.Collections;

/** JSON as tests read it, with no help from the product. */
public final class Trees {

    private static final ObjectMapper STRICT = JsonMapper.builder()
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();
    private static final ObjectMapper RELAXED = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
            .build();

    private Trees() {}

    public static JsonNode parse(String json) {
        return read(STRICT, json);
    }

    /** Reads JSON as it is easiest to write inside Java: {@code {player1: 'rock'}}. */
    public static JsonNode literal(String relaxed) {
        return read(RELAXED, relaxed);
    }

    /** The text of an array that holds one item so many times. */
    public static String array(String item, int count) {
        return "[" + String.join(",", Collections.nCopies(count, item)) + "]";
    }

    /** Asserts that every expected field is there with that value. An expected {@code ~text} is any string holding it. */
    public static void assertHolds(JsonNode actual, JsonNode expected, String path) {
        if (expected.isObject()) {
            expected.properties()
                    .forEach(field ->
                            assertHolds(actual.path(field.getKey()), field.getValue(), path + "." + field.getKey()));
        } else if (expected.isArray()) {
            assertThat(actual.isArray() ? actual.size() : -1)
                    .as("length of %s", path)
                    .isEqualTo(expected.size());
            for (int index = 0; index < expected.size(); index++) {
                assertHolds(actual.get(index), expected.get(index), path + "[" + index + "]");
            }
        } else if (expected.asText().startsWith("~")) {
            assertThat(actual.textValue()).as(path).contains(expected.asText().substring(1));
        } else {
            assertThat((Object) actual).as(path).isEqualTo(expected);
        }
    }

    private static JsonNode read(ObjectMapper mapper, String json) {
        try {
            return mapper.readTree(json);
        } catch (JsonProcessingException e) {
            throw new AssertionError("Not JSON: " + json.substring(0, Math.min(300, json.length())), e);
        }
    }
}
