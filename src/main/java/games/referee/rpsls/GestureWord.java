package games.referee.rpsls;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A gesture as someone wrote it.
 *
 * @param language null for Spock and emoji, which show none
 */
public record GestureWord(Gesture gesture, @Nullable Language language) {

    private static final Map<String, GestureWord> BY_SPELLING = spellings();

    /** Reads a word in any letter case, or an emoji in any skin tone or presentation. */
    public static Optional<GestureWord> read(String text) {
        return Optional.ofNullable(BY_SPELLING.get(folded(text)));
    }

    /** What all the ways to write one word have in common. */
    static String folded(String text) {
        StringBuilder spelling = new StringBuilder();
        text.codePoints().filter(point -> !modifiesEmoji(point)).forEach(spelling::appendCodePoint);
        // By way of capitals, where ß and ss are the same.
        return spelling.toString().toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    }

    private static boolean modifiesEmoji(int codePoint) {
        boolean variationSelector = codePoint == 0xFE0E || codePoint == 0xFE0F;
        boolean skinTone = codePoint >= 0x1F3FB && codePoint <= 0x1F3FF;
        return variationSelector || skinTone;
    }

    private static Map<String, GestureWord> spellings() {
        Map<String, GestureWord> words = new HashMap<>();
        for (Gesture gesture : EnumSet.complementOf(EnumSet.of(Gesture.SPOCK))) {
            for (Language language : Language.values()) {
                words.put(gesture.nameIn(language), new GestureWord(gesture, language));
            }
        }
        words.put("stone", new GestureWord(Gesture.ROCK, Language.EN));
        words.put("scissor", new GestureWord(Gesture.SCISSORS, Language.EN));
        words.put("papier", new GestureWord(Gesture.PAPER, Language.NL));
        Map.of(
                        Gesture.ROCK, List.of("✊", "👊", "🪨"),
                        Gesture.PAPER, List.of("✋", "📄"),
                        Gesture.SCISSORS, List.of("✌", "✂"),
                        Gesture.LIZARD, List.of("🦎"),
                        Gesture.SPOCK, List.of("🖖", "spock"))
                .forEach((gesture, signs) -> signs.forEach(sign -> words.put(sign, new GestureWord(gesture, null))));
        return Map.copyOf(words);
    }
}
