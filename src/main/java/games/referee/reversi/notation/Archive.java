package games.referee.reversi.notation;

import games.referee.reversi.format.Wthor;
import games.referee.reversi.format.Zip;
import games.referee.reversi.reading.UnreadableException;
import games.referee.reversi.record.Format;
import games.referee.reversi.table.Workbook;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads each file of a zip, and each sheet of a workbook. One that is no text is skipped as a whole. One that is refused is
 * a fault, unless no other has a game.
 */
final class Archive {
    private static final int MIB = 1 << 20;
    /** Games of a few bytes pack into nearly nothing, and each still takes its time. */
    private static final int BYTES_FOR_A_GAME = 32;

    private final Reading reading;
    private final int maxUnpacked;
    private int room;
    private @Nullable UnreadableException firstRefusal;

    Archive(Reading reading, int maxUnpacked) {
        this.reading = reading;
        this.maxUnpacked = maxUnpacked;
        this.room = maxUnpacked;
        reading.allowGames(maxUnpacked / BYTES_FOR_A_GAME);
    }

    GameFile read(byte[] zip) {
        List<Zip.Member> members = unpack(zip);
        boolean workbook = isAWorkbook(members);
        if (workbook) {
            readSheets("", zip, members);
        } else {
            Wthor.Lists lists = Wthor.Lists.NONE;
            for (Zip.Member member : members) {
                lists = lists.with(member.bytes());
            }
            for (Zip.Member member : members) {
                if (Wthor.listedIn(member.bytes()).isEmpty() && !member.name().startsWith("__MACOSX/")) {
                    read(member, lists);
                }
            }
        }
        if (firstRefusal != null && !reading.hasGames()) {
            throw firstRefusal;
        }
        return reading.summary(workbook ? Format.XLSX : Format.ZIP);
    }

    private void read(Zip.Member member, Wthor.Lists lists) {
        byte[] file = member.bytes();
        String name = member.name().toLowerCase(Locale.ROOT);
        // Other binary files can start as WTHOR does.
        boolean wthor = Wthor.recognises(file) && (file[0] != 0 || name.endsWith(".wtb"));
        Optional<String> kind = wthor ? Optional.empty() : NoGames.kindOf(file);
        attempt(member.name(), () -> {
            if (name.endsWith(".xlsx") && Zip.recognises(file)) {
                readSheets(member.name() + "/", file, unpack(file));
            } else if (kind.isPresent()) {
                reading.skip(0, "This file is " + kind.get() + ", and is not read.");
            } else {
                reading.read(file, lists);
            }
        });
    }

    private void readSheets(String prefix, byte[] file, List<Zip.Member> parts) {
        List<Workbook.Sheet> sheets = Workbook.read(
                        file, parts.stream().map(Zip.Member::bytes).toList(), room)
                .orElseThrow(this::tooLarge);
        for (Workbook.Sheet sheet : sheets) {
            room -= sheet.cost();
            attempt(prefix + sheet.name(), () -> reading.read(sheet.text()));
        }
    }

    private void attempt(String name, Runnable read) {
        reading.begin(name);
        try {
            read.run();
        } catch (UnreadableException e) {
            firstRefusal = firstRefusal == null ? e.within(name) : firstRefusal;
            reading.fail(Format.ZIP, 0, e.detail());
        }
    }

    private List<Zip.Member> unpack(byte[] zip) {
        List<Zip.Member> members = Zip.unpack(zip, room).orElseThrow(this::tooLarge);
        members.forEach(member -> room -= member.bytes().length);
        return members;
    }

    private static boolean isAWorkbook(List<Zip.Member> members) {
        return members.stream().anyMatch(member -> member.name().equals(Workbook.MAIN_PART));
    }

    private TooLargeException tooLarge() {
        return new TooLargeException("The file unpacks to over "
                + (maxUnpacked % MIB == 0 ? maxUnpacked / MIB + " MiB" : maxUnpacked + " bytes") + " or "
                + Zip.MAX_MEMBERS + " files; send it in parts.");
    }
}
