package games.referee.api.core.field;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A request that needs all the fields of one group, and may have none of the other. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Either {
    String[] these();

    String[] orThese();

    /**
     * The detail if neither group is whole. In it, {@code {field}} stands for the first missing field, {@code {body}} for
     * what the door calls a body, and any other name in braces for that field.
     */
    String ifMissing();
}
