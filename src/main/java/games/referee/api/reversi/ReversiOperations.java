package games.referee.api.reversi;

import games.referee.api.core.Operation;
import games.referee.api.core.OperationList;
import games.referee.api.core.json.Codecs;
import games.referee.api.core.json.Scalar;
import games.referee.reversi.Square;
import games.referee.reversi.notation.NoGames;
import games.referee.reversi.table.Columns;
import games.referee.text.Encoding;
import java.util.List;

/** The operations of the {@code reversi} function. */
public final class ReversiOperations {
    public static final OperationList ALL = OperationList.of(
            "reversi",
            "Reversi (Othello): boards, games and files of games",
            Codecs.STANDARD
                    .with(Square.class, Scalar.spelled("a square from a1 to h8", Square::named))
                    .with(Encoding.class, Scalar.spelled(Encoding.NAMES, Encoding::named))
                    .with(Acceptance.class, Scalar.spelled(Acceptance.FORM, Acceptance::parse))
                    .with(Columns.class, Scalar.spelled(Columns.FORM, Columns::parse)),
            Operation.of("turn", TurnRequest.class, PositionAnswer.class, TurnRequest::answer)
                    .says("Whose turn it is on a board")
                    .example("{'board': '......../......../......../..bbb.../...bw.../......../......../........'}")
                    .solvesPuzzle(
                            "oda ........ ........ ........ ...wb... ...bw... ........ ........ ........",
                            PositionAnswer::nextOrGameOver)
                    .splits(new FileOfMany<>(Contents.Input.BOARD))
                    .claims(Lookalikes::opensOne, NoGames.WANTED),
            Operation.of("replay", ReplayRequest.class, ReplayAnswer.class, ReplayRequest::answer)
                    .says("Plays one game by the rules")
                    .example("{'moves': 'f5d6c3'}")
                    .splits(new FileOfMany<>(Contents.Input.GAME))
                    .takesText("moves", "f5d6c3")
                    .claims(Lookalikes::opensOne, NoGames.WANTED),
            Operation.ofLong("audit", AuditRequest.class, AuditAnswer.class, AuditRequest::answer)
                    .says("Checks every game in a file")
                    .example("{'text': 'e6f4e3f6g5d6e7f5c5 40-24\\nf5d6a1\\nf5f6'}")
                    .takesFile("base64", "f5d6c3\nf5d6a1\n")
                    .claims(Lookalikes::opensOne, NoGames.WANTED)
                    .with(Operation.Trait.REPORT),
            Operation.ofLong("standings", StandingsRequest.class, StandingsAnswer.class, StandingsRequest::answer)
                    .says("Ranks the players of a tournament")
                    .example("{'text': 'Ann 40-24 Bo', 'brightwell': 6}")
                    .takesFile("base64", "Ann 40-24 Bo\nCy 32-32 Ann\n")
                    .claims(Lookalikes::opensOne, NoGames.WANTED)
                    .joins(new PrintedStandings()),
            Operation.ofLong(
                            "reconstruct",
                            ReconstructRequest.class,
                            ReconstructAnswer.class,
                            ReconstructRequest::answer)
                    .says("Finds a game that reaches a board, or proves that none does")
                    .example(
                            "{'board': '......../......../.......w/...wwww./...www.b/..bbbbbb/.....w.b/....bbb.', 'toMove': 'white'}")
                    .takesText("board", "........ ....w... ..wwww.. ..wbww.. ..bbbwb. .b.bb.w. ........ ........")
                    .splits(new FileOfMany<>(Contents.Input.BOARD))
                    .claims(Lookalikes::opensOne, NoGames.WANTED)
                    .with(Operation.Trait.SEARCH),
            Operation.ofLong("evaluate", EvaluateRequest.class, EvaluateAnswer.class, EvaluateRequest::answer)
                    .says("Who wins from here, and with which move")
                    .example("{'moves': 'f5d6c3', 'level': 5}")
                    .splits(new FileOfMany<>(Contents.Input.GAME))
                    .takesText("moves", "f5d6c3")
                    .claims(Lookalikes::opensOne, NoGames.WANTED)
                    .with(Operation.Trait.SEARCH),
            Operation.ofLong("review", ReviewRequest.class, ReviewAnswer.class, ReviewRequest::answer)
                    .says("What each move of a game gave away, and which decided it")
                    .example("{'moves': 'e6f4e3f6g5d6e7f5c5', 'level': 8}")
                    .splits(new FileOfMany<>(Contents.Input.GAME))
                    .sumsUpIn(ReviewSummary::new)
                    .with(Operation.Trait.WRITES)
                    .takesText("moves", "e6f4e3f6g5d6e7f5c5")
                    .claims(Lookalikes::opensOne, NoGames.WANTED)
                    .with(Operation.Trait.SEARCH),
            Operation.ofLong("repair", RepairRequest.class, RepairAnswer.class, RepairRequest::answer)
                    .says("Suggests what was played where a record is damaged")
                    .example("{'moves': 'e6f4e3f6g5d8e7f5c5', 'result': '64-0'}")
                    .splits(new FileOfMany<>(Contents.Input.GAME))
                    .with(Operation.Trait.WRITES)
                    .rewrites(Mending::new)
                    .takesText("moves", "e6f4e3f6g5??e7f5c5 64-0")
                    .claims(Lookalikes::opensOne, NoGames.WANTED)
                    .with(Operation.Trait.SEARCH),
            Operation.ofLong("convert", ConvertRequest.class, ConvertAnswer.class, ConvertRequest::answer)
                    .says("Writes a file of games in another format")
                    .example("{'text': 'e6f4e3f6g5d6e7f5c5 64-0', 'to': 'pgn'}")
                    .takesFile("base64", "e6f4e3f6g5d6e7f5c5 64-0")
                    .claims(Lookalikes::opensOne, NoGames.WANTED)
                    .givesFile(
                            List.of("text/plain", "text/csv", "application/octet-stream"),
                            (asked, answer) -> answer.asAFile()),
            Operation.of("picture", PictureRequest.class, PictureAnswer.class, PictureRequest::answer)
                    .says("Draws a board or a game")
                    .example("{'moves': 'f5d6c3', 'format': 'svg'}")
                    .takesText("moves", "f5d6c3")
                    .claims(Lookalikes::opensOne, NoGames.WANTED)
                    .givesFile(List.of("image/png", "image/svg+xml"), PictureRequest::fileOf)
                    .with(Operation.Trait.GET)
                    .with(Operation.Trait.LONG));

    private ReversiOperations() {}
}
