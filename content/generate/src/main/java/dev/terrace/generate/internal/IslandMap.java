package dev.terrace.generate.internal;

import dev.terrace.art.internal.BuiltInArt;
import dev.terrace.art.internal.MapDraft;
import dev.terrace.generate.internal.island.Island;
import dev.terrace.generate.internal.island.ResourceSite;
import dev.terrace.generate.internal.island.Size;
import dev.terrace.generate.internal.scenery.Houses;
import dev.terrace.generate.internal.scenery.IslandChunks;
import dev.terrace.generate.internal.scenery.OutdoorLevels;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.chunk.ChunkLayer;
import dev.terrace.world.edit.MapSink;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.TileStack;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.function.IntPredicate;

/** One island as a bounded map. It is written a chunk at a time, so memory does not grow with its area. */
public final class IslandMap {
    public static final String CITY = "city";

    private IslandMap() {}

    /**
     * Writes the map with its images, and finishes the sink. Each site becomes an object whose kind is its resource, and the city another.
     *
     * @param progress takes the share of the work that is done
     */
    public static void write(Island island, String name, MapSink sink, DoubleConsumer progress) {
        write(island, 0, name, sink, progress);
    }

    /** The same, with this many cells of open sea beyond each edge. */
    public static void write(Island island, int sea, String name, MapSink sink, DoubleConsumer progress) {
        BuiltInArt art = BuiltInArt.load();
        IslandChunks chunks = new IslandChunks(island, new Houses(art));
        Size size = island.spec().dimensions().map();
        CellBox box = new CellBox(-sea, -sea, size.width() - 1 + sea, size.height() - 1 + sea);
        int first = Math.floorDiv(-sea, ChunkPos.SIDE_CELLS) * ChunkPos.SIDE_CELLS;
        MapDefinition map = OutdoorLevels.map(name, new Extent.Bounded(box), art, chunks.spawn());
        art.images().values().forEach(sink::putAsset);
        for (int y = first; y <= box.maxY(); y += ChunkPos.SIDE_CELLS) {
            for (int x = first; x <= box.maxX(); x += ChunkPos.SIDE_CELLS) {
                for (int z = 0; z <= IslandChunks.TOP_Z; z++) {
                    ChunkPos pos = ChunkPos.containing(x, y, z);
                    Chunk chunk = within(box, pos, chunks.generate(pos));
                    if (!chunk.isEmpty()) {
                        sink.putChunk(pos, chunk);
                    }
                }
            }
            progress.accept((double) (y - first) / (box.maxY() + 1 - first));
        }
        sink.finish(map, objects(island));
    }

    private static Chunk within(CellBox box, ChunkPos pos, Chunk chunk) {
        IntPredicate isInside =
                cell -> box.contains(pos.cell(cell).x(), pos.cell(cell).y());
        if (isInside.test(0) && isInside.test(ChunkPos.CELLS - 1)) {
            return chunk;
        }
        return new Chunk(chunk.layers().stream()
                .map(layer ->
                        ChunkLayer.of(layer.id(), cell -> isInside.test(cell) ? layer.get(cell) : TileStack.EMPTY))
                .toList());
    }

    private static List<MapObject> objects(Island island) {
        List<MapObject> objects = new ArrayList<>();
        Map<String, Integer> counts = new HashMap<>();
        for (ResourceSite site : island.sites()) {
            String name = site.kind() + "-" + counts.merge(site.kind(), 1, Integer::sum);
            Placement place =
                    Placement.ofCell(new CellPos(site.spot().x(), site.spot().y(), 0), MapDraft.FLOORS.id());
            objects.add(new MapObject(
                    objects.size() + 1,
                    name,
                    site.kind(),
                    place,
                    null,
                    true,
                    new Role.Scenery(),
                    Map.of("resource", new Property.Text(site.kind()))));
        }
        objects.add(cityOf(island, objects.size() + 1));
        return objects;
    }

    /** A city that is larger than an object may be is marked by its north-west cell alone. */
    private static MapObject cityOf(Island island, int id) {
        CellBox city = island.city();
        Point size = city.widthCells() * city.heightCells() > WorldLimits.MAX_CELLS_PER_EDIT
                ? Point.cornerOf(1, 1)
                : Point.cornerOf((int) city.widthCells(), (int) city.heightCells());
        Placement place = new Placement(
                0, MapDraft.FLOORS.id(), Point.cornerOf(city.minX(), city.minY()), new Shape.Box(Point.ZERO, size), 0);
        Map<String, Property> properties = Map.of(
                "width",
                new Property.Whole(city.widthCells()),
                "height",
                new Property.Whole(city.heightCells()),
                "seed",
                new Property.Whole(island.spec().seed()));
        return new MapObject(id, CITY, CITY, place, null, false, new Role.Scenery(), properties);
    }
}
