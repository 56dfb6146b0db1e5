package dev.terrace.bench.internal.crowd;

import dev.terrace.bench.internal.harness.Measurements;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.regex.Pattern;

/**
 * Fetches the page and the files that it names, as one browser after another does, from a thread of its own. Every other
 * visitor gives up on each file after its first byte.
 */
final class PageVisitors implements AutoCloseable {
    private static final int PAUSE_MS = 500;
    private static final int TIMEOUT_MS = 30_000;
    private static final Pattern LINK = Pattern.compile("\"(files/[^\"]+)\"");

    private final URI page;
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
    private final LongAdder requests = new LongAdder();
    private final Future<?> running;
    private int visits;

    PageVisitors(int loopbackPort) {
        page = URI.create("http://127.0.0.1:" + loopbackPort + "/");
        running = thread.scheduleWithFixedDelay(this::visit, 0, PAUSE_MS, TimeUnit.MILLISECONDS);
    }

    /** Throws if any request has failed. */
    void addTo(Measurements measurements) throws ExecutionException, InterruptedException {
        if (running.isDone()) {
            running.get();
        }
        measurements.add("page_requests", requests.doubleValue());
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }

    private void visit() {
        int mostBytes = visits++ % 2 == 0 ? Integer.MAX_VALUE : 1;
        String html = new String(fetch(page, "identity", Integer.MAX_VALUE), StandardCharsets.UTF_8);
        LINK.matcher(html).results().forEach(link -> fetch(page.resolve(link.group(1)), "gzip", mostBytes));
    }

    private byte[] fetch(URI file, String encoding, int mostBytes) {
        try {
            HttpURLConnection request = (HttpURLConnection) file.toURL().openConnection(Proxy.NO_PROXY);
            request.setReadTimeout(TIMEOUT_MS);
            request.setRequestProperty("Accept-Encoding", encoding);
            try (InputStream body = request.getInputStream()) {
                byte[] read = body.readNBytes(mostBytes);
                if (read.length == mostBytes) {
                    request.disconnect();
                }
                requests.increment();
                return read;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
