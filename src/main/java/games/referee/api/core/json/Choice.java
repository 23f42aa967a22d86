package games.referee.api.core.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** An enum, whose {@code ONLY_MOVER} is spelled {@code only-mover}. */
public record Choice(List<Enum<?>> constants, List<String> names) implements Shape {

    static Choice of(Class<?> type) {
        List<Enum<?>> constants = List.of((Enum<?>[]) type.getEnumConstants());
        return new Choice(constants, constants.stream().map(Choice::nameOf).toList());
    }

    public static String nameOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    @Override
    public String expectation() {
        return String.join(" or ", names);
    }

    @Override
    public @Nullable Enum<?> convert(JsonNode value, String path) {
        int index = value.isTextual() ? names.indexOf(value.textValue().toLowerCase(Locale.ROOT)) : -1;
        return index < 0 ? null : constants.get(index);
    }

    @Override
    public void write(Object value, JsonGenerator out) throws IOException {
        out.writeString(names.get(constants.indexOf(value)));
    }
}
