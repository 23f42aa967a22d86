package games.referee.reversi.writing;

import static java.util.stream.Collectors.joining;

import games.referee.reversi.Score;
import games.referee.reversi.record.Format;
import games.referee.reversi.record.ImposedOpening;
import games.referee.reversi.record.Place;
import games.referee.reversi.record.Place.Span;
import games.referee.reversi.record.Places;
import games.referee.reversi.record.Places.Part;
import games.referee.reversi.record.WrittenGame;
import games.referee.reversi.record.WrittenGame.OtherTag;
import games.referee.text.Splice;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A correction to one game of the user's own text, with a note of what stood there. It does what it can with the places
 * that the game has, so the caller has to check that the text then reads as it should.
 */
public final class Patch {
    /** Moves with nothing but their numbers or brackets, of which the squares say all. */
    private static final Pattern BARE_MOVES = Pattern.compile("(?i)(?:[a-h][1-8]|[\\s\\d.;\\[\\]BW-]|pa)*+");

    private static final Pattern LINE_END = Pattern.compile("\\r\\n?|\\n");

    private final String text;
    private final Format format;
    private final Correction correction;
    private final Places places;
    private final @Nullable Span moves;
    private final List<Splice> splices = new ArrayList<>();

    private Patch(String text, Format format, Correction correction) {
        this.text = text;
        this.format = format;
        this.correction = correction;
        this.places = correction.before().places();
        this.moves = places.moves().isEmpty() ? null : (Span) places.moves().get(0);
    }

    /** The format is that of the game. */
    public static List<Splice> of(String text, Format format, Correction correction) {
        Places places = correction.before().places();
        List<Place> all = Stream.concat(
                        places.moves().stream(), places.results().stream().map(Places.OfResult::place))
                .toList();
        if (all.isEmpty()) {
            return List.of();
        } else if (all.get(0) instanceof Place.Cell cell) {
            return new RowPatch(text, correction, cell).splices();
        }
        return new Patch(text, format, correction)
                .splices(all.stream()
                        .mapToInt(place -> ((Span) place).to())
                        .max()
                        .orElseThrow());
    }

    /** The index is that after the last of the game's places. */
    private List<Splice> splices(int end) {
        if (correction.changesResult()) {
            putResult();
        }
        if (correction.changesMoves() && moves != null) {
            replace(moves, movesLike(textOf(moves)));
        } else if (correction.changesMoves() && format == Format.TRANSCRIPT) {
            splices.add(Splice.insert(endOfLineAt(end), "\n" + correction.movesLike("")));
        }
        splices.add(note(end));
        String lineEnd = LINE_END.matcher(text)
                .results()
                .findFirst()
                .map(MatchResult::group)
                .orElse("\n");
        return splices.stream()
                .map(splice ->
                        new Splice(splice.from(), splice.to(), splice.text().replace("\n", lineEnd)))
                .toList();
    }

    private String movesLike(String old) {
        WrittenGame after = correction.after();
        return switch (format) {
            case PGN -> PgnWriter.movetext(after, correction.game());
            case GGF -> GgfWriter.moves(after, correction.game(), List.of());
            case SGF -> SgfWriter.moves(after, correction.game(), List.of()).replaceFirst(";", "");
            case SHEET -> SheetWriter.like(old, correction.game());
            case FLIPTHEDISC -> json(correction.movesLike(old));
            case QUEST ->
                Stream.concat(
                                correction.game().movesWithPasses().stream()
                                        // The imposed ones stay in startPos.
                                        .skip(Integer.parseInt(ImposedOpening.statedIn(after)))
                                        .map(move -> "{\"m\":" + json(move.isPass() ? "-" : move.toString()) + "}"),
                                oldResults().map(status -> "{\"s\":" + json(status) + "}"))
                        .collect(joining(",", "[", "]"));
            default -> correction.movesLike(old);
        };
    }

    private void putResult() {
        Ending ending = correction.ending();
        if (places.endOfTags() > 0) {
            putInTags(ending);
        } else if (places.results().isEmpty() && moves != null) {
            boolean brackets = format == Format.GGF || format == Format.SGF;
            splices.add(
                    brackets
                            ? Splice.insert(moves.from(), inItsOwnTerms(Part.WHOLE, ending))
                            : Splice.insert(moves.to(), " " + ending.asText().orElse("")));
        } else if (format == Format.TRANSCRIPT || format == Format.PGN || format == Format.SHEET) {
            putInWords();
        } else if (format != Format.QUEST) {
            places.results().forEach(result -> replace(result.place(), inItsOwnTerms(result.part(), ending)));
        }
    }

    private void putInTags(Ending ending) {
        Optional<String> termination = PgnWriter.terminationOf(ending);
        for (Places.OfResult result : places.results()) {
            replace(
                    result.place(),
                    result.part() == Part.REASON
                            ? termination.orElse("normal")
                            : ending.asScore().orElse("*"));
        }
        if (places.results().stream().noneMatch(result -> result.part() == Part.REASON)) {
            termination.ifPresent(reason -> splices.add(tag("Termination", reason)));
        }
    }

    /** A score may stand between two names, so a new reason goes to the end of the line. */
    private void putInWords() {
        Restatement result = new Restatement(correction, oldResults().toList());
        for (int index = 0; index < places.results().size(); index++) {
            Span old = (Span) places.results().get(index).place();
            boolean emptiesBrackets = result.at(index).isEmpty()
                    && text.startsWith(" (", old.from() - 2)
                    && text.startsWith(")", old.to());
            replace(emptiesBrackets ? new Span(old.from() - 2, old.to() + 1) : old, result.at(index));
        }
        int last = places.results().stream()
                .mapToInt(place -> ((Span) place.place()).to())
                .max()
                .orElseThrow();
        result.reasonWithoutAPlace().ifPresent(why -> splices.add(Splice.insert(endOfLineAt(last), " (" + why + ")")));
    }

    /** For the formats of programs. */
    private String inItsOwnTerms(Part part, Ending ending) {
        Score score = ending.score();
        int halfPoints = ending.winner() == null ? 1 : ending.winner().sign() + 1;
        char verdict = "<=>".charAt(halfPoints);
        return switch (format) {
            case GGF -> GgfWriter.result(ending);
            case SGF -> SgfWriter.result(ending, List.of());
            case ELO ->
                score == null
                        ? " " + verdict + " "
                        : String.format(Locale.ROOT, " (%02d)%c(%02d) ", score.black(), verdict, score.white());
            default ->
                part == Part.WINNER
                        ? ending.isKnown() ? String.valueOf(halfPoints) : "null"
                        : score == null ? "null" : String.valueOf(score.black());
        };
    }

    private void replace(Place place, String with) {
        splices.add(new Splice(((Span) place).from(), ((Span) place).to(), with));
    }

    private Splice note(int end) {
        String old = moves == null ? "" : textOf(moves);
        boolean bare = format != Format.TRANSCRIPT
                && format != Format.SHEET
                && BARE_MOVES.matcher(old).matches();
        String squares = bare ? correction.before().transcript(true) : old;
        String asWritten = Text.onOneLine(Text.unwrapped(correction.asWritten(squares, oldResults())));
        List<OtherTag> note = List.of(new OtherTag(Tags.AS_WRITTEN, asWritten));
        int beforeTheMoves = moves == null ? end : moves.from();
        if (places.endOfTags() > 0) {
            List<OtherTag> all = Tags.fitted(correction.before().withTags(note).otherTags());
            return Splice.insert(
                    places.endOfTags(),
                    all.stream()
                            .skip(Tags.fitted(correction.before().otherTags()).size())
                            .map(tag -> tag(tag.name(), tag.value()).text())
                            .collect(joining()));
        }
        return switch (format) {
            case GGF -> Splice.insert(beforeTheMoves, GgfWriter.comments(note));
            case SGF ->
                Splice.insert(
                        beforeTheMoves,
                        SgfWriter.property("C", Tags.AS_WRITTEN + ": " + asWritten) + (moves == null ? "" : ";"));
            case FLIPTHEDISC, QUEST -> Splice.insert(end, ",\"asWritten\":" + json(asWritten));
            case ELO -> Splice.insert(endOfLineAt(end), " % " + Tags.AS_WRITTEN + ": " + asWritten);
            default -> Splice.insert(endOfLineAt(end), "\n" + LineWriter.noteOn(asWritten));
        };
    }

    private Splice tag(String name, String value) {
        return Splice.insert(
                places.endOfTags(), "\n" + PgnWriter.tag(name, value).strip());
    }

    private Stream<String> oldResults() {
        return places.results().stream().map(result -> textOf((Span) result.place()));
    }

    /** Without the quotes of a string in JSON. */
    private String textOf(Span span) {
        String written = Text.strip(text.substring(span.from(), span.to()));
        return format == Format.FLIPTHEDISC ? written.replace("\"", "") : written;
    }

    private int endOfLineAt(int index) {
        int end = index;
        while (end < text.length() && !Text.isLineEnd(text.charAt(end))) {
            end++;
        }
        return end;
    }

    /** For a text without control characters. */
    private static String json(String value) {
        return "\"" + value.replace("\\", "\\\\").replace("\"", "\\\"") + "\"";
    }
}
