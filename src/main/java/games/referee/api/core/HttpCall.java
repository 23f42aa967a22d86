package games.referee.api.core;

/**
 * An HTTP request, whether the local server or a gateway received it.
 *
 * @param query as it stands in the URL, still percent-encoded
 */
public record HttpCall(String method, String path, String query, Body body) {}
