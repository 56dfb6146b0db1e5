package dev.terrace.server.internal.edit;

import static java.util.Objects.requireNonNull;

import dev.terrace.store.internal.SnapshotContent;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.world.TerraceException;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.edit.MapPart;
import dev.terrace.world.internal.EditExpander;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.internal.ThreeWayMerge;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Tileset;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileType;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A level or layer as a snapshot has it, ready to be put back into a running map.
 *
 * @param chunks which hold nothing but the part
 * @param typeNames of the tiles that it uses
 */
record KeptPart(
        MapPart part,
        SnapshotContent source,
        List<MapObject> objects,
        Map<ChunkPos, PackedChunk> chunks,
        Set<String> typeNames) {
    /** It waits for the disk, so a worker runs it. */
    static KeptPart read(WorldStore store, Edit.RestorePart edit) {
        MapPart part = edit.part();
        SnapshotContent source = store.snapshotContent(edit.snapshot(), part.z());
        Level level = source.map().definition().level(part.z());
        if (level == null || !part.isIn(level)) {
            throw new TerraceException("the snapshot has no " + part.describe(level));
        }
        Set<String> typeNames = new HashSet<>();
        Map<ChunkPos, PackedChunk> chunks = new HashMap<>();
        source.map().chunks().forEach((pos, packed) -> {
            Chunk own = new Chunk(packed.unpack().layers().stream()
                    .filter(layer -> part.covers(pos.z(), layer.id()))
                    .toList());
            typeNames.addAll(own.typeNames());
            if (part.layerId() == null || !own.isEmpty()) {
                chunks.put(pos, part.layerId() == null ? packed : PackedChunk.of(own));
            }
        });
        List<MapObject> objects =
                source.map().objects().stream().filter(part::covers).toList();
        Stream.concat(Stream.of(new Edit.PutLevel(level)), objects.stream().map(Edit.PutObject::new))
                .flatMap(EditExpander::tilesOf)
                .forEach(tile -> typeNames.add(tile.type()));
        return new KeptPart(part, source, objects, chunks, typeNames);
    }

    /**
     * The change that puts it back. The walls of its tiles' collision shapes are among its objects, so none is made.
     * Throws a {@link TerraceException} if the map has no room for it.
     */
    MapChange restoreTo(EditTarget map) {
        MapDefinition then = source.map().definition();
        MapDefinition now = withTypes(map.definition(), then);
        Integer layerId = part.layerId();
        MapDefinition next =
                layerId == null ? withLevel(now, then) : withLayer(now, requireNonNull(then.level(part.z())), layerId);

        Set<Integer> ownIds = objects.stream().map(MapObject::id).collect(Collectors.toSet());
        Map<Integer, Integer> ids = new HashMap<>();
        Map<Integer, MapObject> placed = new LinkedHashMap<>();
        for (MapObject object : objects) {
            // After a restart of the server, a new object may have been given the id of one that was removed.
            int id = object.id();
            while (map.objects().containsKey(id) || (id != object.id() && ownIds.contains(id))) {
                id = map.reserveObjectIds(1);
            }
            ids.put(object.id(), id);
            placed.put(id, object.withId(id));
        }
        WallIndex unused = WallIndex.of(
                requireNonNull(next.level(part.z())),
                Stream.concat(map.objects().values().stream(), placed.values().stream())
                        .toList());
        return new MapChange(
                next,
                z -> z == part.z(),
                new LinkedHashMap<>(placed),
                List.of(),
                new Write.Refill(map.name(), part, source, chunks, ids));
    }

    /** Gives the map those of the part's tile types that it has lost meanwhile. */
    private MapDefinition withTypes(MapDefinition now, MapDefinition then) {
        List<TileType> lost = then.tiles().types().stream()
                .filter(type -> typeNames.contains(type.name()) && now.tiles().find(type.name()) == null)
                .toList();
        return lost.isEmpty() ? now : new Tileset("", new TileCatalog(lost), then.tileProperties()).addTo(now);
    }

    private MapDefinition withLevel(MapDefinition now, MapDefinition then) {
        int z = part.z();
        MapDefinition next = now.withLevel(requireNonNull(then.level(z)));
        Level below = now.level(z - 1);
        Level wasBelow = then.level(z - 1);
        if (below != null && wasBelow != null && wasBelow.linksUp()) {
            next = next.withLevel(below.withLinks(true, below.linksDown()));
        }
        Level above = now.level(z + 1);
        Level wasAbove = then.level(z + 1);
        if (above != null && wasAbove != null && wasAbove.linksDown()) {
            next = next.withLevel(above.withLinks(above.linksUp(), true));
        }
        boolean wasCeiling = Objects.equals(then.ceiling(), z);
        return wasCeiling && Objects.equals(now.ceiling(), then.withoutLevel(z).ceiling()) ? next.withCeiling(z) : next;
    }

    private static MapDefinition withLayer(MapDefinition now, Level then, int layerId) {
        Level without = then.withLayers(
                then.layers().stream().filter(layer -> layer.id() != layerId).toList());
        return now.withLevel(new ThreeWayMerge().of(requireNonNull(now.level(then.z())), without, then));
    }
}
