package games.referee.reversi.retro;

import games.referee.reversi.Board;
import games.referee.reversi.Game;
import games.referee.reversi.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One step back along a known game, as a beam would meet it.
 *
 * @param choices for the true position and then for each of its best rivals, the weights that it picks
 */
record Lesson(List<int[]> choices) {
    private static final int BEAM = 4;
    private static final int RIVALS = 12;

    /** Runs a narrow beam back along a game, and puts the true position back whenever the beam loses it. */
    static List<Lesson> along(Game game, Weights weights) {
        Undo undo = new Undo(weights, true);
        List<Lesson> lessons = new ArrayList<>();
        List<Position> beam = List.of(game.end());
        List<Game.Step> steps = game.steps();
        for (int move = steps.size() - 1; move > 0; move--) {
            Frontier frontier = new Frontier(RIVALS);
            for (Position each : beam) {
                undo.expand(
                        each.board().discsOf(each.due()),
                        each.board().discsOf(each.due().opponent()),
                        each.due(),
                        0,
                        frontier);
            }
            frontier.rank();
            Position truth =
                    new Position(steps.get(move - 1).board(), steps.get(move).color());
            Stream<Position> rivals = IntStream.range(0, frontier.size())
                    .mapToObj(rank -> new Position(
                            Board.of(frontier.color(rank), frontier.mover(rank), frontier.waiting(rank)),
                            frontier.color(rank)));
            List<Position> choices =
                    Stream.concat(Stream.of(truth), rivals).distinct().toList();
            lessons.add(new Lesson(choices.stream().map(Lesson::picks).toList()));
            beam = choices.subList(0, Math.min(BEAM, choices.size()));
        }
        return lessons;
    }

    private static int[] picks(Position position) {
        Board board = position.board();
        int discs = Long.bitCount(board.occupied());
        boolean needsPass = position.due() != board.dueByDiscCount();
        int[] picks = new int[Patterns.ALL.size() + (needsPass ? 1 : 0)];
        picks[picks.length - 1] = Weights.PASS_COSTS_START + discs;
        Scorer.pick(
                board.discsOf(position.due()),
                board.discsOf(position.due().opponent()),
                position.due(),
                Weights.phaseStart(discs),
                picks);
        return picks;
    }
}
