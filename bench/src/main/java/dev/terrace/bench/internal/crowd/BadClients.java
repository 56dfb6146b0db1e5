package dev.terrace.bench.internal.crowd;

import dev.terrace.bench.internal.crowd.load.CrowdField;
import dev.terrace.bench.internal.crowd.protocol.BadClient;
import dev.terrace.bench.internal.harness.Measurements;
import dev.terrace.store.internal.Write;
import dev.terrace.world.actor.Status;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.space.CellPos;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/**
 * Keeps a number of each kind of {@link BadClient} on a server, from a thread of its own. A client that has gone is
 * replaced.
 */
final class BadClients implements AutoCloseable {
    private static final int TURN_MS = 250;
    private static final int VISIT_TURNS = 12;
    private static final int NAMES = 4096;

    private final int port;
    private final Map<BadClient.Behaviour, Integer> wanted;
    private final List<BadClient> clients = new ArrayList<>();
    private final Map<BadClient.Behaviour, Integer> ended = new EnumMap<>(BadClient.Behaviour.class);
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
    private final Future<?> running;
    private int made;

    BadClients(int port, Map<BadClient.Behaviour, Integer> wanted) {
        this.port = port;
        this.wanted = wanted;
        running = thread.scheduleWithFixedDelay(this::takeTurns, 0, TURN_MS, TimeUnit.MILLISECONDS);
    }

    /**
     * The saved players for these clients. They stand beside the field and are invisible, so they are told of the bots
     * but never get in their way.
     */
    static List<Write> savedBeside(CrowdField field, String map) {
        return IntStream.range(0, NAMES)
                .<Write>mapToObj(number -> new Write.Player(new ActorState(
                        nameOf(number),
                        map,
                        new CellPos(number % field.widthCells(), field.heightCells() + 8, 0),
                        false,
                        Map.of(),
                        Set.of(),
                        Set.of(Status.INVISIBLE, Status.SEE_INVISIBLE),
                        null)))
                .toList();
    }

    synchronized void addTo(Measurements measurements) throws ExecutionException, InterruptedException {
        if (running.isDone()) {
            running.get();
        }
        measurements.add("visits", ended.getOrDefault(BadClient.Behaviour.VISITING, 0));
        measurements.add("deaf_dropped", deafDropped());
        measurements.add("flooders_dropped", ended.getOrDefault(BadClient.Behaviour.FLOODING, 0));
    }

    synchronized int deafDropped() {
        return ended.getOrDefault(BadClient.Behaviour.DEAF, 0);
    }

    @Override
    public synchronized void close() throws IOException {
        thread.shutdownNow();
        for (BadClient client : clients) {
            client.close();
        }
    }

    private static String nameOf(int number) {
        return "pest" + number % NAMES;
    }

    private synchronized void takeTurns() {
        try {
            for (BadClient client : List.copyOf(clients)) {
                if (!client.takeTurn()
                        || (client.behaviour() == BadClient.Behaviour.VISITING && client.turnsInside() > VISIT_TURNS)) {
                    ended.merge(client.behaviour(), client.turnsInside() > 0 ? 1 : 0, Integer::sum);
                    clients.remove(client);
                    client.close();
                }
            }
            for (Map.Entry<BadClient.Behaviour, Integer> kind : wanted.entrySet()) {
                long present = clients.stream()
                        .filter(client -> client.behaviour() == kind.getKey())
                        .count();
                for (; present < kind.getValue() && !thread.isShutdown(); present++) {
                    clients.add(new BadClient(port, kind.getKey(), nameOf(made++)));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
