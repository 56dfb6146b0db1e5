package dev.terrace.server.internal.replace;

import static java.util.Objects.requireNonNull;

import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.map.MapContent;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.server.internal.storage.StoredMapStorage;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.PlainText;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Replaces running maps with what a write makes of them in the store, one write at a time. Tick thread only.
 *
 * <p>A change that the game made between that write and the opening of the new map would have no map to be saved in. Code
 * that runs for any map can change any other, so the whole game is <em>held</em> for those few ticks: no game code runs,
 * no map is simulated, and the clients' messages wait.
 */
public final class MapReplacer {
    private static final Logger LOG = LoggerFactory.getLogger(MapReplacer.class);
    private static final int RETRY_TICKS = ServerLimits.TICKS_PER_SECOND / 2;

    /** After so many failures to read the new map the game goes on, while the old map refuses all edits. */
    private static final int TRIES_WHILE_HELD = 3;

    /**
     * A change that puts other maps in the place of some that are stored or run.
     *
     * @param oldNames the maps that stop running, where one runs under such a name
     * @param newNames the maps that the store may have after the write
     * @param open runs those of them that it has
     */
    public record Replacement(
            List<String> oldNames, List<String> newNames, Write write, Consumer<List<MapContent>> open) {
        private List<MapContent> readFrom(WorldStore store) {
            return newNames.stream()
                    .filter(Set.copyOf(store.mapNames())::contains)
                    .map(name -> MapContent.read(store, name))
                    .toList();
        }
    }

    private enum Phase {
        /** It starts with the next tick, so that the game is never held in the middle of one. */
        REQUESTED,
        /** The game's deferred edits are applied, and the old map's chunks are copied for its instances. */
        DRAINING,
        COMMITTING,
        READING,
        READ,
        FAILED
    }

    private final RunningMaps maps;
    private final Storage storage;
    private final Runnable saveActors;
    private @Nullable Replacement current;
    private Phase phase = Phase.REQUESTED;
    private @Nullable List<MapContent> content;
    private int failures;

    public MapReplacer(RunningMaps maps, Storage storage, Runnable saveActors) {
        this.maps = maps;
        this.storage = storage;
        this.saveActors = saveActors;
    }

    /** Throws a {@link TerraceException} if another replacement is under way. */
    public void start(Replacement replacement) {
        if (current != null) {
            throw beingReplaced(current.oldNames().get(0));
        }
        current = replacement;
        phase = Phase.REQUESTED;
        failures = 0;
    }

    public boolean isBusy() {
        return current != null;
    }

    /** Throws a {@link TerraceException} if a replacement that is under way concerns a map of this name. */
    public void checkUntouched(String name) {
        if (current != null
                && (current.oldNames().contains(name) || current.newNames().contains(name))) {
            throw beingReplaced(name);
        }
    }

    /** Whether the game must not run. A map that is only added takes nothing from it, and does not hold it. */
    public boolean holdsGame() {
        return current != null
                && phase != Phase.REQUESTED
                && failures < TRIES_WHILE_HELD
                && !runningMapsOf(current).isEmpty();
    }

    /** Call it at the start of each tick. */
    public void tick(long tick) {
        Replacement replacement = current;
        if (replacement == null) {
            return;
        }
        switch (phase) {
            case REQUESTED, DRAINING -> {
                // To begin while the disk fails would hold the game for as long as that lasts.
                if (phase == Phase.DRAINING || storage.saver().failure() == null) {
                    phase = Phase.DRAINING;
                    writeOnceDrained(replacement);
                }
            }
            case COMMITTING, READING -> {}
            case READ -> open(replacement, requireNonNull(content));
            case FAILED -> {
                if (tick % RETRY_TICKS == 0) {
                    read(replacement);
                }
            }
        }
    }

    /** Ends a replacement on this thread, so that what the game does as the server stops has a map to be saved in. */
    public void finish(WorldStore store, long tick) {
        Replacement replacement = current;
        // One that has written nothing is given up. An import stays staged in the store.
        if (replacement == null || phase == Phase.REQUESTED || phase == Phase.DRAINING) {
            return;
        }
        current = null;
        maps.finish(store);
        storage.saver().flush(tick);
        try {
            open(replacement, replacement.readFrom(store));
        } catch (TerraceException e) {
            fail(replacement, e);
        }
    }

    private void writeOnceDrained(Replacement replacement) {
        List<RunningMap> old = runningMapsOf(replacement);
        // Each is asked, so that they all drain at the same time.
        if (old.stream().map(MapReplacer::drain).toList().contains(false)) {
            return;
        }
        // They go first, as a rename also changes the players who are saved on the map.
        saveActors.run();
        old.forEach(RunningMap::close);
        phase = Phase.COMMITTING;
        storage.saver().write(replacement.write());
        storage.saver().whenDurable(() -> {
            if (isBusy()) {
                read(replacement);
            }
        });
    }

    private List<RunningMap> runningMapsOf(Replacement replacement) {
        return replacement.oldNames().stream()
                .map(maps::find)
                .filter(Objects::nonNull)
                .toList();
    }

    /** Returns whether nothing needs the old map's rows in the store any more. */
    private static boolean drain(RunningMap old) {
        if (old.edits().hasDeferred()) {
            return false;
        }
        if (old.storage() instanceof StoredMapStorage stored) {
            // Only an active map tries a failed copy again.
            old.activate();
            stored.detachInstances();
            return !stored.isDetaching();
        }
        return true;
    }

    private void read(Replacement replacement) {
        phase = Phase.READING;
        storage.loader()
                .loadEvenIfHeld(
                        replacement::readFrom,
                        read -> {
                            content = read;
                            phase = Phase.READ;
                        },
                        cause -> fail(replacement, cause));
    }

    private void open(Replacement replacement, List<MapContent> read) {
        content = null;
        current = null;
        replacement.open().accept(read);
    }

    private void fail(Replacement replacement, RuntimeException cause) {
        phase = Phase.FAILED;
        if (++failures == 1) {
            LOG.error(
                    "Map {} cannot be read yet: {}",
                    PlainText.of(String.join(", ", replacement.newNames())),
                    cause.getMessage());
        }
    }

    private static TerraceException beingReplaced(String name) {
        return new TerraceException("map " + name + " is being replaced");
    }
}
