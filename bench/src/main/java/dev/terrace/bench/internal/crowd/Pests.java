package dev.terrace.bench.internal.crowd;

import dev.terrace.bench.internal.crowd.dialect.Pest;
import dev.terrace.bench.internal.crowd.load.Field;
import dev.terrace.bench.internal.harness.Figures;
import dev.terrace.store.internal.Write;
import dev.terrace.world.actor.SavedPlayer;
import dev.terrace.world.actor.Status;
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

/** Keeps a number of each kind of {@link Pest} on a server, from a thread of its own. One that is gone is replaced. */
final class Pests implements AutoCloseable {
    private static final int TURN_MS = 250;
    private static final int VISIT_TURNS = 12;
    private static final int NAMES = 4096;

    private final int port;
    private final Map<Pest.Habit, Integer> wanted;
    private final List<Pest> pests = new ArrayList<>();
    private final Map<Pest.Habit, Integer> ended = new EnumMap<>(Pest.Habit.class);
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
    private final Future<?> running;
    private int made;

    Pests(int port, Map<Pest.Habit, Integer> wanted) {
        this.port = port;
        this.wanted = wanted;
        running = thread.scheduleWithFixedDelay(this::takeTurns, 0, TURN_MS, TimeUnit.MILLISECONDS);
    }

    /** They stand beside the field and are invisible, so they hear of the bots and never get in their way. */
    static List<Write> savedBeside(Field field, String map) {
        return IntStream.range(0, NAMES)
                .<Write>mapToObj(number -> new Write.Player(new SavedPlayer(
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

    synchronized void addTo(Figures figures) throws ExecutionException, InterruptedException {
        if (running.isDone()) {
            running.get();
        }
        figures.add("visits", ended.getOrDefault(Pest.Habit.VISITING, 0));
        figures.add("deaf_dropped", ended.getOrDefault(Pest.Habit.DEAF, 0));
        figures.add("flooders_dropped", ended.getOrDefault(Pest.Habit.FLOODING, 0));
    }

    @Override
    public synchronized void close() throws IOException {
        thread.shutdownNow();
        for (Pest pest : pests) {
            pest.close();
        }
    }

    private static String nameOf(int number) {
        return "pest" + number % NAMES;
    }

    private synchronized void takeTurns() {
        try {
            for (Pest pest : List.copyOf(pests)) {
                if (!pest.takeTurn() || (pest.habit() == Pest.Habit.VISITING && pest.turnsInside() > VISIT_TURNS)) {
                    ended.merge(pest.habit(), pest.turnsInside() > 0 ? 1 : 0, Integer::sum);
                    pests.remove(pest);
                    pest.close();
                }
            }
            for (Map.Entry<Pest.Habit, Integer> kind : wanted.entrySet()) {
                long present = pests.stream()
                        .filter(pest -> pest.habit() == kind.getKey())
                        .count();
                for (; present < kind.getValue() && !thread.isShutdown(); present++) {
                    pests.add(new Pest(port, kind.getKey(), nameOf(made++)));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
