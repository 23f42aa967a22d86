package games.referee.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import games.referee.api.core.json.Codecs;
import games.referee.api.core.json.RecordShape;
import games.referee.api.core.problem.Door;
import games.referee.gtp.Player;
import games.referee.gtp.Session;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** {@code referee reversi gtp}, which is a conversation and not a request, and so is no operation. */
final class GtpCommand {
    static final String NAME = "gtp";
    static final String SUMMARY = "Plays over the Go Text Protocol, for a board or a match runner";

    private static final RecordShape<Player> FLAGS = Codecs.STANDARD.shapeOf(Player.class);

    private GtpCommand() {}

    /** Returns the exit status. */
    static int run(List<String> words, String version, Terminal terminal) {
        if (words.stream().anyMatch(Arguments::asksForHelp)) {
            terminal.print(Help.ofGtp(FLAGS.fields()));
            return CommandLine.ANSWERED;
        }
        Session session = new Session(
                playerOf(words),
                terminal.searchLimits().maxBudgetMs(),
                version,
                remark -> terminal.warn("referee: " + remark + "\n"));
        Iterator<String> lines = new BufferedReader(new InputStreamReader(terminal.in(), UTF_8))
                .lines()
                .iterator();
        while (!session.isOver() && lines.hasNext()) {
            terminal.print(session.responseTo(lines.next()));
            terminal.flush();
        }
        return CommandLine.ANSWERED;
    }

    private static Player playerOf(List<String> words) {
        Map<String, String> options = Arguments.optionsOf(NAME, FLAGS.fields(), words);
        return UsageException.ifRefused(
                () -> FLAGS.bind(JsonNodeFactory.instance.objectNode(), options, Door.COMMAND_LINE));
    }
}
