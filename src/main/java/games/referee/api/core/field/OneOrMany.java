package games.referee.api.core.field;

import java.util.List;
import java.util.function.Function;

/** A field that comes as one string or as an array of strings. */
public sealed interface OneOrMany {

    record One(String text) implements OneOrMany {}

    record Many(List<String> texts) implements OneOrMany {}

    default <T> T read(Function<String, T> ifOne, Function<List<String>, T> ifMany) {
        return this instanceof One one ? ifOne.apply(one.text()) : ifMany.apply(((Many) this).texts());
    }
}
