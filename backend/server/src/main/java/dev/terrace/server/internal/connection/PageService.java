package dev.terrace.server.internal.connection;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.server.internal.failure.Failures;
import dev.terrace.server.internal.page.PageResponse;
import dev.terrace.server.internal.page.PageSite;
import io.netty.channel.Channel;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.net.InetAddress;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Makes the answers to plain HTTP requests, on a thread of its own and within limits of its own, so that they take
 * nothing from the players. Any thread may call it.
 */
final class PageService implements AutoCloseable {
    private static final int BYTES_PER_KIB = 1024;

    private final PageSite site;
    private final Failures failures;
    private final ExecutorService worker;

    /** The address behind each socket that has asked for the page. The one that asked longest ago comes first. */
    private final Map<Channel, String> sockets = new LinkedHashMap<>();

    /** What each address may still download, in KiB. Only the worker uses it. */
    private final Map<String, RateLimit> allowances = new LinkedHashMap<>();

    private final long startNanos = System.nanoTime();

    PageService(PageSite site, Failures failures) {
        this.site = site;
        this.failures = failures;
        worker = Executors.newSingleThreadExecutor(failures.threads("terrace-page", true));
    }

    /** Counts the socket until it is {@linkplain #forget forgotten}, and gives the answer on its event loop. */
    @SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for a channel to close.
    void answer(Channel socket, InetAddress client, HttpRequest request, Consumer<PageResponse> reply) {
        Channel evicted = count(socket, Addresses.nameOf(client));
        if (evicted != null) {
            evicted.close();
        }
        worker.execute(() -> {
            if (socket.isActive()) {
                PageResponse response = withinAllowance(client, responseTo(request));
                socket.eventLoop().execute(() -> reply.accept(response));
            }
        });
    }

    synchronized void forget(Channel socket) {
        sockets.remove(socket);
    }

    @Override
    public void close() {
        worker.shutdownNow();
    }

    /** Returns the socket that must make room, if any: the oldest of the address that has the most. */
    private synchronized @Nullable Channel count(Channel socket, String address) {
        sockets.remove(socket);
        sockets.put(socket, address);
        if (sockets.size() <= ServerLimits.MAX_PAGE_CONNECTIONS) {
            return null;
        }
        Map<String, List<Channel>> byAddress = sockets.keySet().stream().collect(Collectors.groupingBy(sockets::get));
        Channel evicted = Collections.max(byAddress.values(), Comparator.comparingInt(List::size))
                .get(0);
        sockets.remove(evicted);
        return evicted;
    }

    private PageResponse responseTo(HttpRequest request) {
        try {
            return site.answer(request);
        } catch (RuntimeException e) {
            failures.inServer("serving the page", e);
            return PageResponse.text(HttpResponseStatus.INTERNAL_SERVER_ERROR, "The server's log says what failed.\n");
        }
    }

    private PageResponse withinAllowance(InetAddress client, PageResponse response) {
        if (client.isLoopbackAddress()) {
            return response;
        }
        RateLimit allowance = allowances.computeIfAbsent(
                Addresses.nameOf(client),
                unused -> new RateLimit(ServerLimits.PAGE_KIB_PER_SECOND, ServerLimits.PAGE_KIB_AT_ONCE));
        if (allowances.size() > ServerLimits.MAX_PAGE_ADDRESSES) {
            allowances.remove(allowances.keySet().iterator().next());
        }
        int kib = Math.max(ServerLimits.LEAST_KIB_PER_PAGE_REQUEST, response.body().length / BYTES_PER_KIB);
        long tick = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startNanos) / Protocol.TICK_MS;
        return allowance.tryTake(kib, tick)
                ? response
                : PageResponse.text(
                        HttpResponseStatus.TOO_MANY_REQUESTS, "Your address has asked too often. Try again soon.\n");
    }
}
