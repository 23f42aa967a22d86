package games.referee.reversi.picture;

import static java.util.stream.Collectors.joining;

import games.referee.text.Text;
import java.util.HexFormat;

/** A scene as SVG. */
final class Svg {
    /** A sans-serif's capitals are about this much of its size. */
    private static final double CAP_HEIGHT = 0.72;

    private Svg() {}

    static String of(Scene scene, int size) {
        return "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"" + size + "\" height=\"" + size + "\" viewBox=\"0 0 "
                + Scene.SIDE + " " + Scene.SIDE
                + "\" role=\"img\" font-family=\"sans-serif\" text-anchor=\"middle\">\n<title>" + escaped(scene.title())
                + "</title>\n"
                + scene.figures().stream().map(Svg::elementOf).collect(joining("\n")) + "\n</svg>\n";
    }

    private static String elementOf(Figure figure) {
        if (figure instanceof Figure.Box box) {
            return "<rect" + at("x", box.left()) + at("y", box.top()) + at("width", box.width())
                    + at("height", box.height()) + fill(box.color()) + "/>";
        } else if (figure instanceof Figure.Disc disc) {
            return "<circle" + at("cx", disc.x()) + at("cy", disc.y()) + at("r", disc.radius()) + fill(disc.color())
                    + "/>";
        }
        Figure.Label label = (Figure.Label) figure;
        return "<text" + at("x", label.x()) + at("y", label.y() + label.height() / 2)
                + at("font-size", label.height() / CAP_HEIGHT) + fill(label.color()) + ">" + label.text() + "</text>";
    }

    private static String at(String attribute, double value) {
        return " " + attribute + "=\"" + Math.round(value) + "\"";
    }

    private static String fill(int color) {
        return " fill=\"#" + HexFormat.of().toHexDigits(color).substring(2) + "\"";
    }

    /** A name stays text, and holds nothing that XML forbids. */
    private static String escaped(String text) {
        return Text.excerpt(text, 250)
                .replace('\uFFFE', '\uFFFD')
                .replace('\uFFFF', '\uFFFD')
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }
}
