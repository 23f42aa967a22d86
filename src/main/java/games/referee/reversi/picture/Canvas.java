package games.referee.reversi.picture;

import java.util.List;

/** Pixels of three bytes. An edge is smoothed by how far each pixel's middle lies from it. */
final class Canvas {
    private static final double PEN = 0.75;
    private static final double LETTER_GAP = 2.4;

    /** At small sizes, text stays legible by taking more of its room. */
    private static final double SMALLEST_TEXT = 4.6;

    private final int size;
    private final double scale;
    private final byte[] pixels;

    private Canvas(int size) {
        this.size = size;
        this.scale = (double) size / Scene.SIDE;
        this.pixels = new byte[3 * size * size];
    }

    static Canvas of(Scene scene, int size) {
        Canvas canvas = new Canvas(size);
        for (Figure figure : scene.figures()) {
            if (figure instanceof Figure.Box box) {
                canvas.fill(box);
            } else if (figure instanceof Figure.Disc disc) {
                canvas.fill(disc);
            } else {
                canvas.write((Figure.Label) figure);
            }
        }
        return canvas;
    }

    int size() {
        return size;
    }

    /** Row by row from the top. */
    byte[] pixels() {
        return pixels;
    }

    /** On whole pixels, so that the lines of the grid are sharp and alike. */
    private void fill(Figure.Box box) {
        int left = (int) Math.round(box.left() * scale);
        int top = (int) Math.round(box.top() * scale);
        int width = (int) Math.max(1, Math.round(box.width() * scale));
        int bottom = top + (int) Math.max(1, Math.round(box.height() * scale));
        for (int x = left; x < left + width; x++) {
            blend(x, top, box.color(), 1);
        }
        for (int y = top + 1; y < bottom; y++) {
            System.arraycopy(pixels, 3 * (top * size + left), pixels, 3 * (y * size + left), 3 * width);
        }
    }

    private void fill(Figure.Disc disc) {
        double middleX = disc.x() * scale;
        double middleY = disc.y() * scale;
        double radius = disc.radius() * scale;
        for (int y = (int) (middleY - radius - 1); y <= middleY + radius; y++) {
            for (int x = (int) (middleX - radius - 1); x <= middleX + radius; x++) {
                double across = x + 0.5 - middleX;
                double down = y + 0.5 - middleY;
                blend(x, y, disc.color(), radius + 0.5 - Math.sqrt(across * across + down * down));
            }
        }
    }

    private void write(Figure.Label label) {
        double unit = Math.max(SMALLEST_TEXT, label.height() * scale) / Glyphs.HEIGHT;
        double advance = (Glyphs.WIDTH + LETTER_GAP) * unit;
        double left = label.x() * scale - (label.text().length() * advance - LETTER_GAP * unit) / 2;
        for (int index = 0; index < label.text().length(); index++) {
            draw(
                    Glyphs.strokesOf(label.text().charAt(index)),
                    left + index * advance,
                    label.y() * scale - unit * Glyphs.HEIGHT / 2,
                    unit,
                    label.color());
        }
    }

    /** Each pixel is painted once, by the nearest part of any stroke, so that joints come out no darker. */
    private void draw(List<List<Glyphs.Point>> strokes, double left, double top, double unit, int color) {
        double reach = PEN * unit + 0.5;
        int fromX = (int) Math.floor(left - unit - reach);
        int fromY = (int) Math.floor(top - reach);
        int side = (int) (Glyphs.HEIGHT * unit + 2 * reach) + 3;
        double[] cover = new double[side * side];
        for (List<Glyphs.Point> stroke : strokes) {
            for (int index = 1; index < stroke.size(); index++) {
                double startX = left - fromX + stroke.get(index - 1).x() * unit;
                double startY = top - fromY + stroke.get(index - 1).y() * unit;
                double endX = left - fromX + stroke.get(index).x() * unit;
                double endY = top - fromY + stroke.get(index).y() * unit;
                for (int y = (int) (Math.min(startY, endY) - reach); y <= Math.max(startY, endY) + reach; y++) {
                    for (int x = (int) (Math.min(startX, endX) - reach); x <= Math.max(startX, endX) + reach; x++) {
                        double distance =
                                distanceToLine(x + 0.5 - startX, y + 0.5 - startY, endX - startX, endY - startY);
                        cover[y * side + x] = Math.max(cover[y * side + x], reach - distance);
                    }
                }
            }
        }
        for (int at = 0; at < cover.length; at++) {
            blend(fromX + at % side, fromY + at / side, color, cover[at]);
        }
    }

    /** From a point to the line that runs from the origin to another point. */
    private static double distanceToLine(double x, double y, double toX, double toY) {
        double length = toX * toX + toY * toY;
        double along = length < 1e-9 ? 0 : Math.max(0, Math.min(1, (x * toX + y * toY) / length));
        double across = x - along * toX;
        double down = y - along * toY;
        return Math.sqrt(across * across + down * down);
    }

    private void blend(int x, int y, int color, double cover) {
        if (cover <= 0 || x < 0 || y < 0 || x >= size || y >= size) {
            return;
        }
        int weight = cover >= 1 ? 256 : (int) (256 * cover);
        for (int at = 3 * (y * size + x), shift = 16; shift >= 0; at++, shift -= 8) {
            pixels[at] = (byte) (((color >> shift & 0xFF) * weight + (pixels[at] & 0xFF) * (256 - weight)) >> 8);
        }
    }
}
