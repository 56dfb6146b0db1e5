package dev.terrace.server.internal.editor;

import static java.util.Objects.requireNonNull;

import dev.terrace.protocol.internal.message.ListedSnapshot;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.cluster.Deployment;
import dev.terrace.server.internal.cluster.MirroredMap;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.edit.EditQueue;
import dev.terrace.server.internal.game.MapLifecycle;
import dev.terrace.server.internal.map.MapContent;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.server.internal.replace.MapReplacer;
import dev.terrace.server.internal.storage.Saver;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.SnapshotContent;
import dev.terrace.store.internal.Write;
import dev.terrace.store.internal.folder.WorldSettings;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.chunk.ChunkGenerator;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.PlainText;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.UnaryOperator;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Creates, renames, deletes and restores maps: first in the store, and then among those that run. */
final class MapManager {
    private static final Logger LOG = LoggerFactory.getLogger(MapManager.class);

    private static final int LISTED_RENAMES = 16;

    private final RequestLock lock = new RequestLock("creating, renaming or deleting a map");
    private final MapLifecycle lifecycle;
    private final RunningMaps maps;
    private final Saver saver;
    private final MapReplacer replacer;
    private final WorldSettings settings;
    private final Deque<Wire.Build.Rename> latestRenames = new ArrayDeque<>();
    private int renameCount;

    MapManager(RunningMaps maps, MapLifecycle lifecycle, Saver saver, MapReplacer replacer, WorldSettings settings) {
        this.lifecycle = lifecycle;
        this.saver = saver;
        this.replacer = replacer;
        this.settings = settings;
        this.maps = maps;
    }

    void create(EditorRequest request, ByteString upload, SnapshotKeys keys) {
        request.hold(lock);
        checkRoom();
        request.read(store -> UploadedMap.read(upload, store), added -> {
            String name = checkFree(added.map().name());
            saver.write(new Write.NewMap(
                    withTileProperties(added.map(), request.builder().map().definition()),
                    added.chunks(),
                    added.objects()));
            saver.write(new Write.Snapshot(
                    name, keys.label("as " + request.builder().name() + " made it")));
            runAdded(request, name);
        });
    }

    /** Brings back a map that was deleted. */
    void revive(EditorRequest request, String name, UUID snapshot) {
        request.hold(lock);
        checkRoom();
        readRunnable(request, snapshot, content -> {
            saver.write(new Write.Restore(checkFree(name), content, null));
            runAdded(request, name);
        });
    }

    /** Puts a snapshot in the place of the builder's map, and gives {@code then} its id once the map has opened. */
    void restore(EditorRequest request, String name, UUID snapshot, SnapshotKeys keys, LongConsumer then) {
        request.hold(lock);
        RunningMap map = ownMap(request, name);
        readRunnable(
                request,
                snapshot,
                content -> ifUnchanged(request, name, keys, () -> {
                    if (map.storage().isClosed()) {
                        throw new TerraceException("map " + name + " has just been replaced");
                    }
                    long id = content.snapshot().id();
                    Write write = new Write.Restore(
                            name,
                            content,
                            keys.label("before " + request.builder().name() + " restored snapshot " + id));
                    replacer.start(new MapReplacer.Replacement(List.of(name), List.of(name), write, restored -> {
                        lifecycle.replace(restored);
                        then.accept(id);
                        request.whenDurable(request::done);
                    }));
                }));
    }

    void rename(EditorRequest request, String from, String to) {
        request.hold(lock);
        maps.deployment().checkCanRenameMaps();
        checkNoInstances(from);
        RunningMap old = maps.get(from);
        checkFree(to);
        if (from.equals(settings.startMap())) {
            throw new TerraceException("world.toml names " + from + " as start_map; take that line out first");
        }
        replacer.start(new MapReplacer.Replacement(
                List.of(from), List.of(to), new Write.RenameMap(from, to), renamed -> {
                    lifecycle.rename(old, renamed.get(0));
                    noteRename(from, to);
                    maps.all().forEach(map -> redirectPortals(request.builder().name(), map, from, to));
                    request.whenDurable(request::done);
                }));
    }

    void delete(EditorRequest request, String name, SnapshotKeys keys) {
        request.hold(lock);
        ifUnchanged(request, name, keys, () -> {
            checkNoInstances(name);
            if (name.equals(maps.startName())) {
                throw new TerraceException(
                        "new players start on " + name + "; name another start_map in world.toml first");
            }
            Write.DeleteMap delete = new Write.DeleteMap(
                    name, keys.label("deleted by " + request.builder().name()));
            if (maps.find(name) == null) {
                deleteElsewhere(request, delete);
            } else {
                lifecycle.drop(name);
                saver.write(delete);
                request.whenDurable(request::done);
            }
        });
    }

    /** Adds to a list of maps the renames by which an editor tells a renamed map from a deleted one. */
    void addRenamesTo(Wire.BuildNews.Maps.Builder list) {
        list.setRenameCount(renameCount).addAllRenames(latestRenames);
    }

    /** It is no part of this server's commits, which would then have to wait for the other server to stop. */
    private void deleteElsewhere(EditorRequest request, Write.DeleteMap delete) {
        Deployment deployment = maps.deployment();
        request.read(
                store -> {
                    deployment.deleteElsewhere(delete);
                    return delete.map();
                },
                deleted -> {
                    lifecycle.drop(deleted);
                    request.done();
                });
    }

    private void noteRename(String from, String to) {
        renameCount++;
        latestRenames.add(Wire.Build.Rename.newBuilder().setFrom(from).setTo(to).build());
        if (latestRenames.size() > LISTED_RENAMES) {
            latestRenames.remove();
        }
    }

    private void runAdded(EditorRequest request, String name) {
        request.whenDurable(() -> request.read(store -> MapContent.read(store, name), content -> {
            if (maps.deployment().startsMapsElsewhere()) {
                maps.remote()
                        .announce(
                                MapAddress.ofStored(name),
                                new MirroredMap(content.definition(), content.objects(), content.entries(), false));
                request.done();
            } else {
                lifecycle.replace(content);
                request.whenDurable(request::done);
            }
        }));
    }

    /** Reads a snapshot, and refuses the request if the game no longer has the generator that it needs. */
    private void readRunnable(EditorRequest request, UUID snapshot, Consumer<SnapshotContent> then) {
        request.read(store -> store.snapshotContent(snapshot, null), content -> {
            ChunkGenerator unused = maps.generatorOf(content.map().definition());
            then.accept(content);
        });
    }

    /** Goes on unless the request is an undo or redo that would take later work with it. */
    private void ifUnchanged(EditorRequest request, String name, SnapshotKeys keys, Runnable then) {
        UUID since = keys.unchangedSince();
        if (since == null) {
            then.run();
            return;
        }
        RunningMap map = ownMap(request, name);
        boolean quiet = map.edits().size() == 0;
        long edits = map.edits().builderEditsSoFar();
        Function<ChunkPos, Chunk> unstored = map.storage().unstoredChunks();
        request.whenDurable(() -> request.read(store -> store.isUnchanged(name, null, since, unstored), unchanged -> {
            if (!unchanged
                    || !quiet
                    || edits != map.edits().builderEditsSoFar()
                    || map.storage().isClosed()) {
                throw new TerraceException("map " + name + " holds later work, and is left as it is");
            }
            then.run();
        }));
    }

    /** In a cluster, only a map's own server knows all its edits, and that is where its builders are. */
    private static RunningMap ownMap(EditorRequest request, String name) {
        RunningMap map = request.builder().map();
        if (!map.name().equals(name) || map.storage().isInstance()) {
            throw new TerraceException("the builder is not on a stored map named " + name);
        }
        return map;
    }

    private void checkRoom() {
        long stored = maps.addresses().stream().filter(map -> !map.isInstance()).count();
        WorldLimits.checkRange("the number of maps", stored + 1, 1, ServerLimits.MAX_MAPS);
    }

    private static void redirectPortals(String builder, RunningMap map, String from, String to) {
        UnaryOperator<MapObject> redirect =
                object -> object.role() instanceof Role.Portal portal && from.equals(portal.map())
                        ? object.withRole(new Role.Portal(to, portal.target()))
                        : object;
        for (int id : map.authoredIds()) {
            MapObject authored = requireNonNull(map.asAuthored(id));
            MapObject inPlay = map.objects().get(id);
            MapObject redirectedInPlay = inPlay == null ? null : redirect.apply(inPlay);
            if (redirect.apply(authored).equals(authored) && Objects.equals(redirectedInPlay, inPlay)) {
                continue;
            }
            EditQueue.Receipt receipt = refusal -> {
                if (refusal != null) {
                    LOG.error("Portal {} still leads to the map's old name: {}", id, PlainText.of(refusal));
                }
            };
            map.edits()
                    .submit(
                            builder,
                            UUID.randomUUID(),
                            new Edit.SwapObject(id, authored, redirect.apply(authored)),
                            receipt);
            if (!authored.equals(inPlay)) {
                // That edit alone would bring back a portal that play has removed, or miss one that play has aimed.
                map.edits().submit(builder, UUID.randomUUID(), new Edit.SetInPlay(id, redirectedInPlay), receipt);
            }
        }
    }

    private String checkFree(String name) {
        WorldLimits.checkName("a map's name", name);
        if (!name.equals(PlainText.of(name).strip())) {
            throw new TerraceException("a map's name has no control character, and no space at either end");
        }
        if (ListedSnapshot.isViewName(name)) {
            throw new TerraceException("the name " + name + " is kept for looking at snapshots");
        }
        replacer.checkUntouched(name);
        if (maps.findAddress(name) != null) {
            throw new TerraceException("the world already has a map named " + name);
        }
        return name;
    }

    private void checkNoInstances(String name) {
        replacer.checkUntouched(name);
        if (maps.address(name).isInstance()
                || maps.addresses().stream()
                        .anyMatch(other ->
                                other.isInstance() && other.storedName().equals(name))) {
            throw new TerraceException("map " + name + " is an instance, or the game runs instances of it");
        }
    }

    /** An editor is not sent the properties of tiles, so a map that it makes with another's tiles gets them here. */
    private static MapDefinition withTileProperties(MapDefinition added, MapDefinition model) {
        Map<String, Map<String, Property>> properties = new HashMap<>(model.tileProperties());
        properties.keySet().removeIf(name -> {
            TileType type = added.tiles().find(name);
            return type == null || !type.equals(model.tiles().find(name));
        });
        return added.withTileProperties(properties);
    }
}
