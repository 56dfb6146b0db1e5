package dev.terrace.bench.internal.browser;

import dev.terrace.bench.internal.harness.BenchmarkCommand;
import dev.terrace.bench.internal.harness.BenchmarkReport;
import dev.terrace.bench.internal.harness.ChildProcess;
import dev.terrace.bench.internal.harness.Measurements;
import dev.terrace.bench.internal.host.TerraceHost;
import dev.terrace.bench.internal.map.SampleMap;
import dev.terrace.cli.internal.Main;
import dev.terrace.formats.Importer;
import dev.terrace.store.internal.folder.WorldFolder;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "browser",
        description = "The page's size, its time to load, and its frames and memory beside Phaser's.")
public final class BrowserBenchmark extends BenchmarkCommand {
    private static final String TERRACE = "Terrace";
    private static final long SLOW_LINK_BITS_PER_SECOND = 10_000_000;
    private static final Duration SLOW_LINK_ROUND_TRIP = Duration.ofMillis(100);

    enum Part {
        DEMO,
        MAP
    }

    @Option(
            names = "--parts",
            paramLabel = "PART",
            split = ",",
            description = "What to measure: ${COMPLETION-CANDIDATES}.")
    List<Part> parts = List.of(Part.values());

    @Option(names = "--side", paramLabel = "CELLS", description = "The map's width and height: even, and at least 256.")
    int sideCells = 1024;

    @Option(names = "--runs", paramLabel = "N", description = "How many new browsers to measure in each case.")
    int runs = 3;

    @Override
    protected void measure(BenchmarkReport report, Path scratch) throws IOException {
        if (parts.contains(Part.DEMO)) {
            measureDemo(report, scratch);
        }
        if (parts.contains(Part.MAP)) {
            measureMap(report, scratch);
        }
    }

    private void measureDemo(BenchmarkReport report, Path scratch) throws IOException {
        try (ChildProcess server = new ChildProcess(
                ChildProcess.java(List.of(), Main.class, "demo", "--browser", "--listen", "127.0.0.1:0"))) {
            try {
                int port =
                        URI.create(server.answer().replace("listening on ", "")).getPort();
                try (SlowRelay relay = new SlowRelay(port, SLOW_LINK_BITS_PER_SECOND, SLOW_LINK_ROUND_TRIP)) {
                    for (int run = 0; run < runs; run++) {
                        String near = "Near" + run;
                        String far = "Far" + run;
                        report.measure(
                                TERRACE,
                                into -> visitTwice("loopback", linkTo(port, near), scratch.resolve(near), into));
                        report.measure(
                                TERRACE,
                                into -> visitTwice("slow_link", linkTo(relay.port(), far), scratch.resolve(far), into));
                    }
                }
            } finally {
                server.terminate();
            }
        }
    }

    /** The second visit is by a new browser, which has only what the first left on its disk. */
    private static void visitTwice(String route, String link, Path profile, Measurements into) throws IOException {
        try (MeasuredBrowser browser = new MeasuredBrowser(profile)) {
            into.add(route + "_first_visit_ms", browser.openAndWalk(link, "ArrowRight"));
            into.add("page_kb", browser.downloadedBytes() / 1e3);
            browser.linger();
        }
        try (MeasuredBrowser browser = new MeasuredBrowser(profile)) {
            into.add(route + "_second_visit_ms", browser.openAndWalk(link, "ArrowLeft"));
        }
    }

    private void measureMap(BenchmarkReport report, Path scratch) throws IOException {
        SampleMap map = new SampleMap(sideCells);
        Path site = Files.createDirectory(scratch.resolve("site"));
        Path world = scratch.resolve("world");
        new WorldFolder(world).putMap(Importer.of(map.writeTmj(site))::into);
        try (ChildProcess server = new ChildProcess(ChildProcess.java(List.of(), TerraceHost.class, world));
                PhaserSite phaser = new PhaserSite(site)) {
            int port = Integer.parseInt(server.answer());
            for (int run = 0; run < runs; run++) {
                String name = "Walker" + run;
                report.measure(TERRACE, into -> showMap(linkTo(port, name), scratch.resolve(name), into));
                report.measure("Phaser", into -> showMap(phaser.link(), scratch.resolve("phaser-" + name), into));
            }
        }
    }

    private static void showMap(String link, Path profile, Measurements into) throws IOException {
        try (MeasuredBrowser browser = new MeasuredBrowser(profile)) {
            double emptyMb = browser.processesMb();
            double firstFrameMs = browser.openAndAwaitFullFrame(link);
            MapCheck.require(browser.screenshot(), browser.cell());
            into.add("map_first_frame_ms", firstFrameMs);
            into.add("map_heap_mb", browser.liveHeapMb());
            into.add("map_processes_mb", browser.processesMb() - emptyMb);

            MeasuredBrowser.FrameCost walking = browser.measureFrames("ArrowRight");
            MeasuredBrowser.FrameCost still = browser.measureFrames("");
            MapCheck.require(browser.screenshot(), browser.cell());
            into.add("walking_frame_script_us", walking.scriptMicros());
            into.add("walking_frame_thread_us", walking.threadMicros());
            into.add("walking_frames_per_s", walking.perSecond());
            into.add("still_frame_script_us", still.scriptMicros());
            into.add("still_frame_thread_us", still.threadMicros());
        }
    }

    private static String linkTo(int port, String guest) {
        return "http://127.0.0.1:" + port + "/?name=" + guest;
    }
}
