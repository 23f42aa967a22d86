import games.referee.reversi.*;
import games.referee.reversi.notation.*;
import games.referee.reversi.retro.*;
import games.referee.rpsls.*;
import java.util.List;

/** A program written against the first release. It is never brought up to date. */
public class FirstRelease {
    public static void main(String[] arguments) {
        GestureWord word = GestureWord.read("steen").orElseThrow();
        Round round = new Round(word.gesture(), Gesture.SPOCK);
        System.out.println(round.rule().orElseThrow().sentenceIn(Language.spokenIn(List.of(word))));
        System.out.println(Match.to(1).after(round.outcome()).winner().orElseThrow());

        Game game = Format.readOne(Text.strip(" f5d6c3 ")).replay();
        Board board = game.end().board();
        System.out.println(board.discCount() + " " + board.colorOn(Square.named("c3").orElseThrow()));
        System.out.println(Turn.on(Diagram.read(Diagram.rows(board)).board(), null).basis());
        Format format = Format.readAll("f5\nf5a1\n", entry -> {
            try {
                System.out.println(entry.line() + " " + entry.toRecord().replay().transcript());
            } catch (IllegalMoveException illegal) {
                System.out.println(entry.line() + " " + illegal.move());
            }
        });
        System.out.println(format);

        Deadline deadline = Deadline.inMillis(60_000).orEarlier(Deadline.inMillis(90_000));
        Verdict verdict = Reconstruction.of(board, Color.WHITE, true, deadline).verdict();
        System.out.println(((Verdict.Reachable) verdict).game().end().equals(game.end()));
    }
}
