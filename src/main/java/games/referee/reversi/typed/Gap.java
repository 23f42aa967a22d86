package games.referee.reversi.typed;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * The lines of facts between two games, and whose each is. A line is that of the game which it touches, with no break
 * between them. If it touches both or neither, it stands on the side where the file's {@link Layout} has it. A label that
 * a game already has starts another game, or a pairing without moves.
 */
final class Gap {
    enum Owner {
        PREVIOUS,
        NEXT,
        /** It is a title, or belongs to a pairing without moves. */
        NOBODY,
        UNKNOWN
    }

    /** A game on one side of the gap, with the labels that it has so far. */
    record Neighbour(Line.Kind kind, Set<Role> roles) {
        static final Neighbour NONE = new Neighbour(Line.Kind.ROW, Set.of());
    }

    /** A line of facts, and how many breaks stand between the previous game and it. */
    record Note(Line.Facts facts, int paragraph) {}

    private final List<Note> notes = new ArrayList<>();
    private final BitSet paragraphsWithNames = new BitSet();
    private final Neighbour previous;
    private final Neighbour next;
    private final Layout layout;
    private int lastParagraph;

    /** The notes before the first are the previous game's, those up to the second may be, and from the third on they are the next's. */
    private int endOfPrevious;

    private int endOfUnknown;
    private int startOfNext;

    Gap(List<Line> lines, Neighbour previous, Neighbour next, Layout layout) {
        this.previous = previous;
        this.next = next;
        this.layout = layout;
        for (Line line : lines) {
            if (line instanceof Line.Facts facts) {
                notes.add(new Note(facts, lastParagraph));
                paragraphsWithNames.set(lastParagraph, paragraphsWithNames.get(lastParagraph) || facts.namesPlayers());
            }
            lastParagraph += line instanceof Line.Break ? 1 : 0;
        }
        goDownFromPrevious();
        goUpFromNext();
    }

    List<Note> notesOf(Owner owner) {
        return switch (owner) {
            case PREVIOUS -> notes.subList(0, endOfPrevious);
            case UNKNOWN -> notes.subList(endOfPrevious, endOfUnknown);
            case NOBODY -> notes.subList(endOfUnknown, startOfNext);
            case NEXT -> notes.subList(startOfNext, notes.size());
        };
    }

    boolean touchesPrevious(Note note) {
        return note.paragraph() == 0 && previous.kind().takes(note.facts());
    }

    boolean touchesNext(Note note) {
        return note.paragraph() == lastParagraph && next.kind().takes(note.facts());
    }

    /** Whether it is in a paragraph with names that touches no game, as a pairing without moves is. */
    boolean standsApart(Note note) {
        return !touchesPrevious(note) && !touchesNext(note) && paragraphsWithNames.get(note.paragraph());
    }

    /** Whether it is a result just under a game, which neither a game nor a pairing has a place for. */
    boolean isStrayResult(Note note) {
        return note.facts().isResult()
                && touchesPrevious(note)
                && notesOf(Owner.NOBODY).stream()
                        .noneMatch(other -> other.facts().namesPlayers());
    }

    /** Whether the next game would get the last of several pairings in one paragraph. */
    boolean endsAListOfPairings() {
        return startOfNext > endOfUnknown
                && startOfNext < notes.size()
                && notes.get(startOfNext - 1).facts().namesPlayers()
                && notes.get(startOfNext - 1).paragraph()
                        == notes.get(startOfNext).paragraph();
    }

    private void goDownFromPrevious() {
        Set<Role> has = withoutResults(previous.roles());
        for (Note note : notes) {
            Owner side = sideOf(note);
            if (side == Owner.NEXT
                    || side == Owner.NOBODY
                    || !Collections.disjoint(has, note.facts().roles())
                    || (!Collections.disjoint(has, Role.RESULTS) && headsTheNext(note))) {
                break;
            }
            // A game may state its result twice, unless the second may be the next game's.
            Set<Role> roles = note.facts().roles();
            has.addAll(nextMayHaveAResultAt(note) ? roles : withoutResults(roles));
            endOfUnknown++;
            endOfPrevious = side == Owner.PREVIOUS ? endOfUnknown : endOfPrevious;
        }
    }

    private void goUpFromNext() {
        Set<Role> has = withoutResults(next.roles());
        startOfNext = notes.size();
        while (startOfNext > endOfUnknown && mayBeNexts(notes.get(startOfNext - 1), has)) {
            has.addAll(withoutResults(notes.get(--startOfNext).facts().roles()));
        }
        boolean underAPairing =
                notesOf(Owner.NOBODY).stream().anyMatch(note -> note.facts().namesPlayers());
        while (startOfNext < notes.size()
                && (standsBelow(notes.get(startOfNext)) || (underAPairing && !endsAPairing(startOfNext)))) {
            startOfNext++;
        }
    }

    private boolean mayBeNexts(Note note, Set<Role> has) {
        Line.Facts facts = note.facts();
        boolean othersSide = sideOf(note) == Owner.NOBODY || (standsBelow(note) && !facts.isResult());
        return next.kind().takes(facts) && !othersSide && Collections.disjoint(has, facts.roles());
    }

    private boolean standsBelow(Note note) {
        return sideOf(note) == Owner.PREVIOUS
                && !layout.hasAbove(note.facts())
                && !(note.facts().isResult() && nextMayHaveAResultAt(note));
    }

    /** Whether it is the last result here, and of a kind that stands above the games. */
    private boolean headsTheNext(Note note) {
        return note.facts().isResult()
                && layout.hasAbove(note.facts())
                && notes.subList(endOfUnknown + 1, notes.size()).stream()
                        .noneMatch(later -> later.facts().isResult());
    }

    private boolean nextMayHaveAResultAt(Note note) {
        return touchesNext(note) && !Collections.disjoint(layout.above(), Role.RESULTS);
    }

    /** What follows the names of a pairing without moves is that pairing's, up to a break or a label that games start with. */
    private boolean endsAPairing(int index) {
        Note note = notes.get(index);
        boolean afterABreak = touchesNext(note) && notes.get(index - 1).paragraph() < lastParagraph;
        boolean breakToCome = !layout.loose() && !touchesNext(note) && touchesNext(notes.get(notes.size() - 1));
        if (note.facts().namesPlayers() || afterABreak || breakToCome) {
            return note.facts().namesPlayers() || afterABreak;
        }

        boolean headsItsNames =
                next.roles().contains(Role.BLACK) && note.facts().isResult() && !layout.hasBelow(note.facts());
        Set<Role> roles = note.facts().roles();
        return headsItsNames
                || !Collections.disjoint(notes.get(endOfUnknown).facts().roles(), roles)
                || !Collections.disjoint(layout.leading(), roles);
    }

    private Owner sideOf(Note note) {
        Line.Facts facts = note.facts();
        boolean up = previous.kind().takes(facts);
        boolean down = next.kind().takes(facts);
        boolean above = layout.hasAbove(facts);
        boolean below = layout.hasBelow(facts) && (previous.kind().isTyped() || !above);
        // Labels touch the wrong game where a blank line follows each, and in a pairing just under a record.
        boolean misleads = above
                ? layout.loose() && !below
                : below && note.paragraph() == 0 && previous.kind() == Line.Kind.RECORD;
        if (touchesPrevious(note) != touchesNext(note) && !misleads) {
            return touchesPrevious(note) ? Owner.PREVIOUS : Owner.NEXT;
        } else if (standsApart(note) && !layout.loose()) {
            return Owner.NOBODY;
        } else if (up && down && !above && !below) {
            return Owner.UNKNOWN;
        }
        return up && (below || !above) ? Owner.PREVIOUS : down && (above || !below) ? Owner.NEXT : Owner.NOBODY;
    }

    private static Set<Role> withoutResults(Set<Role> roles) {
        Set<Role> rest = EnumSet.noneOf(Role.class);
        rest.addAll(roles);
        rest.removeAll(Role.RESULTS);
        return rest;
    }
}
