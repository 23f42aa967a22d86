package games.referee.support;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A headless browser on the page, which can reach no other host. Every action waits until no call is under way. */
public record Browser(RemoteWebDriver driver) implements AutoCloseable {

    public static Browser chromium(Path profile) {
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath(System.getProperty("chromium", "chromium")))
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--force-prefers-reduced-motion",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                        "--user-data-dir=" + profile)
                .setExperimentalOption(
                        "prefs",
                        Map.of(
                                "download.default_directory",
                                profile.resolve("downloads").toString()));
        if (System.getProperty("user.name").equals("root")) {
            // Chromium will not start its sandbox as root.
            options.addArguments("--no-sandbox");
        }
        return new Browser(new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                options));
    }

    public static Browser firefox() {
        FirefoxOptions options = new FirefoxOptions()
                .setBinary(onPath(System.getProperty("firefox", "firefox-esr")).toPath())
                .addArguments("--headless")
                .addPreference("network.dns.disabled", true);
        return new Browser(new FirefoxDriver(
                new GeckoDriverService.Builder()
                        .usingDriverExecutable(onPath("geckodriver"))
                        .build(),
                options));
    }

    /** Loads the page anew. */
    public void open(String url, int width, String scheme) {
        showOn(width, scheme);
        driver.get("about:blank");
        driver.get(url);
        settle();
    }

    /** Only Chromium can be as narrow as a phone, or be told the colour scheme. */
    public void showOn(int width, String scheme) {
        if (driver instanceof ChromeDriver chromium) {
            chromium.executeCdpCommand(
                    "Emulation.setDeviceMetricsOverride",
                    Map.of("width", width, "height", width < 500 ? 740 : 900, "deviceScaleFactor", 1, "mobile", false));
            chromium.executeCdpCommand(
                    "Emulation.setEmulatedMedia",
                    Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
        } else {
            driver.manage().window().setSize(new Dimension(width, 1000));
        }
    }

    public void reload() {
        driver.navigate().refresh();
        settle();
    }

    public WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    public List<String> attributes(String selector, String name) {
        return driver.findElements(By.cssSelector(selector)).stream()
                .map(element -> element.getDomAttribute(name))
                .toList();
    }

    public String text(String selector) {
        return find(selector).getText();
    }

    /** The id of the element that has the focus. */
    public String focused() {
        return driver.switchTo().activeElement().getDomProperty("id");
    }

    public void click(String... selectors) {
        for (String selector : selectors) {
            find(selector).click();
            settle();
        }
    }

    /** Clicks all that each selector finds, without waiting for the server in between. */
    public void clickAtOnce(String... selectors) {
        driver.executeAsyncScript("""
                const [selectors, done] = arguments;
                (async () => {
                  for (const selector of selectors) {
                    for (const part of document.querySelectorAll(selector)) {
                      part.click();
                      await new Promise((resolve) => setTimeout(resolve));
                    }
                  }
                })().then(done);""", List.of(selectors));
        settle();
    }

    /** As if it were typed, and the field then left. */
    public void fill(String selector, String text) {
        run(
                "const [field, text] = arguments; field.value = text; field.dispatchEvent(new Event('change', { bubbles: true }))",
                find(selector),
                text);
        settle();
    }

    public void press(CharSequence... keys) {
        for (CharSequence key : keys) {
            driver.switchTo().activeElement().sendKeys(key);
            settle();
        }
    }

    public Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    /** Waits for two quiet moments in a row, since going back in the history takes one to begin. */
    public void settle() {
        driver.executeAsyncScript("""
                const quiet = () => document.body.dataset.waiting === "0";
                const poll = (before) => before && quiet() ? arguments[0]() : setTimeout(poll, 25, quiet());
                poll(false);""");
    }

    /** What Chromium's console has shown since the last call, apart from calls to the API that were refused or lost. */
    public List<String> errors() {
        if (!(driver instanceof ChromeDriver)) {
            return List.of();
        }
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .filter(message ->
                        !message.matches(".*/v1/.* (status of (4|503)|net::ERR_(EMPTY_RESPONSE|CONNECTION_)).*"))
                .toList();
    }

    /** Saves a picture of the window in {@code target/screenshots}. */
    public void photograph(String name) throws IOException {
        Path folder = Files.createDirectories(Path.of("target/screenshots"));
        Files.write(folder.resolve(name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
    }

    @Override
    public void close() {
        driver.quit();
    }

    /** Naming the programs keeps Selenium from downloading its own. */
    private static File onPath(String name) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, name))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(name + " is not on the PATH"));
    }
}
