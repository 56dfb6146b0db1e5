package dev.terrace.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.terrace.server.internal.ServerLoad;
import dev.terrace.server.internal.Service;
import dev.terrace.server.internal.failure.Failures;
import dev.terrace.server.internal.storage.ServerCounters;
import dev.terrace.world.TerraceException;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.netty.util.NetUtil;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.LongConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Serves {@code /metrics} for Prometheus, and {@code /health}. */
final class MetricsEndpoint implements AutoCloseable {
    private static final int ANSWER_TIMEOUT_SECONDS = 2;
    private static final int REQUEST_TIMEOUT_SECONDS = 10;

    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final ExecutorService requests =
            Executors.newCachedThreadPool(new DefaultThreadFactory("terrace-metrics", true));
    private final Service server;
    private final HttpServer http;
    private volatile ServerLoad load = ServerLoad.NONE;

    MetricsEndpoint(InetSocketAddress address, Service server) {
        this.server = server;
        try {
            http = HttpServer.create(address, 0);
        } catch (IOException e) {
            throw new TerraceException(
                    "cannot serve metrics on " + address.getHostString() + ":" + address.getPort() + ": "
                            + e.getMessage(),
                    e);
        }
        declare();
        http.createContext("/health", exchange -> {
            String problem = refresh();
            answer(
                    exchange,
                    problem == null ? HttpURLConnection.HTTP_OK : HttpURLConnection.HTTP_UNAVAILABLE,
                    Objects.requireNonNullElse(problem, "ok") + "\n");
        });
        http.createContext("/metrics", exchange -> {
            refresh();
            answer(exchange, HttpURLConnection.HTTP_OK, registry.scrape());
        });
        http.setExecutor(this::serve);
        http.start();
    }

    String address() {
        return "http://" + NetUtil.toSocketAddressString(http.getAddress());
    }

    @Override
    public void close() {
        http.stop(0);
        requests.shutdownNow();
        registry.close();
    }

    /** Each request has a thread and a deadline, so that a caller who stalls holds up no other. */
    private void serve(Runnable request) {
        Future<?> served = requests.submit(request);
        CompletableFuture.delayedExecutor(REQUEST_TIMEOUT_SECONDS, TimeUnit.SECONDS, Runnable::run)
                .execute(() -> served.cancel(true));
    }

    private void declare() {
        server.watchTicks(timer("tick"));
        server.watchCommits(timer("commit"));
        gauge("players", ServerLoad::players);
        gauge("waiting.edits", ServerLoad::waitingEdits);
        gauge("waiting.reads", ServerLoad::waitingReads);
        gauge("background.jobs", ServerLoad::backgroundJobs);
        gauge("queued.bytes", ServerLoad::queuedBytes);
        gauge("chunk.memory.bytes", ServerLoad::chunkHeapBytes);
        gauge("saving.failing", now -> now.savingFailure() == null ? 0 : 1);
        ServerCounters counters = server.counters();
        counter("sent.bytes", counters.bytesSent());
        counter("received.bytes", counters.bytesReceived());
        counter("chunk.memory.hits", counters.chunkHits());
        counter("chunk.loads", counters.chunkLoads());
        counter("chunk.offers", counters.chunkOffers());
        counter("chunk.downloads", counters.chunkBodies());
        Failures failures = counters.failures();
        counter("script.errors", failures.scriptErrors());
        counter("game.errors", failures.gameErrors());
        counter("server.errors", failures.serverErrors());
        Gauge.builder("terrace.stopped.scripts", failures.stoppedScripts()::sum).register(registry);
        new JvmMemoryMetrics().bindTo(registry);
    }

    private LongConsumer timer(String name) {
        Timer timer = Timer.builder("terrace." + name)
                .serviceLevelObjectives(IntStream.of(1, 2, 5, 10, 25, 50, 100, 250, 1000)
                        .mapToObj(Duration::ofMillis)
                        .toArray(Duration[]::new))
                .register(registry);
        return nanos -> timer.record(nanos, TimeUnit.NANOSECONDS);
    }

    private void gauge(String name, ToDoubleFunction<ServerLoad> value) {
        Gauge.builder("terrace." + name, () -> value.applyAsDouble(load)).register(registry);
    }

    private void counter(String name, LongAdder total) {
        FunctionCounter.builder("terrace." + name, total, LongAdder::sum).register(registry);
    }

    /** Asks the tick thread, and returns what is wrong, or null. */
    private @Nullable String refresh() {
        try {
            load = server.load()
                    .orTimeout(ANSWER_TIMEOUT_SECONDS, TimeUnit.SECONDS)
                    .join();
        } catch (CompletionException e) {
            return e.getCause() instanceof TerraceException stopped
                    ? stopped.getMessage()
                    : "no tick has run for " + ANSWER_TIMEOUT_SECONDS + " seconds";
        }
        if (load.savingFailure() != null) {
            return "the world cannot be saved";
        }
        String certificateTrouble = server.certificateTrouble();
        if (certificateTrouble != null) {
            return certificateTrouble;
        }
        String failure = server.counters().failures().recent();
        return failure != null ? failure : server.clusterTrouble();
    }

    private static void answer(HttpExchange exchange, int status, String text) throws IOException {
        byte[] body = text.getBytes(UTF_8);
        try (exchange) {
            exchange.getResponseHeaders().set("Content-Type", "text/plain; version=0.0.4; charset=utf-8");
            exchange.sendResponseHeaders(status, body.length);
            exchange.getResponseBody().write(body);
        }
    }
}
