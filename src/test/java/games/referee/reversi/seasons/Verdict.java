package games.referee.reversi.seasons;

import games.referee.reversi.seasons.Reading.Complaint;
import games.referee.reversi.seasons.Reading.Flaw;
import games.referee.reversi.seasons.Reading.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** How a reading compares with the truth. Only the first two are acceptable. */
public enum Verdict {
    RIGHT,
    FAULTED,
    FAULTED_WITHOUT_A_LINE,
    FALSELY_ACCUSED,
    MISREAD_IN_SILENCE;

    public static Verdict on(Season season, Reading reading) {
        List<Item> truth = season.truth();
        List<Item> read = reading.games();
        if (truth.size() == read.size()
                && IntStream.range(0, truth.size()).allMatch(at -> agree(truth.get(at), read.get(at)))) {
            return RIGHT;
        }
        if (read.stream().anyMatch(game -> isFalselyAccused(game, truth))) {
            return FALSELY_ACCUSED;
        }
        // The fault that the damaged game deserves excuses nothing else.
        List<Complaint> unexpected = new ArrayList<>(reading.complaints());
        reading.complaints().stream()
                .filter(complaint -> isAboutDamage(complaint, season))
                .findFirst()
                .ifPresent(unexpected::remove);
        if (unexpected.isEmpty()) {
            return MISREAD_IN_SILENCE;
        }
        return unexpected.stream().anyMatch(complaint -> complaint.message().matches("(?is).*\\blines? \\d.*"))
                ? FAULTED
                : FAULTED_WITHOUT_A_LINE;
    }

    /** A reader may keep or drop what is legible of an unreadable game's results. */
    private static boolean agree(Item truth, Item read) {
        boolean excused = truth.flaw() == Flaw.UNREADABLE && !truth.moves().contains("??");
        return truth.equals(excused ? new Item(read.tags(), read.moves(), truth.results(), read.flaw()) : read);
    }

    private static boolean isFalselyAccused(Item read, List<Item> truth) {
        return (read.flaw() == Flaw.ILLEGAL_MOVE || read.flaw() == Flaw.WRONG_RESULT)
                && truth.stream()
                        .noneMatch(game ->
                                game.flaw() == read.flaw() && game.moves().equals(read.moves()));
    }

    private static boolean isAboutDamage(Complaint complaint, Season season) {
        String line = complaint.line() == 0
                ? ""
                : season.text().lines().skip(complaint.line() - 1L).findFirst().orElse("");
        return season.truth().stream().anyMatch(game -> game.flaw() == Flaw.UNREADABLE)
                && (line + complaint.message()).matches("(?is).*(\\?|" + Fixture.ILLEGIBLE_MOVE + ").*");
    }
}
