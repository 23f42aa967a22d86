package games.referee.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import games.referee.api.core.json.Codecs;
import games.referee.api.core.json.RecordShape;
import games.referee.gtp.Player;
import games.referee.gtp.Session;
import java.util.List;

/** {@code referee reversi gtp}, which is a conversation and not a request, and so is no operation. */
final class GtpCommand {
    static final String NAME = "gtp";
    static final String SUMMARY = "Plays over the Go Text Protocol, for a board or a match runner";

    private static final String EXAMPLE = "printf 'play black f5\\ngenmove white\\n' | referee reversi gtp --level 5";
    private static final RecordShape<Player> FLAGS = Codecs.STANDARD.shapeOf(Player.class);

    private GtpCommand() {}

    /** Returns the exit status. */
    static int run(List<String> words, String version, Terminal terminal) {
        if (words.stream().anyMatch(Arguments::asksForHelp)) {
            terminal.print(Help.of("reversi " + NAME, SUMMARY, FLAGS.fields(), EXAMPLE));
            return CommandLine.ANSWERED;
        }
        Session session = new Session(
                Arguments.flagsAlone(NAME, FLAGS, words),
                terminal.searchLimits().maxBudgetMs(),
                version,
                remark -> terminal.warn("referee: " + remark + "\n"));
        InputLines lines = new InputLines(terminal.in());
        for (byte[] line; !session.isOver() && (line = lines.next()) != null; ) {
            terminal.print(session.responseTo(new String(line, UTF_8)));
            terminal.flush();
        }
        return CommandLine.ANSWERED;
    }
}
