package dev.terrace.bench.internal.browser;

import static java.util.Objects.requireNonNull;

import dev.terrace.bench.internal.harness.ChildProcess;
import dev.terrace.testkit.internal.browser.Chromium;
import dev.terrace.world.TerraceException;
import dev.terrace.world.space.CellPos;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.chrome.ChromeDriver;

/** A new Chromium with {@code probe.js} in its pages. Times are the page's own, from the start of its navigation. */
final class MeasuredBrowser implements AutoCloseable {
    private static final int WIDTH_PX = 1280;
    private static final int HEIGHT_PX = 720;
    private static final int WARM_UP_MS = 3000;
    private static final int LAP_MS = 3000;
    private static final int REST_MS = 1000;
    private static final Pattern CELL = Pattern.compile("(\\d+), (\\d+)$");
    private static final Pattern PRIVATE_MEMORY = Pattern.compile("Pss_(?:Anon|Shmem): +(\\d+) kB");

    /** The CPU time of the page's main thread for one frame: in scripts, and in all that the thread does. */
    record FrameCost(double scriptMicros, double threadMicros, double perSecond) {}

    private final String probe =
            Files.readString(ChildProcess.peerFolder("phaser").resolve("probe.js"));
    private final Set<ProcessHandle> otherProcesses =
            ProcessHandle.current().descendants().collect(Collectors.toSet());
    private final ChromeDriver driver;

    MeasuredBrowser(Path profile) throws IOException {
        driver = Chromium.start("--user-data-dir=" + profile);
        driver.manage().timeouts().scriptTimeout(Duration.ofMinutes(2));
        Chromium.setScreen(driver, WIDTH_PX, HEIGHT_PX, false);
        // A browser goes on starting after it first answers, and people open links in one that is running.
        driver.executeScript("return new Promise(done => setTimeout(done, arguments[0]))", REST_MS);
    }

    /** Holds a key from when the world shows, and returns the milliseconds until the player is on another cell. */
    double openAndWalk(String link, String key) {
        return open(link, "probe.untilWalking('" + key + "')");
    }

    double openAndAwaitFullFrame(String link) {
        return open(link, "probe.untilFullFrame()");
    }

    /** The bodies of the page and its files, as they were sent. The world's own art comes by the socket. */
    double downloadedBytes() {
        return number("probe.downloadedBytes()");
    }

    /** Stays for long enough that the page has stored what it downloaded. */
    void linger() {
        drawFor(REST_MS);
    }

    /** Holds a key, unless it is empty, with the GPU given nothing to draw. */
    FrameCost measureFrames(String key) {
        driver.executeScript("probe.setDrawing(false); probe.setKey(arguments[0], true)", key);
        CellPos start = cell();
        drawFor(key.isEmpty() ? 0 : WARM_UP_MS);
        driver.executeCdpCommand("Performance.enable", Map.of("timeDomain", "threadTicks"));
        List<?> before = metrics();
        double frames = drawFor(LAP_MS);
        List<?> after = metrics();
        driver.executeCdpCommand("Performance.disable", Map.of());
        driver.executeScript("probe.setKey(arguments[0], false)", key);
        drawFor(REST_MS);
        driver.executeScript("probe.setDrawing(true)");
        if (cell().equals(start) != key.isEmpty()) {
            throw new TerraceException("the view went from " + start + " to " + cell() + " with the key '" + key + "'");
        }
        return new FrameCost(
                (micros(after, "ScriptDuration") - micros(before, "ScriptDuration")) / frames,
                (micros(after, "TaskDuration") - micros(before, "TaskDuration")) / frames,
                frames * 1000 / LAP_MS);
    }

    /** The cell that the page says is in the middle of its view. */
    CellPos cell() {
        String place = String.valueOf(driver.executeScript("return probe.place()"));
        Matcher cell = CELL.matcher(place);
        if (!cell.find()) {
            throw new TerraceException("the page names no cell in '" + place + "'");
        }
        return new CellPos(Integer.parseInt(cell.group(1)), Integer.parseInt(cell.group(2)), 0);
    }

    BufferedImage screenshot() throws IOException {
        drawFor(0);
        return ImageIO.read(new ByteArrayInputStream(driver.getScreenshotAs(OutputType.BYTES)));
    }

    /** What the page holds after a full collection: objects of JavaScript, WebAssembly and the DOM, and array buffers. */
    double liveHeapMb() {
        driver.executeCdpCommand("HeapProfiler.collectGarbage", Map.of());
        Map<String, Object> usage = driver.executeCdpCommand("Runtime.getHeapUsage", Map.of());
        return Stream.of("usedSize", "embedderHeapUsedSize", "backingStorageSize")
                .mapToDouble(part -> ((Number) requireNonNull(usage.get(part))).doubleValue() / 1e6)
                .sum();
    }

    /** The memory of all of this browser's processes that no file backs, as Linux counts it. */
    double processesMb() {
        return ProcessHandle.current()
                        .descendants()
                        .filter(process -> !otherProcesses.contains(process))
                        .mapToLong(MeasuredBrowser::privateKib)
                        .sum()
                * 1024
                / 1e6;
    }

    @Override
    public void close() {
        driver.quit();
    }

    /** The wait starts inside the page, so that no delay of the driver's is counted. */
    private double open(String link, String wait) {
        driver.executeCdpCommand(
                "Page.addScriptToEvaluateOnNewDocument", Map.of("source", probe + "\nvar awaited = " + wait + ";"));
        driver.get(link);
        return number("awaited");
    }

    private double drawFor(int ms) {
        return number("probe.countFrames(" + ms + ")");
    }

    private double number(String expression) {
        return ((Number) requireNonNull(driver.executeScript("return " + expression))).doubleValue();
    }

    /** Running totals, which enabling them again does not reset. */
    private List<?> metrics() {
        return (List<?>) requireNonNull(
                driver.executeCdpCommand("Performance.getMetrics", Map.of()).get("metrics"));
    }

    private static double micros(List<?> metrics, String name) {
        return metrics.stream()
                .map(metric -> (Map<?, ?>) metric)
                .filter(metric -> name.equals(metric.get("name")))
                .mapToDouble(metric -> ((Number) requireNonNull(metric.get("value"))).doubleValue() * 1e6)
                .findFirst()
                .orElseThrow();
    }

    private static long privateKib(ProcessHandle process) {
        try {
            return PRIVATE_MEMORY
                    .matcher(Files.readString(Path.of("/proc/" + process.pid() + "/smaps_rollup")))
                    .results()
                    .mapToLong(line -> Long.parseLong(line.group(1)))
                    .sum();
        } catch (IOException ended) {
            return 0;
        }
    }
}
