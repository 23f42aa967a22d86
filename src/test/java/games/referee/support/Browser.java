package games.referee.support;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium on the page. Every action waits until the page has no call under way. */
public record Browser(ChromeDriver driver) implements AutoCloseable {

    public static Browser start(Path profile) {
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath(System.getProperty("chromium", "chromium")))
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                        "--user-data-dir=" + profile);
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

    public void open(String url, int width) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 1100, "deviceScaleFactor", 1, "mobile", false));
        driver.get(url);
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

    public void click(String... selectors) {
        for (String selector : selectors) {
            find(selector).click();
            settle();
        }
    }

    public void fill(String selector, String text) {
        driver.executeScript("arguments[0].value = arguments[1]", find(selector), text);
    }

    public void press(CharSequence... keys) {
        for (CharSequence key : keys) {
            driver.switchTo().activeElement().sendKeys(key);
            settle();
        }
    }

    public void settle() {
        driver.executeAsyncScript("""
                const busy = () => document.querySelector("[data-waiting]:not([data-waiting='0'])");
                const poll = () => busy() ? setTimeout(poll, 10) : arguments[0]();
                poll();""");
    }

    /** What the console has shown since the last call, apart from the API's own refusals. */
    public List<String> errors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .filter(message -> !message.matches(".*/v1/.* status of 4.*"))
                .toList();
    }

    /** Saves a picture of one part in {@code target/screenshots}. */
    public void photograph(String selector, String name) throws IOException {
        driver.executeScript("arguments[0].scrollIntoView()", find(selector));
        Path folder = Files.createDirectories(Path.of("target/screenshots"));
        Files.write(folder.resolve(name + ".png"), find(selector).getScreenshotAs(OutputType.BYTES));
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
