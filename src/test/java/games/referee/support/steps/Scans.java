package games.referee.support.steps;

import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The JDK's searches through text, with a step for each character that they look at. Each stands in for the method of
 * its name on its first parameter.
 */
public final class Scans {

    private Scans() {}

    public static int indexOf(String text, int sought) {
        return indexOf(text, sought, 0);
    }

    public static int indexOf(String text, int sought, int from) {
        return forwards(text, from, text.indexOf(sought, from));
    }

    public static int indexOf(String text, String sought) {
        return indexOf(text, sought, 0);
    }

    public static int indexOf(String text, String sought, int from) {
        return forwards(text, from, text.indexOf(sought, from));
    }

    public static int lastIndexOf(String text, int sought) {
        return lastIndexOf(text, sought, text.length());
    }

    public static int lastIndexOf(String text, int sought, int from) {
        return backwards(text, from, text.lastIndexOf(sought, from));
    }

    public static int lastIndexOf(String text, String sought) {
        return lastIndexOf(text, sought, text.length());
    }

    public static int lastIndexOf(String text, String sought, int from) {
        return backwards(text, from, text.lastIndexOf(sought, from));
    }

    public static boolean contains(String text, CharSequence sought) {
        return indexOf(text, sought.toString()) >= 0;
    }

    public static boolean matches(String text, String regex) {
        return matcher(Pattern.compile(regex), text).matches();
    }

    public static String replaceAll(String text, String regex, String replacement) {
        return matcher(Pattern.compile(regex), text).replaceAll(replacement);
    }

    public static String replaceFirst(String text, String regex, String replacement) {
        return matcher(Pattern.compile(regex), text).replaceFirst(replacement);
    }

    public static String[] split(String text, String regex) {
        return split(text, regex, 0);
    }

    public static String[] split(String text, String regex, int limit) {
        return split(Pattern.compile(regex), text, limit);
    }

    public static String[] split(Pattern pattern, CharSequence text) {
        return split(pattern, text, 0);
    }

    public static String[] split(Pattern pattern, CharSequence text, int limit) {
        return pattern.split(new Watched(text), limit);
    }

    public static Stream<String> splitAsStream(Pattern pattern, CharSequence text) {
        return pattern.splitAsStream(new Watched(text));
    }

    public static Predicate<String> asPredicate(Pattern pattern) {
        return text -> matcher(pattern, text).find();
    }

    public static Predicate<String> asMatchPredicate(Pattern pattern) {
        return text -> matcher(pattern, text).matches();
    }

    public static Matcher matcher(Pattern pattern, CharSequence text) {
        return pattern.matcher(new Watched(text));
    }

    public static Matcher reset(Matcher matcher, CharSequence text) {
        return matcher.reset(new Watched(text));
    }

    private static int forwards(String text, int from, int found) {
        Steps.take(Math.max(0, (found < 0 ? text.length() : found + 1) - Math.max(0, from)));
        return found;
    }

    private static int backwards(String text, int from, int found) {
        Steps.take(Math.max(0, Math.min(from, text.length() - 1) + 1 - Math.max(0, found)));
        return found;
    }

    private record Watched(CharSequence text) implements CharSequence {
        @Override
        public char charAt(int index) {
            Steps.take();
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.subSequence(start, end);
        }

        @Override
        public String toString() {
            return text.toString();
        }
    }
}
