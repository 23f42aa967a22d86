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
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/**
 * The page and the OpenAPI document, as a function serves them. The native image holds the replies ready, and pages
 * them in only when they are asked for.
 */
final class Site {
    private static final String FOLDER = "/META-INF/resources";

    /** What a file refers to: in an attribute, or as a module. */
    private static final Pattern REFERENCE =
            Pattern.compile("(?:href=|src=|from |import\\()\"([\\w./-]+\\.(?:js|css|svg))\"");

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

    private static final Map<String, HttpReply> BY_PATH = collect();

    private Site() {}

    /** A browser asks again each time, and so never mixes the files of two releases, but gets only what has changed. */
    static Optional<HttpReply> reply(String path, String ifNoneMatch) {
        return Optional.ofNullable(BY_PATH.get(path))
                .map(reply ->
                        ifNoneMatch.contains(requireNonNull(reply.headers().get("ETag")))
                                ? new HttpReply(304, reply.headers(), new Answer.JsonText(""))
                                : reply);
    }

    /** Follows the page's own references, so that there is no list of files to keep up. */
    private static Map<String, HttpReply> collect() {
        Map<String, HttpReply> replies = new HashMap<>();
        for (Deque<String> paths = new ArrayDeque<>(List.of("/index.html")); !paths.isEmpty(); ) {
            String path = paths.pop();
            if (!replies.containsKey(path)) {
                replies.put(path, replyOf(FOLDER + path));
                REFERENCE
                        .matcher(new String(replies.get(path).body().bytes(), UTF_8))
                        .results()
                        .forEach(found -> paths.add(
                                URI.create(path).resolve(found.group(1)).getPath()));
            }
        }
        replies.put("/", replyOf(FOLDER + "/index.html"));
        replies.put("/q/openapi", replyOf("openapi.yaml"));
        return Map.copyOf(replies);
    }

    private static HttpReply replyOf(String resource) {
        try (InputStream in = requireNonNull(Site.class.getResourceAsStream(resource), resource)) {
            byte[] bytes = in.readAllBytes();
            CRC32 checksum = new CRC32();
            checksum.update(bytes);
            String type = MEDIA_TYPES.get(resource.substring(resource.lastIndexOf('.') + 1)) + "; charset=utf-8";
            return HttpReply.of(new Answer.Bytes(type, new Binary(bytes)))
                    .withHeader("Cache-Control", "no-cache")
                    .withHeader("ETag", "\"" + Long.toHexString(checksum.getValue()) + "\"");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
