package dev.terrace.testkit.internal.browser;

import dev.terrace.testkit.internal.screen.VirtualScreen;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Starts the system's Chromium with no window. Selenium is told where it is, so nothing is downloaded. */
public final class Chromium {
    /** Selenium warns of a DevTools version that it has no classes for, which plain commands do not need. */
    private static final Logger SELENIUM_LOG = Logger.getLogger("org.openqa.selenium");

    private Chromium() {}

    /**
     * Starts a browser with an empty profile, which the caller must quit. It skips the test, or fails it if skips are
     * failures, when Chromium or its driver is missing.
     */
    public static ChromeDriver start(String... moreArguments) {
        SELENIUM_LOG.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions()
                .setBinary(program("chromium"))
                .addArguments(
                        "--headless",
                        "--disable-quic",
                        "--no-first-run",
                        "--no-proxy-server",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-dev-shm-usage",
                        "--disable-sync",
                        "--enable-unsafe-swiftshader")
                .addArguments(moreArguments);
        if ("root".equals(System.getProperty("user.name"))) {
            // Chromium refuses to run its sandbox as root.
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of("browser", "WARNING"));
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(program("chromedriver"))
                .build();
        return new ChromeDriver(service, options);
    }

    /** Gives the current tab a screen of this size, with a touch screen in place of a mouse if asked. */
    public static void setScreen(ChromeDriver browser, int widthPx, int heightPx, boolean touch) {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", widthPx, "height", heightPx, "deviceScaleFactor", 1, "mobile", touch));
        if (touch) {
            browser.executeCdpCommand(
                    "Emulation.setTouchEmulationEnabled", Map.of("enabled", true, "maxTouchPoints", 5));
        }
    }

    private static File program(String name) {
        Optional<Path> found = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH"))
                .map(folder -> Path.of(folder, name))
                .filter(Files::isExecutable)
                .findFirst();
        VirtualScreen.need(found.isPresent(), "The tests of the page need " + name + ", which is not on the PATH.");
        return found.orElseThrow().toFile();
    }
}
