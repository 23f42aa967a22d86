package games.referee.api.reversi;

import static java.util.Objects.requireNonNullElse;

import games.referee.api.core.Answer;
import games.referee.api.core.field.Binary;
import games.referee.api.core.field.CommandLineOnly;
import games.referee.api.core.field.Doc;
import games.referee.api.core.field.Input;
import games.referee.api.core.field.OneOrMany;
import games.referee.api.core.field.Range;
import games.referee.reversi.Color;
import games.referee.reversi.picture.ImageFormat;
import games.referee.reversi.picture.Scene;
import games.referee.reversi.record.Format;
import games.referee.reversi.table.Columns;
import games.referee.text.Encoding;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
public record PictureRequest(
        @Doc(MOVES_DOC) @Input @Nullable OneOrMany moves,
        @Doc(FROM_DOC) @CommandLineOnly @Nullable Format from,
        @Doc(ENCODING_DOC) @Nullable Encoding encoding,
        @Doc(COLUMNS_DOC) @Nullable Columns columns,
        @Doc(BOARD_DOC) @Input @Nullable OneOrMany board,
        @Doc(TO_MOVE_DOC) @Nullable Color toMove,
        @Doc("By default png") @Nullable ImageFormat format,

        @Doc("Its width and height in pixels, by default 480") @Range(min = 128, max = 2048) @Nullable
        Integer size,

        @Doc("Whether to show each move's number, in place of the last move and the legal ones") @Nullable
        Boolean numbers,

        @Doc(Names.BLACK_DOC) @Nullable String blackName,
        @Doc(Names.WHITE_DOC) @Nullable String whiteName)
        implements GameFields {

    private static final int DEFAULT_SIZE = 480;

    public PictureAnswer answer() {

        PlayedGame played = PlayedGame.of(this);
        Scene scene = Scene.of(
                played.game(),
                requireNonNullElse(numbers, false),
                nameOf(Color.BLACK, played) + " – " + nameOf(Color.WHITE, played));
        ImageFormat chosen = requireNonNullElse(format, ImageFormat.PNG);
        return new PictureAnswer(
                chosen.mediaType(), new Binary(chosen.draw(scene, requireNonNullElse(size, DEFAULT_SIZE))));
    }

    Answer fileOf(PictureAnswer answer) {
        return new Answer.Bytes(answer.mediaType(), answer.base64());
    }

    private static String nameOf(Color color, PlayedGame played) {
        return requireNonNullElse(played.knownNameOf(color), color.toString());
    }
}
