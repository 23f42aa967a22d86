package games.referee.api.core.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A list, which in a query or a flag is separated by commas, or is JSON if its items are objects. */
public record ListOf(Shape item) implements Shape {

    @Override
    public String expectation() {
        return "an array, each item " + item.expectation();
    }

    @Override
    public @Nullable List<Object> convert(JsonNode value, String path) {
        if (!value.isArray()) {
            return null;
        }
        return IntStream.range(0, value.size())
                .mapToObj(index -> item.bind(value.get(index), path + "[" + index + "]"))
                .toList();
    }

    @Override
    public void write(Object value, JsonGenerator out) throws IOException {
        out.writeStartArray();
        for (Object each : (List<?>) value) {
            item.write(each, out);
        }
        out.writeEndArray();
    }

    @Override
    public JsonNode fromText(String text) {
        if (item instanceof RecordShape<?>) {
            return text.startsWith("[") ? Json.parse(text) : TextNode.valueOf(text);
        }
        return JsonNodeFactory.instance
                .arrayNode()
                .addAll(Stream.of(text.split(",", -1)).map(item::fromText).toList());
    }
}
