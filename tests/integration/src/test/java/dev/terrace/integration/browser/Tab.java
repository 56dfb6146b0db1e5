package dev.terrace.integration.browser;

import dev.terrace.testkit.internal.browser.Chromium;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** A tab of Chromium with the page in it. It is used as a player uses it, and tells only what the page shows. */
final class Tab implements AutoCloseable {
    /** A place on the screen. */
    record Spot(int x, int y) {
        Spot plus(int dx, int dy) {
            return new Spot(x + dx, y + dy);
        }
    }

    /** With no GPU, sixty frames a second would take a whole core. This leaves about eight, as on a very slow phone. */
    private static final String FEW_FRAMES = """
            const request = requestAnimationFrame;
            window.frameCount = 0;
            window.requestAnimationFrame = (draw) => setTimeout(() => {
              frameCount++;
              request(draw);
            }, 110);""";

    /** Finds the middle of the smallest match that has a text, if it is on the screen and nothing covers it. */
    private static final String LOCATE = """
            const [selector, text, part] = arguments;
            const match = [...document.querySelectorAll(selector)].findLast((each) => each.textContent.includes(text));
            const element = part ? match?.querySelector(part) : match;
            if (!element || element.ariaDisabled === "true") return null;
            const box = element.getBoundingClientRect();
            const middle = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
            return element.contains(document.elementFromPoint(...middle)) ? middle : null;""";

    /** The camera glides for less than a second after a move or a zoom. */
    private static final int FRAMES_TO_REST = 8;

    private final ChromeDriver browser;
    private final String opener;
    private final String handle;
    private final Spot middle;
    private final boolean touch;

    Tab(ChromeDriver browser, int widthPx, int heightPx, boolean touch) {
        this.browser = browser;
        this.touch = touch;
        opener = browser.getWindowHandle();
        handle = browser.switchTo().newWindow(WindowType.TAB).getWindowHandle();
        middle = new Spot(widthPx / 2, heightPx / 2);
        Chromium.setScreen(browser, widthPx, heightPx, touch);
        beforeEachLoad(FEW_FRAMES);
        errors();
    }

    static Tab ofLaptop(ChromeDriver browser) {
        return new Tab(browser, 720, 480, false);
    }

    static Tab ofPhone(ChromeDriver browser) {
        return new Tab(browser, 390, 800, true);
    }

    Tab beforeEachLoad(String script) {
        browser.executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", "{" + script + "}"));
        return this;
    }

    Tab open(String link) {
        browser.get(link);
        return this;
    }

    /** Opens the link that skips the first screen. */
    Tab join(String link, String name) {
        open(link + "?name=" + name).awaitText("#name", name);
        return this;
    }

    void fillIn(String name, String password) {
        awaitState("asking");
        run("document.getElementById('join-name').value = document.getElementById('join-password').value = ''");
        type("#join-name", name);
        if (!password.isEmpty()) {
            run("document.getElementById('join-account').open = true");
            type("#join-password", password);
        }
        press("#join button", "Play");
    }

    void reload() {
        browser.navigate().refresh();
    }

    Object run(String script, Object... arguments) {
        return browser.executeScript(script, arguments);
    }

    /** The text of all matches together. */
    String text(String selector) {
        return (String) run(
                "return [...document.querySelectorAll(arguments[0])].map((each) => each.textContent).join('|')",
                selector);
    }

    void await(String condition) {
        Waiting.until(() -> (Boolean) run("return Boolean(" + condition + ")"), () -> describe(condition));
    }

    void awaitState(String state) {
        await("document.body?.dataset.state === '" + state + "'");
    }

    void awaitText(String selector, String text) {
        Waiting.until(() -> text(selector).contains(text), () -> describe("'" + text + "' in " + selector));
    }

    void awaitChange(String selector, String oldText) {
        Waiting.until(() -> !text(selector).equals(oldText), () -> describe("a change of " + selector));
    }

    /** Waits until the player, with its many colours, stands on ground that is not black. */
    void awaitPicture() {
        Waiting.until(
                () -> {
                    BufferedImage screen = screenshot();
                    int[] player = screen.getRGB(middle.x() - 12, middle.y() - 12, 24, 24, null, 0, 24);
                    return Arrays.stream(player).distinct().count() > 5
                            && screen.getRGB(middle.x() - 60, middle.y() + 40) != 0xFF000000;
                },
                () -> describe("a picture of the world"));
    }

    /** Waits for the camera to come to rest, and then taps or clicks this far to the east of the player. */
    void pressEast(int px) {
        awaitRest();
        press(middle.plus(px, 0));
    }

    /** The player stands here. */
    Spot middle() {
        return middle;
    }

    /** Waits until an element can be pressed, and has stopped moving. {@code part} selects within it, unless that is empty. */
    Spot find(String selector, String text, String part) {
        List<Number> place = new ArrayList<>();
        Waiting.until(
                () -> {
                    List<Number> last = List.copyOf(place);
                    place.clear();
                    if (run(LOCATE, selector, text, part) instanceof List<?> found) {
                        found.forEach(each -> place.add((Number) each));
                    }
                    return !place.isEmpty() && place.equals(last);
                },
                () -> describe(selector + " with '" + text + "' to be within reach"));
        return new Spot(place.get(0).intValue(), place.get(1).intValue());
    }

    void press(String selector, String text) {
        press(find(selector, text, ""));
    }

    /** Presses a panel's close button, and again if an update of the panel moved that from under the pointer. */
    void closePanel(String name) {
        String panel = "[data-name=" + name + "]";
        Waiting.until(
                () -> {
                    if (run(LOCATE, panel + " .close", "", "") instanceof List<?> at) {
                        press(new Spot(((Number) at.get(0)).intValue(), ((Number) at.get(1)).intValue()));
                        awaitRest();
                    }
                    return text(panel).isEmpty();
                },
                () -> describe("the panel " + name + " to close"));
    }

    /** Taps or clicks. */
    void press(Spot spot) {
        if (touch) {
            fingers("touchStart", spot);
            fingers("touchEnd");
        } else {
            new Actions(browser, Duration.ZERO)
                    .moveToLocation(spot.x(), spot.y())
                    .click()
                    .perform();
        }
    }

    /** Uses an action: by its button on a touch screen, and otherwise by its key. */
    void act(String label, CharSequence key) {
        if (touch) {
            press("#actions button", label);
        } else {
            new Actions(browser).sendKeys(key).perform();
        }
    }

    /** {@code change} is a touch event of the DevTools protocol, and {@code spots} are the fingers that are down. */
    void fingers(String change, Spot... spots) {
        List<Map<String, Integer>> points = IntStream.range(0, spots.length)
                .mapToObj(id -> Map.of("id", id, "x", spots[id].x(), "y", spots[id].y()))
                .toList();
        browser.executeCdpCommand("Input.dispatchTouchEvent", Map.of("type", change, "touchPoints", points));
    }

    void type(String selector, CharSequence... text) {
        find(selector, "", "");
        browser.findElement(By.cssSelector(selector)).sendKeys(text);
    }

    void say(String line) {
        act("Chat", Keys.ENTER);
        type("#chat-line", line, Keys.ENTER);
    }

    /** Has the server put the player in a cell of the ground level. */
    void goTo(int x, int y) {
        say("/go " + x + " " + y);
        awaitText("#place", " " + x + ", " + y);
    }

    BufferedImage screenshot() {
        try {
            return ImageIO.read(new ByteArrayInputStream(browser.getScreenshotAs(OutputType.BYTES)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The warnings and errors that have reached the console since the last call, but for those about the software GPU. */
    List<String> errors() {
        return browser.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .filter(message ->
                        !message.contains("GL Driver Message") && !message.contains("AudioContext was not allowed"))
                .toList();
    }

    @Override
    public void close() {
        browser.switchTo().window(handle).close();
        browser.switchTo().window(opener);
    }

    private void awaitRest() {
        await("frameCount > " + run("return frameCount") + " + " + FRAMES_TO_REST);
    }

    private String describe(String awaited) {
        return awaited + ", while the page showed:\n" + run("return document.body.innerText") + "\n" + errors();
    }
}
