package games.referee.reversi.picture;

/** A thing to draw, in the units of a {@link Scene}. Colours are {@code 0xRRGGBB}. */
sealed interface Figure {

    record Box(double left, double top, double width, double height, int color) implements Figure {}

    record Disc(double x, double y, double radius, int color) implements Figure {}

    /** Digits and the capitals A to H, centred on a point. */
    record Label(double x, double y, double height, String text, int color) implements Figure {}
}
