package games.referee.reversi.typed;

import games.referee.reversi.reading.Syntax;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * On which side of its games a file has each label. Its first and last games show that, since each has only one
 * neighbour.
 *
 * @param leading the roles that stand above the names
 * @param loose whether blank lines part the labels from their own moves
 */
record Layout(Set<Role> above, Set<Role> below, Set<Role> leading, boolean loose) {
    static final Layout UNKNOWN = new Layout(Set.of(), Set.of(), Set.of(), true);

    /** Room for a last game and all that follows it. */
    private static final int TAIL_LENGTH = 16 * 1024;

    /** The lines around the last typed game: its own paragraph above it, and all below it. */
    private record Tail(Set<Role> own, List<Line> below) {}

    /** The head is what stands above the first typed game. */
    static Layout of(List<Line> head, Gap.Neighbour first, String text, @Nullable Syntax from) {
        Tail tail = tailOf(text, from);
        Set<Role> touchingTheLast = rolesIn(tail.below().stream().takeWhile(line -> !(line instanceof Line.Break)));
        touchingTheLast.addAll(tail.own());

        Gap top = new Gap(head, Gap.Neighbour.NONE, first, UNKNOWN);
        List<Gap.Note> notes = top.notesOf(Gap.Owner.NEXT);
        Set<Role> apart =
                rolesIn(notes.stream().filter(note -> !top.touchesNext(note)).map(Gap.Note::facts));
        // What stands apart is not the first game's, if the last game has the like close by.
        boolean keepsApart = Collections.disjoint(apart, touchingTheLast) && !top.endsAListOfPairings();
        List<Line.Facts> own = notes.stream()
                .filter(note -> keepsApart || top.touchesNext(note))
                .map(Gap.Note::facts)
                .toList();
        Set<Role> above = rolesIn(own.stream());
        boolean loose = keepsApart && apart.stream().anyMatch(role -> role.isName() || role.isResult());

        boolean bare = above.isEmpty() && first.roles().isEmpty() && touchingTheLast.isEmpty();
        Set<Role> has = rolesIn(own.stream());
        has.addAll(first.roles());
        has.addAll(tail.own());
        Gap bottom = new Gap(
                tail.below(),
                new Gap.Neighbour(Line.Kind.WORDS, has),
                Gap.Neighbour.NONE,
                new Layout(Set.of(), Set.of(), Set.of(), loose || bare));
        Set<Role> below = rolesIn(bottom.notesOf(Gap.Owner.PREVIOUS).stream().map(Gap.Note::facts));
        return new Layout(
                above,
                below,
                rolesIn(own.stream().takeWhile(facts -> !facts.namesPlayers())),
                loose || (bare && !below.isEmpty()));
    }

    boolean hasAbove(Line.Facts facts) {
        return has(above, below, facts);
    }

    boolean hasBelow(Line.Facts facts) {
        return has(below, above, facts);
    }

    /** A kind of result that neither end has stands where the other kinds do. */
    private static boolean has(Set<Role> side, Set<Role> otherSide, Line.Facts facts) {
        Set<Role> roles = facts.roles();
        return !Collections.disjoint(side, roles)
                || (facts.isResult()
                        && !Collections.disjoint(side, Role.RESULTS)
                        && Collections.disjoint(otherSide, roles));
    }

    private static Tail tailOf(String text, @Nullable Syntax from) {
        List<Line> lines = new ArrayList<>();
        Lines.read(text.substring(Math.max(0, text.length() - TAIL_LENGTH)), from, lines::add);
        Tail tail = new Tail(Set.of(), List.of());
        // Only a break shows where the last game's paragraph starts.
        Set<Role> paragraph = null;
        boolean underMoves = false;
        for (int index = 0; index < lines.size(); index++) {
            Line line = lines.get(index);
            if (line instanceof Line.Moves moves && moves.kind().isTyped() && moves.kind() != Line.Kind.DOUBTFUL) {
                Set<Role> own = Line.rolesOf(moves.labels());
                own.addAll(paragraph == null ? Set.of() : paragraph);
                tail = new Tail(own, lines.subList(index + 1, lines.size()));
                underMoves = true;
            } else if (line instanceof Line.Break) {
                paragraph = EnumSet.noneOf(Role.class);
                underMoves = false;
            } else if (line instanceof Line.Facts facts && paragraph != null) {
                paragraph.addAll(facts.roles());
                paragraph = underMoves ? null : paragraph;
            }
        }
        return new Tail(
                tail.own(),
                tail.below().stream()
                        .takeWhile(line -> !(line instanceof Line.Moves))
                        .toList());
    }

    private static Set<Role> rolesIn(Stream<? extends Line> lines) {
        return Line.rolesOf(lines.flatMap(
                        line -> line instanceof Line.Facts facts ? facts.labels().stream() : Stream.empty())
                .toList());
    }
}
