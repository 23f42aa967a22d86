package games.referee.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import games.referee.api.core.Answer;
import games.referee.api.core.HttpReply;
import games.referee.api.core.field.Binary;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/**
 * The page and the OpenAPI document, as a function serves them. The native image holds the replies ready, and pages
 * them in only when they are asked for.
 *
 * <p>The page's files are in a folder that is named after their content, so a browser may keep them for ever. It asks
 * again only for the page itself, which names that folder, and so it never mixes the files of two releases.
 */
final class Site {
    private static final String FOLDER = "/META-INF/resources/";
    private static final String PAGE = "index.html";

    /** What a file refers to: in an attribute, or as a module. */
    private static final Pattern REFERENCE =
            Pattern.compile("(?<=href=\"|src=\"|from \")[\\w./-]+\\.(?:js|css|svg)(?=\")");

    private static final Map<String, String> MEDIA_TYPES = Map.of(
            "html",
            "text/html",
            "css",
            "text/css",
            "js",
            "text/javascript",
            "svg",
            "image/svg+xml",
            "yaml",
            "application/yaml");

    private static final Map<String, HttpReply> BY_PATH = publish();

    private Site() {}

    static Optional<HttpReply> reply(String path, String ifNoneMatch) {
        return Optional.ofNullable(BY_PATH.get(path))
                .map(reply ->
                        ifNoneMatch.contains(requireNonNull(reply.headers().get("ETag")))
                                ? new HttpReply(304, reply.headers(), new Answer.JsonText(""))
                                : reply);
    }

    private static Map<String, HttpReply> publish() {
        SortedMap<String, String> files = filesOfThePage();
        String folder = "page/" + checksumOf(files.values()) + "/";
        HttpReply page = replyOf(PAGE, REFERENCE.matcher(files.remove(PAGE)).replaceAll(folder + "$0"), "no-cache");

        Map<String, HttpReply> replies = new HashMap<>(Map.of("/", page, "/" + PAGE, page));
        replies.put("/q/openapi", replyOf("openapi.yaml", read("openapi.yaml"), "no-cache"));
        files.forEach(
                (name, text) -> replies.put("/" + folder + name, replyOf(name, text, "max-age=31536000, immutable")));
        return Map.copyOf(replies);
    }

    /** Follows the page's own references, so that there is no list of files to keep up. */
    private static SortedMap<String, String> filesOfThePage() {
        SortedMap<String, String> files = new TreeMap<>();
        for (Deque<String> names = new ArrayDeque<>(List.of(PAGE)); !names.isEmpty(); ) {
            String name = names.pop();
            if (!files.containsKey(name)) {
                files.put(name, read(FOLDER + name));
                REFERENCE
                        .matcher(files.get(name))
                        .results()
                        .forEach(found -> names.add(
                                URI.create(name).resolve(found.group()).getPath()));
            }
        }
        return files;
    }

    private static HttpReply replyOf(String name, String text, String caching) {
        String type = MEDIA_TYPES.get(name.substring(name.lastIndexOf('.') + 1)) + "; charset=utf-8";
        return HttpReply.of(new Answer.Bytes(type, new Binary(text.getBytes(UTF_8))))
                .withHeader("Cache-Control", caching)
                .withHeader("ETag", "\"" + checksumOf(List.of(text)) + "\"");
    }

    private static String checksumOf(Collection<String> texts) {
        CRC32 checksum = new CRC32();
        texts.forEach(text -> checksum.update(text.getBytes(UTF_8)));
        return Long.toHexString(checksum.getValue());
    }

    private static String read(String resource) {
        try (InputStream in = requireNonNull(Site.class.getResourceAsStream(resource), resource)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
