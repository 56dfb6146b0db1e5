package dev.terrace.server.internal.editor;

import dev.terrace.protocol.internal.MessageParser;
import dev.terrace.protocol.internal.codec.MapCodec;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.server.internal.game.RemoteTilesets;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.store.internal.MapEntry;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.EditExpander;
import dev.terrace.world.internal.TileSwaps;
import dev.terrace.world.map.LayerImage;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Tileset;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Tile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;

/** Makes a builder's change to a tileset: first to the world's, and then to each map that has it. */
final class TilesetManager {
    private record Checked(Edit.SwapTiles swap, List<String> mapsOfCluster) {}

    private final RunningMaps maps;
    private final Storage storage;
    private final RemoteTilesets remote;

    TilesetManager(RunningMaps maps, Storage storage, RemoteTilesets remote) {
        this.remote = remote;
        this.maps = maps;
        this.storage = storage;
    }

    /** An empty {@code name} stands for the tiles of the builder's map that are of no tileset. */
    void change(EditorRequest request, String name, ByteString upload) {
        RunningMap current = request.builder().map();
        String stored = current.storage().storedName();
        Function<WorldStore, Checked> check = store -> new Checked(
                read(name, upload, stored, store), name.isEmpty() ? List.of() : remote.findMapsWith(name, store));
        request.whenDurable(() -> request.read(check, checked -> {
            Edit.SwapTiles swap = checked.swap();
            imagesOf(swap).forEach(storage.assets()::noteStored);
            if (name.isEmpty()) {
                submit(request, swap, List.of(current));
                return;
            }
            // A swap that passes a limit must be refused here, since in the store it would fail the whole commit.
            storage.tilesets().all().stream()
                    .filter(tileset -> tileset.name().equals(name))
                    .forEach(tileset -> TileSwaps.apply(swap, tileset.tiles()));
            storage.saver().write(new Write.ChangeTileset(UUID.randomUUID(), name, swap));
            remote.change(checked.mapsOfCluster(), swap);
            request.whenDurable(() ->
                    storage.tilesets().refresh(() -> request.attempt(() -> submit(request, swap, mapsWith(name)))));
        }));
    }

    private List<RunningMap> mapsWith(String tileset) {
        return maps.all().stream()
                .filter(map -> !map.storage().isInstance()
                        && Tileset.namesIn(map.definition().tiles()).contains(tileset))
                .toList();
    }

    /** Answers the request once each of the maps has stored the change or refused it. */
    private static void submit(EditorRequest request, Edit.SwapTiles swap, List<RunningMap> targets) {
        List<RunningMap> changed = targets.stream()
                .filter(map -> !TileSwaps.apply(swap, map.definition().tiles())
                        .equals(map.definition().tiles()))
                .toList();
        if (changed.isEmpty()) {
            request.done();
            return;
        }
        List<RunningMap> waiting = new ArrayList<>(changed);
        List<String> refusals = new ArrayList<>();
        for (RunningMap map : changed) {
            // Each edit has a sender of its own, so that a world of many maps does not pass one builder's limit of
            // edits.
            UUID id = UUID.randomUUID();
            map.edits().submit(id.toString(), id, swap, refusal -> {
                waiting.remove(map);
                if (refusal != null) {
                    refusals.add("map " + map.name() + " keeps its tiles, as " + refusal);
                }
                if (waiting.isEmpty() && refusals.isEmpty()) {
                    request.done();
                } else if (waiting.isEmpty()) {
                    request.fail(new TerraceException(refusals.get(0)));
                }
            });
        }
    }

    /** Reads and checks an upload. It waits for the disk, so a worker runs it. */
    private static Edit.SwapTiles read(String name, ByteString upload, String currentMap, WorldStore store) {
        Edit.SwapTiles swap = MapCodec.decode(MessageParser.swapTiles(upload.toByteArray()));
        WorldLimits.checkRange("the number of tile types", swap.tiles().types().size(), 0, WorldLimits.MAX_TILE_TYPES);
        Stream.of(swap.expected(), swap.tiles())
                .flatMap(catalog -> catalog.types().stream())
                .filter(type -> !name.equals(Objects.requireNonNullElse(Tileset.nameOf(type.name()), "")))
                .findFirst()
                .ifPresent(type -> {
                    throw new TerraceException("tile " + type.name() + " is not of the tileset " + name);
                });
        imagesOf(swap).forEach(store::asset);
        Set<String> removed = TileSwaps.removedBy(swap);
        if (!removed.isEmpty()) {
            List<String> users = name.isEmpty() ? List.of(currentMap) : store.mapNames();
            for (String map : users) {
                checkUnused(
                        removed,
                        store.map(map),
                        MapEntry.originalsIn(store.mapEntries(map)).values());
            }
        }
        return swap;
    }

    private static Stream<ContentHash> imagesOf(Edit.SwapTiles swap) {
        return swap.tiles().types().stream()
                .flatMap(type -> type.images().stream())
                .distinct();
    }

    private static void checkUnused(Set<String> types, MapSource map, Collection<MapObject> originals) {
        if (types.stream().allMatch(type -> map.definition().tiles().find(type) == null)) {
            return;
        }
        for (Level level : map.definition().levels()) {
            Stream<String> inSettings = Stream.concat(
                    Stream.ofNullable(level.fill()).map(Tile::type),
                    level.layers().stream()
                            .flatMap(layer -> layer.images().stream())
                            .map(LayerImage::type));
            if (inSettings.anyMatch(types::contains)) {
                throw inUse(map, "as the fill or an image of level " + level.z());
            }
            map.chunkPositions(level.z()).forEach(pos -> checkUnused(types, map, pos));
        }
        for (MapObject object :
                Stream.concat(map.objects().stream(), originals.stream()).toList()) {
            if (EditExpander.tilesOf(new Edit.PutObject(object)).anyMatch(tile -> types.contains(tile.type()))) {
                CellBox cells = object.placement().cells();
                throw inUse(
                        map,
                        "for an object at "
                                + place(
                                        cells.minX(),
                                        cells.minY(),
                                        object.placement().z()));
            }
        }
    }

    private static void checkUnused(Set<String> types, MapSource map, ChunkPos pos) {
        Chunk chunk = map.chunk(pos);
        if (Collections.disjoint(types, chunk.typeNames())) {
            return;
        }
        for (int y = pos.minCellY(); y < pos.minCellY() + ChunkPos.SIDE_CELLS; y++) {
            for (int x = pos.minCellX(); x < pos.minCellX() + ChunkPos.SIDE_CELLS; x++) {
                int cell = ChunkPos.cellIndex(x, y);
                if (chunk.layers().stream()
                        .flatMap(layer -> chunk.get(layer.id(), cell).tiles().stream())
                        .anyMatch(tile -> types.contains(tile.type()))) {
                    throw inUse(map, "at " + place(x, y, pos.z()));
                }
            }
        }
    }

    private static String place(int x, int y, int z) {
        return x + ", " + y + " on level " + z;
    }

    private static TerraceException inUse(MapSource map, String where) {
        return new TerraceException("map " + map.definition().name() + " still uses those tiles, " + where);
    }
}
