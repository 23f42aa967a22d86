package games.referee.api.reversi;

import games.referee.api.core.Limits;
import games.referee.reversi.notation.Entry;
import games.referee.reversi.notation.Export;
import games.referee.reversi.notation.Hints;
import games.referee.reversi.notation.OwnFile;
import games.referee.reversi.record.Format;
import games.referee.text.Encoding;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a conversion has to know of a file before its first game.
 *
 * @param upload what to read, which for a workbook that is wanted back may be its one sheet of games as CSV
 * @param binary the format of a file that is not text
 * @param hasParts whether its games and pairings stand in several files or sheets
 */
record Original(Upload upload, @Nullable Format binary, boolean hasParts) {

    static Original of(Upload upload, Export to, Limits limits) {
        if (upload.isText()) {
            return new Original(upload, null, false);
        } else if (!upload.isAZip()) {
            return new Original(upload, Format.WTHOR, false);
        }
        Map<String, String> parts = new HashMap<>();
        Consumer<Entry> note = entry -> parts.put(
                String.valueOf(entry.source().member()), entry.source().text());
        Format format = upload.read(limits, note, line -> {
                    if (line.unplayed() != null) {
                        parts.putIfAbsent(String.valueOf(line.member()), "");
                    }
                })
                .format();
        Hints hints = new Hints(null, Encoding.UTF_8, upload.hints().columns());
        Upload wanted = parts.values().stream()
                .filter(sheet -> to == Export.SAME && format == Format.XLSX && parts.size() == 1)
                .flatMap(sheet -> OwnFile.ofSheet(sheet, hints).stream())
                .map(csv -> new Upload(csv, null, hints))
                .findFirst()
                .orElse(upload);
        return new Original(wanted, format, parts.size() > 1);
    }
}
