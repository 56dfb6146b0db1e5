package dev.terrace.bench.internal.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.terrace.bench.internal.harness.ProcessMeters;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.server.game.Game;
import dev.terrace.server.internal.LiveServer;
import dev.terrace.store.internal.folder.WorldFolder;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.LongAdder;

/**
 * Serves a world on loopback as {@code terrace serve} does. Like every engine's host, it prints its port and then
 * answers queries on standard input. {@code lap} gives the milliseconds of CPU and of each tick since the last lap,
 * {@code heap} the live megabytes, and {@code compiling} the milliseconds that the JIT compiler has worked.
 */
public final class TerraceHost implements AutoCloseable {
    private static final InetSocketAddress LOOPBACK = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

    private final LiveServer server;

    public TerraceHost(WorldFolder world) {
        this(world, Game.NONE);
    }

    TerraceHost(WorldFolder world, Game game) {
        server = new LiveServer(world, game);
    }

    /** The arguments are the world's folder and, for TLS, a certificate and its key. */
    public static void main(String[] args) throws IOException {
        try (TerraceHost host = new TerraceHost(new WorldFolder(Path.of(args[0])))) {
            host.serve(
                    args.length == 1
                            ? host.server.listen(LOOPBACK)
                            : host.server.listen(LOOPBACK, Path.of(args[1]), Path.of(args[2])),
                    Map.of());
        }
    }

    /** Connects the world's owner, in this process. */
    public Link.Dialer ownersDialer() {
        return server.localDialer(true);
    }

    @Override
    public void close() {
        server.close();
    }

    /** {@code counts} are further answers, by their questions. */
    void serve(Map<String, LongAdder> counts) throws IOException {
        serve(server.listen(LOOPBACK), counts);
    }

    private void serve(String address, Map<String, LongAdder> counts) throws IOException {
        Queue<Long> tickNanos = new ConcurrentLinkedQueue<>();
        server.watchTicks(tickNanos::add);
        System.out.println(URI.create(address).getPort());
        BufferedReader questions = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        double lapCpuMs = 0;
        for (String question; (question = questions.readLine()) != null; ) {
            if (counts.containsKey(question)) {
                System.out.println(counts.get(question));
                continue;
            }
            if (question.equals("compiling")) {
                System.out.println(ManagementFactory.getCompilationMXBean().getTotalCompilationTime());
                continue;
            }
            if (question.equals("heap")) {
                System.out.println(ProcessMeters.liveHeapMb());
                continue;
            }
            double cpuMs = ProcessMeters.processCpuMs();
            StringBuilder answer = new StringBuilder().append(cpuMs - lapCpuMs);
            lapCpuMs = cpuMs;
            for (Long nanos; (nanos = tickNanos.poll()) != null; ) {
                answer.append(' ').append(ProcessMeters.toMs(nanos));
            }
            System.out.println(answer);
        }
    }
}
