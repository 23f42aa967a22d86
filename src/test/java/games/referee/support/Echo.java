package games.referee.support;

import games.referee.api.core.Operation;
import games.referee.api.core.OperationList;
import games.referee.api.core.Route;
import games.referee.api.core.field.CommandLineOnly;
import games.referee.api.core.field.Doc;
import games.referee.api.core.field.Input;
import games.referee.api.core.json.Codecs;
import org.jspecify.annotations.Nullable;

/** A function that is no game, with a field that only the command line offers. */
public final class Echo {
    public enum Script {
        LATIN,
        KANA
    }

    public record EchoRequest(
            @Doc("What to say") @Input String word,

            @Doc("How it is written") @CommandLineOnly @Nullable
            Script from) {}

    public record EchoAnswer(String word, @Nullable Script script) {}

    public static final OperationList FUNCTION = OperationList.of(
            "test",
            "For tests",
            Codecs.STANDARD,
            Operation.of(
                            "echo",
                            EchoRequest.class,
                            EchoAnswer.class,
                            asked -> new EchoAnswer(asked.word(), asked.from()))
                    .example("{'word': 'go'}")
                    .with(Operation.Trait.GET));

    public static final Route ROUTE = FUNCTION.routes().get(0);

    private Echo() {}
}
