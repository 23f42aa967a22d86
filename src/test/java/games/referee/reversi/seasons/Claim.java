package games.referee.reversi.seasons;

import games.referee.reversi.Score;

/** A result as somebody states it. The winner is a name if the form has one, and otherwise a colour or "draw". */
record Claim(Form form, Score score, String winner, boolean legible) {
    static final String ILLEGIBLE = "3?-2?";

    enum Form {
        DASH("Score"),
        COLON("Score"),
        POINTS("Result"),
        SIGNED_MARGIN("Margin"),
        LETTER_AND_MARGIN("Result"),
        COLOUR("Winner"),
        NAME("Winner"),
        COLOUR_AND_MARGIN("Result"),
        NAME_AND_MARGIN("Result");

        final String label;

        Form(String label) {
            this.label = label;
        }
    }

    /** As it stands after its form's own label. */
    String value() {
        int margin = score.margin();
        return orIllegible(
                switch (form) {
                    case DASH -> score.toString();
                    case COLON -> score.black() + ":" + score.white();
                    case POINTS -> margin == 0 ? "1/2-1/2" : margin > 0 ? "1-0" : "0-1";
                    case SIGNED_MARGIN -> "%+d".formatted(margin);
                    case LETTER_AND_MARGIN -> margin == 0 ? "Draw" : (margin > 0 ? "B+" : "W+") + Math.abs(margin);
                    case COLOUR, NAME -> winner;
                    case COLOUR_AND_MARGIN, NAME_AND_MARGIN ->
                        margin == 0 ? winner : winner + " wins by " + Math.abs(margin);
                });
    }

    /** As it stands alone, where a mere name would say nothing. */
    String phrase() {
        return value() + (form.label.equals("Winner") && legible && score.margin() != 0 ? " wins" : "");
    }

    String orIllegible(Object text) {
        return legible ? text.toString() : ILLEGIBLE;
    }

    boolean allows(Score end) {
        return switch (form) {
            case POINTS, COLOUR, NAME -> end.leader().equals(score.leader());
            default -> end.equals(score);
        };
    }
}
