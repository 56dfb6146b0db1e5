package dev.terrace.cli.internal;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.terrace.bots.internal.Bots;
import dev.terrace.client.internal.cache.ContentCache;
import dev.terrace.client.internal.cache.DiskCache;
import dev.terrace.client.internal.cache.MemoryCache;
import dev.terrace.client.internal.keys.LoginKeyStore;
import dev.terrace.client.internal.keys.MemoryKeyStore;
import dev.terrace.client.internal.net.ClientLimits;
import dev.terrace.client.internal.net.WebSockets;
import dev.terrace.world.internal.PlainText;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "bots", description = "Join a server with headless players.")
final class BotsCommand implements Callable<Integer> {
    private static final int MAX_BOTS = 20_000;

    @Spec
    CommandSpec spec;

    @Mixin
    TrustOption trust;

    @Mixin
    LoginKeysOption loginKeys;

    @Parameters(paramLabel = "URL", description = "The server, such as ws://127.0.0.1:7777.")
    String address;

    @Option(names = "--count", paramLabel = "N", description = "How many (default: ${DEFAULT-VALUE}).")
    int count = 10;

    @Option(
            names = "--seconds",
            paramLabel = "S",
            description = "How long they stay once all are in (default: ${DEFAULT-VALUE}).")
    double seconds = 10;

    @Option(
            names = "--cache",
            paramLabel = "DIR",
            description = "A chunk cache that they share, and that lasts across runs.")
    @Nullable
    Path cache;

    @Option(names = "--still", description = "Stand still instead of wandering.")
    boolean still;

    @Option(names = "--json", description = "Print one JSON value.")
    boolean json;

    @Override
    public Integer call() throws InterruptedException {
        if (count < 1 || count > MAX_BOTS) {
            throw new ParameterException(
                    spec.commandLine(), "--count is " + count + ", but must be from 1 to " + MAX_BOTS);
        }
        if (!Double.isFinite(seconds) || seconds < 0) {
            throw new ParameterException(spec.commandLine(), "--seconds is " + seconds + ", but must be 0 or more");
        }
        Bots.Report report = play();
        spec.commandLine().getOut().println(json ? jsonOf(report) : textOf(report));
        if (report.errors().isEmpty()) {
            return CommandLine.ExitCode.OK;
        }
        spec.commandLine()
                .getErr()
                .println("terrace: " + address + ": "
                        + ReportText.count(report.errors().size(), "bot") + " failed, the first because "
                        + PlainText.of(report.errors().get(0)));
        return Main.FAILED;
    }

    private Bots.Report play() throws InterruptedException {
        ContentCache chunks = cache == null ? new MemoryCache(0) : new DiskCache(cache, ClientLimits.DISK_CACHE_BYTES);
        try (WebSockets sockets = trust.sockets();
                Bots bots =
                        new Bots(sockets.dialer(address), new Bots.Setup(count, "bot", !still, chunks, keyStore()))) {
            bots.awaitArrival();
            Thread.sleep((long) (seconds * 1000));
            return bots.report();
        }
    }

    /** Bots own nothing worth keeping, so they also run where there is no home folder, as in many containers. */
    private LoginKeyStore keyStore() {
        Path nearest = loginKeys.folder.toAbsolutePath();
        while (!Files.exists(nearest) && nearest.getParent() != null) {
            nearest = nearest.getParent();
        }
        if (Files.isDirectory(nearest) && Files.isWritable(nearest)) {
            return loginKeys.store();
        }
        spec.commandLine()
                .getErr()
                .println("terrace: " + loginKeys.folder
                        + " cannot be written, so the next run's bots will have other names");
        return new MemoryKeyStore();
    }

    private static String jsonOf(Bots.Report report) {
        return JsonNodeFactory.instance
                .objectNode()
                .put("connected", report.connected())
                .put("errors", report.errors().size())
                .put("bytes_received", report.bytes())
                .put("chunk_bytes", report.chunkBytes())
                .put("chunks_received", report.chunksDownloaded())
                .put("chunks_from_cache", report.chunksFromCache())
                .put("wall_cells_received", report.wallCells())
                .put("steps", report.steps())
                .toString();
    }

    private static String textOf(Bots.Report report) {
        return ReportText.count(report.connected(), "bot") + " joined, took " + ReportText.count(report.steps(), "step")
                + " and received " + ReportText.count(report.bytes(), "byte") + ": "
                + ReportText.count(report.chunksDownloaded(), "chunk") + " in "
                + ReportText.count(report.chunkBytes(), "byte")
                + ", and " + ReportText.count(report.wallCells(), "wall cell") + ". The cache had "
                + ReportText.count(report.chunksFromCache(), "chunk") + ".";
    }
}
