package games.referee.reversi.typed;

import games.referee.reversi.Color;
import games.referee.reversi.reading.Clues;
import games.referee.reversi.reading.ResultWord;
import games.referee.reversi.reading.Role;
import games.referee.reversi.reading.Statement;
import games.referee.reversi.record.Place;
import games.referee.reversi.typed.Token.Kind;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a line says without a label. Punctuation parts it into phrases: a pairing, a result, a date, a round or other text. */
final class Caption {
    private static final String PLAYER = "C?NC?";

    /** In the letters of {@link Token.Kind}. A dash may also part other text from them. */
    private static final List<Pattern> PAIRINGS = Stream.of(
                    "(?:X-)?(?<first>@)(?<score>S)(?<second>@)(?=$|[-W])", // Ann 33-31 Bo
                    "(?:[-NX]*-)?(?<first>@)V(?<second>@)(?:-?(?<score>S))?(?=$|[-W])", // Ann vs Bo 33-31
                    "(?:X-)?(?<first>@)-(?<second>@)-?(?<score>S)(?=$|[-W])", // Ann - Bo 33-31
                    "(?<score>S)-?(?<first>@)[-V](?<second>@)(?=$|W)", // 33-31 Ann - Bo
                    "(?:X-)?(?<first>@)-(?<second>@)(?<score>(?!))?(?=$|W|-X|-N?W)") // Ann - Bo
            .map(form -> Pattern.compile(form.replace("@", PLAYER)))
            .toList();

    private static final Pattern MARKED = Pattern.compile("(?:CN-?)+|(?:NC-?)+");

    private final String text;
    private final int line;
    private final int offset;
    private final List<Token> tokens;
    private final String shape;
    /** The two names of its pairing, once that is found. */
    private List<Token> players = List.of();

    /** Beside moves there may be no other text but a pairing's, and no bare number but that of a list. */
    enum Beside {
        NOTHING,
        MOVES_AFTER_IT,
        MOVES_BEFORE_IT
    }

    private record Phrase(int from, int to) {}

    /** The offset is where the text starts in the whole file. */
    Caption(String text, int line, int offset) {
        this.text = text;
        this.line = line;
        this.offset = offset;
        this.tokens = Tokens.of(text);
        StringBuilder letters = new StringBuilder();
        tokens.forEach(token -> letters.append(token.kind().letter));
        this.shape = letters.toString();
    }

    /** Adds what it says to a list. Returns false if it holds something like a result that is not understood. */
    boolean read(List<Statement> statements, Beside beside) {
        List<Phrase> phrases = phrases();
        if (shape.contains("B") || !readPairing(phrases, statements) || (players.isEmpty() && hasABye())) {
            return false;
        }
        List<Phrase> results = new ArrayList<>(0);
        boolean other = false;
        for (Phrase phrase : phrases) {
            String letters = shape.substring(phrase.from, phrase.to);
            if (isAResult(phrase, letters)) {
                results.add(phrase);
            } else if (players.isEmpty()
                    && letters.contains("C")
                    && MARKED.matcher(letters).matches()) {
                readMarkedNames(phrase, statements);
            } else if (letters.contains("S")
                    || letters.contains("M")
                    || (!players.isEmpty() && letters.contains("V"))) {
                return false;
            } else {
                other |= !letters.equals("C");
            }
        }
        boolean figures = shape.contains("S") || shape.contains("M");
        // Without figures or a pairing, words such as "Ann won the cup" are prose.
        boolean prose = players.isEmpty() && !figures && beside == Beside.NOTHING && (other || shape.contains("X"));
        Token result =
                results.isEmpty() || prose ? null : spanOf(results.get(0).from, results.get(results.size() - 1).to);
        if (result != null) {
            boolean scored = shape.substring(results.get(0).from).contains("S");
            statements.add(statementOf(scored ? Role.SCORE : Role.WINNER, result));
        }
        readHeadings(statements, !other || !players.isEmpty());
        if (!figures && Clues.hasAScore(text)) {
            return false;
        } else if (!players.isEmpty()) {
            return !saysMoreOfTheResult(result);
        }
        return beside == Beside.NOTHING
                ? !(other && figures)
                        && !(prose && shape.contains("-") && ResultWord.reasonIn(text) != null && !results.isEmpty())
                : !other && count(Kind.NUMBER) <= (beside == Beside.MOVES_AFTER_IT ? 1 : 0);
    }

    /** A round counts wherever it stands, but a date among other text may be any. */
    private void readHeadings(List<Statement> statements, boolean withDates) {
        for (Token token : tokens) {
            if (token.kind() == Kind.ROUND || (token.kind() == Kind.DATE && (withDates || count(Kind.ROUND) > 0))) {
                statements.add(statementOf(token.kind() == Kind.DATE ? Role.DATE : Role.ROUND, token));
            }
        }
    }

    /** Other text after a pairing that speaks of a player or the clock, as "(Ann flagged)" does, may change who won. */
    private boolean saysMoreOfTheResult(@Nullable Token result) {
        int end = players.get(1).end();
        if (end == text.length()) {
            return false;
        }
        String rest = result == null || result.start() < end
                ? text.substring(end)
                : text.substring(end, result.start()) + " " + text.substring(result.end());
        return ResultWord.reasonIn(rest) != null
                || players.stream().anyMatch(name -> Text.hasTheWord(rest, text.substring(name.start(), name.end())));
    }

    /** Beside a dash it passes for a name, but the other name may be none that can be read. */
    private boolean hasABye() {
        return tokens.stream()
                .anyMatch(
                        token -> token.kind() == Kind.NAME && Clues.isABye(text.substring(token.start(), token.end())));
    }

    private long count(Kind kind) {
        return tokens.stream().filter(token -> token.kind() == kind).count();
    }

    /** Without the dashes at their ends. */
    private List<Phrase> phrases() {
        List<Phrase> phrases = new ArrayList<>();
        for (int from = 0, to; from < shape.length(); from = to + 1) {
            to = shape.indexOf(',', from) < 0 ? shape.length() : shape.indexOf(',', from);
            addPhrase(from, to, phrases, phrases.size());
        }
        return phrases;
    }

    private void addPhrase(int from, int to, List<Phrase> phrases, int place) {
        int first = from < to && shape.charAt(from) == '-' ? from + 1 : from;
        int end = first < to && shape.charAt(to - 1) == '-' ? to - 1 : to;
        if (first < end) {
            phrases.add(place, new Phrase(first, end));
        }
    }

    /** Takes the pairing out of the phrases. A title may have a dash too, so that form is tried last. */
    private boolean readPairing(List<Phrase> phrases, List<Statement> statements) {
        for (int form = 0; form < PAIRINGS.size() && shape.indexOf('N') != shape.lastIndexOf('N'); form++) {
            Matcher found = PAIRINGS.get(form).matcher(shape);
            int place = placeOf(found, phrases, 0);
            if (place >= 0) {
                Phrase phrase = phrases.remove(place);
                addPhrase(found.end(), phrase.to, phrases, place);
                return readPlayers(found, statements)
                        && !mayBeSurnames(found)
                        && !mayBeALabel(found)
                        && placeOf(found, phrases, place) < 0;
            }
        }
        return true;
    }

    /** Of the next phrase that starts with a form, or -1. */
    private static int placeOf(Matcher form, List<Phrase> phrases, int from) {
        for (int place = from; place < phrases.size(); place++) {
            Phrase phrase = phrases.get(place);
            if (phrase.to - phrase.from >= "NVN".length()
                    && form.region(phrase.from, phrase.to).lookingAt()) {
                return place;
            }
        }
        return -1;
    }

    private boolean readPlayers(Matcher found, List<Statement> statements) {
        Color first = colorAmong(found.start("first"), found.end("first"));
        Color second = colorAmong(found.start("second"), found.end("second"));
        boolean reversed = first == Color.WHITE;
        players = List.of(
                tokens.get(shape.indexOf('N', found.start("first"))),
                tokens.get(shape.indexOf('N', found.start("second"))));
        statements.add(statementOf(reversed ? Role.WHITE : Role.BLACK, players.get(0)));
        statements.add(statementOf(reversed ? Role.BLACK : Role.WHITE, players.get(1)));
        Token score = found.start("score") < 0 ? null : tokens.get(found.start("score"));
        if (score != null && !reversed) {
            statements.add(statementOf(Role.SCORE, score));
        } else if (score != null) {
            // Each number is that of the name beside it.
            String[] counts = text.substring(score.start(), score.end()).split("\\s*[^\\d½/.,\\s]\\s*", 2);
            statements.add(statementOf(
                    Role.WHITE_SCORE, new Token(Kind.SCORE, score.start(), score.start() + counts[0].length())));
            statements.add(statementOf(
                    Role.BLACK_SCORE,
                    new Token(Kind.SCORE, score.end() - counts[counts.length - 1].length(), score.end())));
        }
        // One mark may mean the winner, and a score that stands apart may have either colour first.
        return (first == null ? second == null : second == first.opponent())
                && !(reversed && shape.contains("S") && found.start("score") != found.end("first"));
    }

    /** As in {@code Smith, Ann 33-31 Jones, Bo}. */
    private boolean mayBeSurnames(Matcher found) {
        int before = found.start("first") - 1;
        int after = found.end("second");
        return shape.startsWith("N,", before - 1)
                && shape.startsWith(",N", after)
                && text.charAt(tokens.get(before).start()) == ','
                && text.charAt(tokens.get(after).start()) == ',';
    }

    /** As in {@code Winner - Bo}. */
    private boolean mayBeALabel(Matcher found) {
        Token name = players.get(0);
        return shape.charAt(found.end("first")) == '-'
                && found.start("score") < 0
                && name.end() > name.start() + 2
                && !text.regionMatches(true, name.start(), "player", 0, 6)
                && Role.of(text.substring(name.start(), name.end())) != Role.OTHER;
    }

    private void readMarkedNames(Phrase phrase, List<Statement> statements) {
        int side = shape.charAt(phrase.from) == 'C' ? -1 : 1;
        for (int name = shape.indexOf('N', phrase.from);
                name >= 0 && name < phrase.to;
                name = shape.indexOf('N', name + 1)) {
            Color color = colorAmong(name + side, name + side + 1);
            statements.add(statementOf(color == Color.BLACK ? Role.BLACK : Role.WHITE, tokens.get(name)));
        }
    }

    private boolean isAResult(Phrase phrase, String letters) {
        Token first = tokens.get(phrase.from);
        return letters.equals("S")
                || ((letters.contains("W") || letters.contains("M"))
                        && !letters.startsWith("N-N")
                        && !letters.contains("V"))
                || (letters.equals("NS")
                        && ResultWord.of(text.substring(first.start(), first.end())) == ResultWord.FILLER);
    }

    /** From the first of these tokens to the last, and to the end of a bracket that opens among them. */
    private Token spanOf(int from, int to) {
        int start = tokens.get(from).start();
        int end = tokens.get(to - 1).end();
        return new Token(
                Kind.VERDICT,
                start,
                text.lastIndexOf('(', end - 1) > start && text.startsWith(")", end) ? end + 1 : end);
    }

    private @Nullable Color colorAmong(int from, int to) {
        int mark = shape.indexOf('C', from);
        if (mark < 0 || mark >= to) {
            return null;
        }
        String written = Text.narrow(
                text.substring(tokens.get(mark).start(), tokens.get(mark).end()));
        return written.chars().anyMatch(c -> "wW○⚪".indexOf(c) >= 0) ? Color.WHITE : Color.BLACK;
    }

    private Statement statementOf(Role role, Token token) {
        return new Statement(
                role,
                text.substring(token.start(), token.end()),
                line,
                new Place.Span(offset + token.start(), offset + token.end()));
    }
}
