package games.referee.support;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What Linux says about the sockets of processes. */
public final class Sockets {
    private static final String LISTEN = "0A";

    private Sockets() {}

    /** The addresses on which these processes take TCP connections. */
    public static List<InetSocketAddress> listenedOnBy(List<ProcessHandle> processes) throws IOException {
        Set<String> held = new HashSet<>();
        for (ProcessHandle process : processes) {
            try (Stream<Path> descriptors = Files.list(Path.of("/proc/" + process.pid() + "/fd"))) {
                descriptors.forEach(descriptor -> held.add(targetOf(descriptor)));
            }
        }
        List<InetSocketAddress> addresses = new ArrayList<>();
        for (Path table : List.of(Path.of("/proc/net/tcp"), Path.of("/proc/net/tcp6"))) {
            for (String row : Files.exists(table) ? Files.readAllLines(table) : List.<String>of()) {
                String[] cells = row.strip().split(" +", -1);
                if (cells[3].equals(LISTEN) && held.contains("socket:[" + cells[9] + "]")) {
                    addresses.add(addressIn(cells[1]));
                }
            }
        }
        return addresses;
    }

    private static String targetOf(Path descriptor) {
        try {
            return Files.readSymbolicLink(descriptor).toString();
        } catch (IOException closedMeanwhile) {
            return "";
        }
    }

    /** Words of 32 bits in hexadecimal, a colon, and the port. */
    private static InetSocketAddress addressIn(String cell) throws IOException {
        int colon = cell.indexOf(':');
        ByteBuffer host = ByteBuffer.allocate(colon / 2).order(ByteOrder.nativeOrder());
        for (int at = 0; at < colon; at += 8) {
            host.putInt(Integer.parseUnsignedInt(cell.substring(at, at + 8), 16));
        }
        return new InetSocketAddress(
                InetAddress.getByAddress(host.array()), Integer.parseInt(cell.substring(colon + 1), 16));
    }
}
