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
import dev.terrace.world.internal.tilewall.DerivedWalls;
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
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A level or layer as a snapshot has it, ready to be put back into a running map.
 *
 * @param objects as play had left them
 * @param originals as they were authored on the part, wherever play had taken them. Those that games made are left out.
 * @param chunks which hold nothing but the part
 * @param typeNames of the tiles that it uses
 */
record KeptPart(
        MapPart part,
        SnapshotContent source,
        List<MapObject> objects,
        Map<Integer, MapObject> originals,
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
        Map<Integer, MapObject> originals = new TreeMap<>();
        Set<Integer> authoredElsewhere = new HashSet<>();
        for (MapObject object : source.map().objects()) {
            if (DerivedWalls.includes(object) || source.isMadeByGame(object)) {
                continue;
            }
            if (part.covers(object)) {
                originals.put(object.id(), object);
            } else {
                authoredElsewhere.add(object.id());
            }
        }
        List<MapObject> objects = source.objectsInPlay().stream()
                .filter(object -> part.covers(object) && !authoredElsewhere.contains(object.id()))
                .toList();
        Stream.concat(
                        Stream.of(new Edit.PutLevel(level)),
                        Stream.concat(objects.stream(), originals.values().stream())
                                .map(Edit.PutObject::new))
                .flatMap(EditExpander::tilesOf)
                .forEach(tile -> typeNames.add(tile.type()));
        return new KeptPart(part, source, objects, originals, chunks, typeNames);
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

        Map<Integer, Integer> ids = freeIdsOn(map);
        UnaryOperator<MapObject> renumbered = object -> object.withId(requireNonNull(ids.get(object.id())));
        List<MapObject> placed = objects.stream().map(renumbered).toList();
        WallIndex unused = WallIndex.of(
                requireNonNull(next.level(part.z())),
                Stream.concat(map.objects().values().stream(), placed.stream()).toList());
        Map<Integer, @Nullable MapObject> inPlay = new LinkedHashMap<>();
        Map<Integer, @Nullable MapObject> authored = new LinkedHashMap<>();
        originals.values().stream().map(renumbered).forEach(original -> {
            authored.put(original.id(), original);
            inPlay.put(original.id(), null);
        });
        placed.forEach(object -> inPlay.put(object.id(), object));
        return new MapChange(
                next,
                z -> z == part.z(),
                inPlay,
                authored,
                List.of(),
                new Write.Refill(map.name(), part, source, chunks, ids));
    }

    /** The ids that its objects are to have, by those that they had. A new object may have been given one since a restart. */
    private Map<Integer, Integer> freeIdsOn(EditTarget map) {
        Set<Integer> ownIds = new TreeSet<>(originals.keySet());
        objects.forEach(object -> ownIds.add(object.id()));
        Map<Integer, Integer> ids = new HashMap<>();
        for (int own : ownIds) {
            int id = own;
            while (map.asAuthored(id) != null || (id != own && ownIds.contains(id))) {
                id = map.reserveObjectIds(1);
            }
            ids.put(own, id);
        }
        return ids;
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
