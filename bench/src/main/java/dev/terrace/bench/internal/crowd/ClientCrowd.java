package dev.terrace.bench.internal.crowd;

import dev.terrace.bench.internal.crowd.load.BotContext;
import dev.terrace.bench.internal.harness.ChildProcess;
import dev.terrace.bench.internal.harness.Measurements;
import dev.terrace.bench.internal.harness.ProcessMeters;
import dev.terrace.bench.internal.harness.Samples;
import dev.terrace.bench.internal.host.SteppedHost;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.server.game.Actor;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.TerraceException;
import dev.terrace.world.space.CellPos;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Real clients on a stepped server with one thread, for loads in which a game has a say in what happens. They work only
 * between ticks, and in a process of their own, so that a tick's time and its pauses for garbage are the server's alone.
 */
final class ClientCrowd implements AutoCloseable {
    /** Is shown the messages of each tick, and those with which the clients have answered. */
    interface Watcher {
        void afterTick(List<RelayedMessage> toClients, List<RelayedMessage> toServer);
    }

    private static final int MAX_JOINING_TICKS = 2_000;

    /** This collector has no thread that could compete with a tick. */
    private static final List<String> CLIENT_OPTIONS = List.of("-XX:+UseSerialGC");

    private final SteppedHost host;
    private final ChildProcess clients;
    private final Watcher watcher;
    private final List<Link> links = new ArrayList<>();
    private final List<RelayedMessage> toClients = new ArrayList<>();
    private @Nullable GameWorld world;
    private long sentBytes;

    /** The world must hold the saved players. */
    ClientCrowd(WorldFolder folder, int players, Game game, Watcher watcher) throws IOException {
        this.watcher = watcher;
        host = new SteppedHost(folder, running -> {
            world = running;
            game.start(running);
        });
        for (int number = 0; number < players; number++) {
            links.add(host.dialer(false).dial(new RelayListener(number, toClients)));
        }
        clients = new ChildProcess(ChildProcess.java(CLIENT_OPTIONS, ClientsProcess.class, players));
    }

    GameWorld world() {
        return Objects.requireNonNull(world);
    }

    /** Ticks until all play, and returns them by the numbers of their clients. */
    List<Player> join() throws IOException {
        for (int ticks = 0; world().players().size() < links.size(); ticks++) {
            if (ticks == MAX_JOINING_TICKS) {
                throw new TerraceException("not all bots got in");
            }
            rest(1);
        }
        return IntStream.range(0, links.size()).mapToObj(this::player).toList();
    }

    /** Lets the clients play, runs {@code afterTick} after each tick, and adds one sample of each measure. */
    void play(ClientsProcess.Request request, int ticks, Runnable afterTick, Measurements measurements)
            throws IOException {
        Samples tickMs = new Samples();
        Samples cpuMs = new Samples();
        long allocatedBytes = 0;
        long bytesBefore = sentBytes;
        for (int i = 0; i < ticks; i++) {
            allocatedBytes -= ProcessMeters.threadAllocatedBytes();
            double startCpuMs = ProcessMeters.threadCpuMs();
            long startNanos = System.nanoTime();
            host.tick();
            tickMs.add(ProcessMeters.toMs(System.nanoTime() - startNanos));
            cpuMs.add(ProcessMeters.threadCpuMs() - startCpuMs);
            allocatedBytes += ProcessMeters.threadAllocatedBytes();
            runClients(request);
            afterTick.run();
        }
        measurements.add("tick_p50_ms", tickMs.median());
        measurements.add("tick_p99_ms", tickMs.quantile(0.99));
        measurements.add("tick_thread_cpu_ms", cpuMs.mean());
        measurements.add("tick_thread_cpu_p99_ms", cpuMs.quantile(0.99));
        measurements.add("tick_thread_allocated_kb", (double) allocatedBytes / ticks / 1000);
        measurements.add(
                "bytes_per_client_s",
                (double) (sentBytes - bytesBefore) * GameWorld.TICKS_PER_SECOND / ticks / links.size());
    }

    /** Has the clients stand still for some ticks. */
    void rest(int ticks) throws IOException {
        for (int i = 0; i < ticks; i++) {
            host.tick();
            runClients(ClientsProcess.Request.REST);
        }
    }

    /**
     * Throws unless each client holds just the actors that its player sees, in their true cells, and adds how many those
     * are. All must be at rest.
     */
    void checkViews(Measurements measurements) throws IOException {
        runClients(ClientsProcess.Request.LIST_ACTORS);
        List<Actor> actors = world().startMap().actors();
        Samples others = new Samples();
        for (int number = 0; number < links.size(); number++) {
            Player player = player(number);
            List<CellPos> seen =
                    actors.stream().filter(player::sees).map(Actor::position).toList();
            if (!clients.answer().equals(ClientsProcess.toLine(seen.stream()))) {
                throw new TerraceException(player.name() + " does not hold the actors that it sees, in their cells");
            }
            others.add(seen.size() - 1);
        }
        measurements.add("others_in_view", others.mean());
    }

    @Override
    public void close() throws IOException {
        try (clients) {
            host.close();
        }
    }

    private Player player(int number) {
        return Objects.requireNonNull(world().player(BotContext.nameOf(number)), "a bot is not online");
    }

    private void runClients(ClientsProcess.Request request) throws IOException {
        clients.tell(request.name());
        clients.tell(RelayedMessage.toLine(toClients));
        List<RelayedMessage> toServer = RelayedMessage.fromLine(clients.answer());
        sentBytes +=
                toClients.stream().mapToInt(message -> message.bytes().length).sum();
        watcher.afterTick(toClients, toServer);
        toClients.clear();
        toServer.forEach(message -> links.get(message.client()).send(message.bytes()));
    }
}
