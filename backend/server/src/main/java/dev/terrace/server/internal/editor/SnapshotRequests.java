package dev.terrace.server.internal.editor;

import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.message.ListedSnapshot;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.cluster.GeneratedMaps;
import dev.terrace.server.internal.cluster.MirroredMap;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.game.MapLifecycle;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.server.internal.player.OnlinePlayer;
import dev.terrace.server.internal.storage.Saver;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.MapSnapshot;
import dev.terrace.store.internal.PackedMap;
import dev.terrace.store.internal.SnapshotContent;
import dev.terrace.store.internal.StoreLimits;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.actor.ActorChange;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Takes and lists snapshots, and opens them for builders to look at. Tick thread only. */
final class SnapshotRequests {
    /** How long a view stays open with nobody in it, which is enough for its builder to arrive. */
    private static final int IDLE_VIEW_TICKS = 5 * ServerLimits.TICKS_PER_SECOND;

    private final RunningMaps maps;
    private final MapLifecycle lifecycle;
    private final Saver saver;
    private final Map<String, Integer> idleTicksByView = new HashMap<>();

    SnapshotRequests(RunningMaps maps, MapLifecycle lifecycle, Saver saver) {
        this.maps = maps;
        this.lifecycle = lifecycle;
        this.saver = saver;
    }

    /** With a key the snapshot is for an undo, and without one it is kept for good. */
    void take(EditorRequest request, String name, @Nullable UUID key) {
        WorldLimits.checkName("a snapshot's name", name);
        RunningMap map = request.builder().map();
        if (map.storage().isInstance()) {
            throw new TerraceException("map " + map.name() + " is an instance, and stores nothing");
        }
        request.read(WorldStore::snapshots, all -> {
            long named = all.stream()
                    .filter(each ->
                            each.kind() == MapSnapshot.Kind.NAMED && each.map().equals(map.name()))
                    .count();
            WorldLimits.checkRange(
                    "the number of a map's named snapshots",
                    key == null ? named + 1 : 1,
                    1,
                    StoreLimits.NAMED_SNAPSHOTS_PER_MAP);
            if (map.storage().isClosed()) {
                throw new TerraceException("map " + map.name() + " has just been replaced");
            }
            saver.write(new Write.Snapshot(
                    map.name(),
                    key == null
                            ? new MapSnapshot.Label(UUID.randomUUID(), MapSnapshot.Kind.NAMED, name)
                            : new MapSnapshot.Label(key, MapSnapshot.Kind.UNDO, name)));
            request.whenDurable(request::done);
        });
    }

    void list(EditorRequest request, String map) {
        request.read(
                store -> {
                    Set<String> stored = Set.copyOf(store.mapNames());
                    Wire.BuildNews.Snapshots.Builder list = Wire.BuildNews.Snapshots.newBuilder();
                    store.snapshots().stream()
                            .filter(each -> each.map().equals(map) || !stored.contains(each.map()))
                            .limit(ServerLimits.MAX_LISTED_SNAPSHOTS)
                            .forEach(each -> list.addSnapshotsBuilder()
                                    .setId(each.id())
                                    .setKey(ValueCodec.encode(each.key()))
                                    .setMap(each.map())
                                    .setTimeMs(each.time().toEpochMilli())
                                    .setReason(each.reason())
                                    .setNamed(each.kind() == MapSnapshot.Kind.NAMED));
                    return list;
                },
                list -> request.done(
                        request.builder().map(), Wire.BuildNews.newBuilder().setSnapshots(list)));
    }

    /** Opens a snapshot as an instance, in the way of a generated one, and moves the builder there. */
    void view(EditorRequest request, UUID key) {
        WorldLimits.checkRange(
                "the number of snapshots that are open",
                idleTicksByView.size() + 1,
                1,
                ServerLimits.MAX_OPEN_SNAPSHOTS);
        GeneratedMaps shared = maps.deployment().generatedMaps();
        request.read(
                store -> {
                    SnapshotContent content = store.snapshotContent(key, null);
                    shared.share(ListedSnapshot.viewName(content.snapshot().id()), content.map(), false);
                    return content;
                },
                content -> {
                    String name = ListedSnapshot.viewName(content.snapshot().id());
                    open(name, content.map());
                    request.builder()
                            .actor()
                            .change(new ActorChange.Teleport(
                                    name, content.map().definition().spawn()));
                    request.done();
                });
    }

    /** Closes the views that everyone has left. A cluster does that by itself. Call it once in each tick. */
    void closeIdleViews(Collection<OnlinePlayer> players) {
        idleTicksByView.replaceAll((name, ticks) ->
                players.stream().anyMatch(player -> player.actor().mapName().equals(name)) ? 0 : ticks + 1);
        idleTicksByView.entrySet().removeIf(view -> {
            if (view.getValue() > IDLE_VIEW_TICKS) {
                lifecycle.drop(view.getKey());
                return true;
            }
            return false;
        });
    }

    private void open(String name, PackedMap content) {
        if (maps.deployment().startsMapsElsewhere()) {
            // A cluster files every running map under a stored one, and the start map is one that cannot be deleted.
            maps.remote()
                    .announce(
                            new MapAddress(name, maps.startName()),
                            MirroredMap.ofGenerated(content.definition(), content.objects()));
            return;
        }
        if (maps.find(name) == null) {
            maps.openGenerated(new MapAddress(name, ""), content);
        }
        idleTicksByView.put(name, 0);
    }
}
