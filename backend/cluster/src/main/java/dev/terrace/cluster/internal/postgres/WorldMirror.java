package dev.terrace.cluster.internal.postgres;

import dev.terrace.server.internal.cluster.MapMirror;
import dev.terrace.server.internal.cluster.MapRequest;
import dev.terrace.server.internal.cluster.MirroredMap;
import dev.terrace.server.internal.cluster.RequestCodec;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.MapEntry;
import dev.terrace.store.internal.QueuedRequest;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.sql.Database;
import dev.terrace.store.internal.sql.RequestRows;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.PlainText;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A node's copy of the definitions, objects, data and timers of all maps, so that no tick waits for the database to read
 * another map. A thread of its own keeps it up to date. Any thread may call it.
 */
public final class WorldMirror implements MapMirror, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(WorldMirror.class);
    private static final long ROUND_MS = 250;

    private record Copy(MapChangeLog.Version version, MirroredMap map) {}

    private final Database database;
    private final WorldStore store;
    private final MapChangeLog log;
    private final Supplier<Map<String, MapAddress>> addresses;
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(new DefaultThreadFactory("terrace-mirror", true));
    private final AtomicLong rounds = new AtomicLong();
    private final Map<String, Copy> copies = new HashMap<>();

    /** For each instance that runs, what it was generated from, if anything. */
    private final Map<String, Optional<MirroredMap>> instances = new HashMap<>();

    /** The maps whose last reading failed, so that each failure is logged once. */
    private final Set<String> unreadable = new HashSet<>();

    private volatile Reading latest;

    WorldMirror(Database database, WorldStore store, Supplier<Map<String, MapAddress>> addresses) {
        this.database = database;
        this.store = store;
        this.addresses = addresses;
        log = new MapChangeLog(database);
        latest = read();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A round reports its own failures.
    public void startFollowing() {
        thread.scheduleWithFixedDelay(this::tryToRefresh, ROUND_MS, ROUND_MS, TimeUnit.MILLISECONDS);
    }

    /** Runs a round on this thread. */
    public synchronized void refresh() {
        latest = read();
    }

    @Override
    public Reading latest() {
        return latest;
    }

    @Override
    public long nextRound() {
        return rounds.get() + 1;
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }

    private void tryToRefresh() {
        try {
            refresh();
        } catch (TerraceException lostDatabase) {
            // The node's heartbeat meets the same failure, and reports it.
        } catch (RuntimeException | Error e) {
            LOG.error("The mirror of the maps met an error, and goes on trying", e);
        }
    }

    private Reading read() {
        long round = rounds.incrementAndGet();
        // The queue is read first, so that a request which is carried out during the round is not missed.
        Map<String, List<MapRequest>> queued = new HashMap<>();
        for (QueuedRequest row : new RequestRows(database).all()) {
            MapRequest request = RequestCodec.tryToDecode(row.request());
            if (request != null) {
                queued.computeIfAbsent(row.map().name(), name -> new ArrayList<>())
                        .add(request);
            }
        }
        Map<String, MapAddress> listed = addresses.get();
        Map<String, Long> openings = new InstanceRows(database).openings();
        Map<String, MapChangeLog.Version> versions = log.versions();
        copies.keySet().retainAll(versions.keySet());
        versions.forEach(this::follow);
        instances.keySet().retainAll(listed.keySet());
        listed.values().stream()
                .filter(MapAddress::isInstance)
                .forEach(map -> instances.computeIfAbsent(
                        map.name(), name -> Optional.ofNullable(new GeneratedMapTable(database).findOutline(name))));

        Map<String, MirroredMap> maps = new HashMap<>();
        instances.forEach((name, generated) -> generated.ifPresent(map -> maps.put(name, map)));
        copies.forEach((name, copy) -> maps.put(name, copy.map()));
        return new Reading(round, listed, openings, maps, queued);
    }

    /**
     * A map that is read whole may already have changes of later versions. The next round applies them again, to the same
     * end. One that cannot be read must not hold up the others, and keeps the copy that it has.
     */
    private void follow(String name, MapChangeLog.Version version) {
        Copy known = copies.get(name);
        if (known != null && known.version().equals(version)) {
            return;
        }
        try {
            List<MapChangeLog.Changes> changes = known == null ? null : log.between(known.version(), version);
            copies.put(
                    name,
                    new Copy(
                            version, known == null || changes == null ? readWhole(name) : apply(changes, known.map())));
            unreadable.remove(name);
        } catch (TerraceException e) {
            if (unreadable.add(name)) {
                LOG.warn("Map {} cannot be read for the games of other maps: {}", PlainText.of(name), e.getMessage());
            }
        }
    }

    private MirroredMap readWhole(String name) {
        MapSource source = store.map(name);
        return new MirroredMap(source.definition(), source.objects(), store.mapEntries(name), false);
    }

    private MirroredMap apply(List<MapChangeLog.Changes> commits, MirroredMap map) {
        Map<Integer, MapObject> objects = new LinkedHashMap<>();
        Map<MapChangeLog.EntryName, MapEntry> entries = new HashMap<>();
        Consumer<MapObject> putObject = object -> objects.put(object.id(), object);
        Consumer<MapEntry> putEntry = entry -> entries.put(MapChangeLog.EntryName.of(entry), entry);
        map.objects().forEach(putObject);
        map.entries().forEach(putEntry);
        for (MapChangeLog.Changes changes : commits) {
            changes.objects().forEach(putObject);
            changes.removedObjects().forEach(objects::remove);
            changes.entries().forEach(putEntry);
            changes.removedEntries().forEach(entries::remove);
        }
        MapDefinition definition = commits.stream().anyMatch(MapChangeLog.Changes::definition)
                ? store.map(map.definition().name()).definition()
                : map.definition();
        return new MirroredMap(definition, List.copyOf(objects.values()), List.copyOf(entries.values()), false);
    }
}
