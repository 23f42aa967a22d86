package games.referee.support;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.util.StringJoiner;

/** A bare socket to a server on loopback, for callers that stall or hang up, and for load that costs little to make. */
public final class RawHttp implements AutoCloseable {
    public record Answer(int status, String head, String body) {}

    private static final String LENGTH = "content-length:";

    private final Socket socket;
    private final BufferedReader in;

    public RawHttp(int port) throws IOException {
        socket = new Socket(InetAddress.getLoopbackAddress(), port);
        socket.setSoTimeout(120_000);
        socket.setTcpNoDelay(true);
        in = new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1));
    }

    public Answer post(String path, String body) throws IOException {
        return send(path, body, body.length()).receive();
    }

    /** Promises so many bytes, and sends the body. */
    public RawHttp send(String path, String body, int promised) throws IOException {
        return write(request(path, body, promised));
    }

    public static String request(String path, String body, int promised) {
        return "POST " + path + " HTTP/1.1\r\nHost: localhost\r\n" + LENGTH + promised + "\r\n\r\n" + body;
    }

    public RawHttp write(String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(ISO_8859_1));
        return this;
    }

    /** The status of the next answer, which is left unread. */
    public int peekStatus() throws IOException {
        in.mark(100);
        int status = statusIn(in.readLine());
        in.reset();
        return status;
    }

    public Answer receive() throws IOException {
        StringJoiner head = new StringJoiner("\n");
        int length = 0;
        for (String line = in.readLine();
                !requireNonNull(line, "connection closed").isEmpty();
                line = in.readLine()) {
            head.add(line);
            if (line.regionMatches(true, 0, LENGTH, 0, LENGTH.length())) {
                length = Integer.parseInt(line.substring(LENGTH.length()).strip());
            }
        }
        char[] answer = new char[length];
        for (int at = 0; at < length; at++) {
            answer[at] = (char) in.read();
        }
        return new Answer(statusIn(head.toString()), head.toString(), new String(answer));
    }

    private static int statusIn(String head) {
        return Integer.parseInt(head.substring(9, 12));
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
