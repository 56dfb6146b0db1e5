package dev.terrace.render.internal.mesh;

import dev.terrace.render.internal.quad.Mesh;
import dev.terrace.render.internal.quad.MeshBuilder;
import dev.terrace.render.internal.quad.MeshPool;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.internal.wall.WallCell;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.TileTypes;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.stream.Collectors;

/** Turns chunks and objects into meshes, for either painter. Safe on any thread. */
public final class Mesher {
    private final MeshPool pool = new MeshPool();
    private final Queue<MeshBuilder> idleBuilders = new LinkedBlockingDeque<>();

    /** Meshes a chunk's tiles, and its part of the level's fill, which an empty chunk shows too. */
    public Mesh mesh(ChunkPos pos, Chunk chunk, Level level, MeshContext around, MeshStyle style) {
        MeshBuilder builder = begin(pos, level, style);
        TileQuads quads = new TileQuads(builder, style.projection(level), pos.z());
        if (!quads.projection().isIsometric()) {
            for (ResolvedLayer layer : ResolvedLayer.of(pos, chunk, level, around.types(), style)) {
                AuthoredTileMesher.mesh(quads, layer, level.grid());
            }
        } else if (!chunk.isEmpty() || level.fill() != null) {
            new IsometricTileMesher(quads, pos, chunk, level, around, style).mesh();
        }
        return finish(builder);
    }

    /** Meshes one of the groups that {@link #byChunk} makes. */
    public Mesh meshObjects(ChunkPos pos, List<MapObject> objects, Level level, TileTypes types, MeshStyle style) {
        MeshBuilder builder = begin(pos, level, style);
        TileQuads quads = new TileQuads(builder, style.projection(level), pos.z());
        objects.forEach(new ObjectMesher(quads, pos, ShownLayer.of(level, style), types)::add);
        return finish(builder);
    }

    /** Meshes the drawn walls of one wall cell. It needs none of its neighbours. */
    public Mesh meshWalls(WallCell cell, Level level, MeshStyle style) {
        ChunkPos pos = chunkOf(cell, level.z());
        MeshBuilder builder = begin(pos, level, style);
        new WallMesher(builder, style.projection(level), cell, pos).mesh();
        return finish(builder);
    }

    /** The chunk that a wall cell's mesh is measured from. */
    public static ChunkPos chunkOf(WallCell cell, int z) {
        return ChunkPos.containing(
                nearestCell(cell.origin().x()), nearestCell(cell.origin().y()), z);
    }

    /** The objects that show a tile, by the chunk of their anchor and then by id. */
    public static Map<ChunkPos, List<MapObject>> byChunk(Collection<MapObject> objects) {
        return objects.stream()
                .filter(object -> object.shownTile() != null)
                .sorted(Comparator.comparingInt(MapObject::id))
                .collect(Collectors.groupingBy(Mesher::chunkOf, LinkedHashMap::new, Collectors.toList()));
    }

    /** Takes a mesh's buffers back for reuse. Nothing may read the mesh afterwards. */
    public void release(Mesh mesh) {
        pool.give(mesh);
    }

    private static ChunkPos chunkOf(MapObject object) {
        return object.placement().anchor().cell(object.placement().z()).chunk();
    }

    private static int nearestCell(long subunits) {
        long max = WorldLimits.MAX_COORDINATE_CELLS;
        return (int) Math.max(-max, Math.min(max, Math.floorDiv(subunits, Point.SUBUNITS_PER_CELL)));
    }

    private MeshBuilder begin(ChunkPos pos, Level level, MeshStyle style) {
        MeshBuilder builder = Objects.requireNonNullElseGet(idleBuilders.poll(), MeshBuilder::new);
        builder.begin(pos.key(), !style.projection(level).isIsometric() && AuthoredTileMesher.isLeftward(level.grid()));
        return builder;
    }

    private Mesh finish(MeshBuilder builder) {
        Mesh mesh = builder.finish(pool.take(builder.size()));
        idleBuilders.add(builder);
        return mesh;
    }
}
