package games.referee.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.support.Browser;
import games.referee.support.PackagedServer;
import games.referee.support.Shell;
import games.referee.support.Trees;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** A browser on the page, with a line to its server. Unless a test says otherwise: Chromium, and the packaged server. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class OnThePage {
    static final String SHORTEST = "e6f4e3f6g5d6e7f5c5";
    static final String AFTER_C4 = "........\n........\n........\n..bbb...\n...bw...\n........\n........\n........";

    /** White wins it 21-43, after black's 35th move, h4, in place of f1. */
    static final String WHOLE_GAME =
            "d3c5e6d2c3e3f3f5f6c2f4f2c4g3e1e2c6b3d1c1b1b5b4g6g5a4a5a6b6h6h3g4a3a2h4h5f1a7h7d6e7g2c7g1h1h2b2c8b8h8d8a1b7a8d7e8f8g8f7g7";

    /** The disc count says that black is to move, and is more likely wrong than right. */
    static final String IN_DOUBT = ".....................wwb...wwwwb.wbbbbwbbw.bbbwb.wwbbwwbbbbbbbb.";

    /** One for all classes, since it keeps nothing between two calls. */
    private static PackagedServer shared;

    private final Deque<AutoCloseable> started = new ArrayDeque<>();

    Browser page;
    Relay line;
    String url;
    Path downloads;

    @BeforeAll
    void start(@TempDir Path folder) throws Exception {
        line = closedAtTheEnd(new Relay(startTheServer(), hasAnUnevenLine()));
        url = line.url();
        downloads = folder.resolve("profile/downloads");
        page = closedAtTheEnd(startTheBrowser(downloads.getParent()));
    }

    /** Returns its URL. */
    String startTheServer() throws Exception {
        if (shared == null) {
            shared = PackagedServer.startBriefly();
            Runtime.getRuntime().addShutdownHook(new Thread(shared::close));
        }
        return shared.url();
    }

    /** The page has to behave the same on any line, so most tests get one that is hard on it. */
    boolean hasAnUnevenLine() {
        return true;
    }

    Browser startTheBrowser(Path profile) {
        return Browser.chromium(profile);
    }

    <T extends AutoCloseable> T closedAtTheEnd(T resource) {
        started.push(resource);
        return resource;
    }

    @AfterAll
    void stop() throws Exception {
        for (AutoCloseable resource : started) {
            resource.close();
        }
    }

    @BeforeEach
    void openThePage() {
        line.reset();
        open("");
    }

    @AfterEach
    void nothingWentWrongOrCameFromElsewhere() {
        assertThat(page.errors()).isEmpty();
        assertThat((List<?>) page.run("return performance.getEntriesByType('resource').map(r => r.name)"))
                .isNotEmpty()
                .allMatch(resource -> resource.toString().startsWith(url + "/"));
    }

    static String tab(String panel) {
        return "#tools [data-value=" + panel + "]";
    }

    void open(String link) {
        page.open(url + "/#" + link, 1100, "light");
    }

    void paste(String text) {
        page.fill("#pasted", text);
        page.click("#open");
    }

    void drop(String name, String content) {
        page.run("""
                const event = new Event("drop", { bubbles: true, cancelable: true });
                document.body.dispatchEvent(Object.assign(event, { dataTransfer: { files: [new File([arguments[1]], arguments[0])] } }));
                """, name, content);
        page.settle();
    }

    List<String> squares(String kind) {
        return page.attributes("#board " + kind, "id");
    }

    /** Runs the first command that is folded away in a part of the page. */
    JsonNode curl(String part) throws Exception {
        return curl(part, Path.of("."));
    }

    JsonNode curl(String part, Path folder) throws Exception {
        String commands = page.find(part + " .command pre").getDomProperty("textContent");
        return Trees.parse(Shell.run(folder, commands.split("\n\n", 2)[0]));
    }
}
