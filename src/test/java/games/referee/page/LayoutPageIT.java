package games.referee.page;

import static java.util.Map.entry;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.contract.ReconstructCases;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.openqa.selenium.chrome.ChromeDriver;

/** What is in sight, on a phone and on a wide screen. It leaves a picture of every view to look at. */
@EnabledIfSystemProperty(named = "with", matches = ".*browser.*")
class LayoutPageIT extends OnThePage {
    private static final Map<String, String> VIEWS = Map.ofEntries(
            entry("review", "reversi?black=Cy&white=Di&show=review&at=34&moves=" + WHOLE_GAME),
            entry("decided", "reversi?show=review&moves=" + WHOLE_GAME),
            entry("practice", "reversi?show=practice&at=34&try=answer&moves=" + WHOLE_GAME),
            entry("advice", "reversi?show=advice&moves=" + WHOLE_GAME.substring(0, 96)),
            entry("repair", "reversi?show=repair&moves=e6f4&written=e6f4%3F%3Ff6g5d8e7f5c5"),
            entry("share", "reversi?show=share&as=pgn&at=1&moves=f5d6"),
            entry("edit", "reversi?show=edit&board=" + ReconstructCases.AFTER_A_PASS.replace(" ", "")),
            entry("doubt", "reversi?board=" + IN_DOUBT),
            entry("origin", "reversi?show=origin&moves=f5d6c3"),
            entry("gestures", "gestures?lang=nl&rounds=0-1,4-2"),
            entry("own", "gestures?set=own&rounds=1-3"),
            entry("files", "files"));

    private record Screen(int width, String scheme) {}

    private static final List<Screen> SCREENS = List.of(
            new Screen(1100, "light"),
            new Screen(1100, "dark"),
            new Screen(360, "light"),
            new Screen(360, "dark"),
            new Screen(320, "light"));

    @Override
    boolean hasAnUnevenLine() {
        return false;
    }

    @Test
    void noMessageMovesAButton() {
        page.open(url + "/", 320, "light");
        String places =
                "return [...document.querySelectorAll('#reversi button[id], #tools button')].map(b => b.getBoundingClientRect().top + scrollY)";
        Object before = page.run(places);
        paste("This is no game, and no board either. ".repeat(3));
        assertThat(page.text("#note")).contains("This");
        assertThat(page.run(places)).isEqualTo(before);
        paste(ReconstructCases.AFTER_A_PASS);
        assertThat(page.run(places)).isEqualTo(before);
    }

    static Set<String> views() {
        return VIEWS.keySet();
    }

    @ParameterizedTest
    @MethodSource("views")
    void everyViewFitsItsWidth(String view) throws IOException {
        open(VIEWS.get(view));
        if (view.equals("files")) {
            drop("season.pgn", "[Black \"Ann\"] 1. f5 a1 *\n[White \"Bo\"] 1. f5 *");
            page.click("#review-all", "#convert");
        }
        for (Screen screen : SCREENS) {
            page.showOn(screen.width(), screen.scheme());
            page.photograph(view + "-" + screen.width() + "-" + screen.scheme());
            assertThat((Long) page.run("return document.documentElement.scrollWidth"))
                    .as("%s on %s", view, screen)
                    .isLessThanOrEqualTo(screen.width());
        }
        page.run("document.documentElement.style.fontSize = '200%'");
        assertThat((Long) page.run("return document.documentElement.scrollWidth"))
                .as("%s in large text", view)
                .isLessThanOrEqualTo(320);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            review | #better
            decided | #decisive
            practice | #panel p:nth-child(2)
            advice | #panel p:nth-child(2)
            repair | .choices button
            edit   | #controls [aria-pressed=true]
            doubt  | #verdict
            origin | #show-found
            """)
    void aPhoneShowsTheBoardWithWhatIsSaidAboutIt(String view, String said) {
        page.open(url + "/#" + VIEWS.get(view), 360, "light");

        assertThat(List.of("#board", "#verdict", said)).allMatch(this::isWhollyInSight);
    }

    @Test
    void aPhoneShowsAnErrorAndASideLinesLabelBesideTheBoard() {
        page.open(url + "/#reversi?moves=f5d6&trial=line&trialMoves=" + WHOLE_GAME, 360, "light");

        page.click("#back", "#a1");

        assertThat(List.of("#board", "#bar b", "#note p")).allMatch(this::isWhollyInSight);
    }

    @Test
    void aMistakeThatIsChosenFarDownAPhoneBringsTheBoardBack() {
        page.open(url + "/#reversi?show=review&moves=" + WHOLE_GAME, 360, "light");

        page.click("#moves .mistake");

        assertThat(List.of("#d1", "#better")).allMatch(this::isWhollyInSight);
    }

    @Test
    void aPrintHasEveryPlayerAndNoControls() {
        drop(
                "cup.csv",
                IntStream.range(0, 40)
                        .mapToObj(game -> "a" + game + ",b" + game + ",1-0")
                        .collect(joining("\n", "Black,White,Result\n", "")));

        ((ChromeDriver) page.driver()).executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", "print"));

        assertThat(page.text("body"))
                .contains("cup.csv", "b39", "coefficient 6")
                .doesNotContain("Save", "Print", "curl");
        assertThat((Boolean) page.run(
                        "const box = arguments[0]; return box.scrollHeight === box.clientHeight",
                        page.find(".scrolls")))
                .isTrue();
    }

    @Test
    void aWideScreenShowsEveryMove() {
        open("reversi?moves=" + WHOLE_GAME);

        assertThat(List.of("#board", "#moves", "#moves li:first-child", "#moves li:last-child"))
                .allMatch(this::isWhollyInSight);
    }

    private boolean isWhollyInSight(String selector) {
        return (Boolean) page.run("""
                const [part] = arguments;
                const { top, bottom, height } = part.getBoundingClientRect();
                return height > 0 && top >= 0 && bottom <= innerHeight && part.scrollHeight <= part.clientHeight + 1;
                """, page.find(selector));
    }
}
