package games.referee.reversi.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

/** The kinds of file that a scene can be drawn as. */
public enum ImageFormat {
    PNG("image/png"),
    SVG("image/svg+xml");

    private final String mediaType;

    ImageFormat(String mediaType) {
        this.mediaType = mediaType;
    }

    public String mediaType() {
        return mediaType;
    }

    /** A square of so many pixels. */
    public byte[] draw(Scene scene, int size) {
        return this == PNG
                ? Png.of(Canvas.of(scene, size))
                : Svg.of(scene, size).getBytes(UTF_8);
    }
}
