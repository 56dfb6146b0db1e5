package dev.terrace.render.internal.picture;

import dev.terrace.render.internal.RenderLimits;
import dev.terrace.render.internal.mesh.MeshContext;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.chunk.ChunkLayer;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.wall.WallCell;
import dev.terrace.world.internal.wall.WallGrid;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Layout;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.TileTypes;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The levels, chunks and objects of a map that a {@link PictureRequest} asks for. It holds few chunks at a time. */
final class MapExcerpt implements MeshContext {
    private static final int CACHED_CHUNKS = 512;

    private final MapSource source;
    private final MapDefinition map;
    private final PictureRequest request;
    private final Layout layout;
    private final List<Level> levels;
    private final Long2ObjectLinkedOpenHashMap<Chunk> cache = new Long2ObjectLinkedOpenHashMap<>();

    MapExcerpt(MapSource source, PictureRequest request) {
        this.source = source;
        this.map = source.definition();
        this.request = request;
        Level top = topLevel(map, request);
        this.layout = top.grid().layout();
        this.levels = map.levels().stream()
                .filter(level -> isShown(level, top))
                .map(this::cutToRegion)
                .toList();
    }

    /** The levels to draw, lowest first. */
    List<Level> levels() {
        return levels;
    }

    Level top() {
        return levels.get(levels.size() - 1);
    }

    /** The chunks that hold a tile which may show. */
    List<ChunkPos> chunkPositions() {
        List<ChunkPos> positions = new ArrayList<>();
        for (Level level : levels) {
            int reachCells = reachCells(level);
            source.chunkPositions(level.z()).stream()
                    .filter(pos -> isNearRegion(cellsOf(pos), reachCells))
                    .forEach(positions::add);
        }
        return positions;
    }

    /**
     * The chunks in which a fill tile shows. With no region and no bounds, a level's fill covers the box around the
     * chunks that are drawn.
     */
    List<ChunkPos> filledPositions(List<ChunkPos> drawn) {
        CellBox around =
                drawn.stream().map(MapExcerpt::cellsOf).reduce(CellBox::union).orElse(null);
        List<ChunkPos> positions = new ArrayList<>();
        for (Level level : levels) {
            CellBox box = request.region() != null
                    ? request.region()
                    : level.extent() instanceof Extent.Bounded bounded ? bounded.box() : around;
            if (level.fill() != null && !request.onlyTiles() && box != null) {
                addChunksOf(box, level.z(), positions);
            }
        }
        return positions;
    }

    private static void addChunksOf(CellBox box, int z, List<ChunkPos> positions) {
        ChunkPos min = ChunkPos.containing(box.minX(), box.minY(), z);
        ChunkPos max = ChunkPos.containing(box.maxX(), box.maxY(), z);
        if ((max.x() - min.x() + 1L) * (max.y() - min.y() + 1L) > RenderLimits.MAX_FILLED_CHUNKS) {
            throw new TerraceException("the fill of level " + z + " covers more than " + RenderLimits.MAX_FILLED_CHUNKS
                    + " chunks; draw a part with --region X,Y,WIDTH,HEIGHT");
        }
        for (int y = min.y(); y <= max.y(); y++) {
            for (int x = min.x(); x <= max.x(); x++) {
                positions.add(new ChunkPos(x, y, z));
            }
        }
    }

    List<MapObject> objects() {
        return request.onlyTiles()
                ? List.of()
                : source.objects().stream()
                        .filter(object -> level(object.placement().z()) != null)
                        .filter(object ->
                                isNearRegion(object.placement().cells(), isCutOut() ? 0 : ChunkPos.SIDE_CELLS))
                        .toList();
    }

    /** The wall cells that may show. If the region is cut out, a wall cell that touches it is drawn whole. */
    List<WallCell> walls(int z) {
        Level level = map.level(z);
        if (level == null || request.onlyTiles()) {
            return List.of();
        }
        List<MapObject> shown =
                source.objects().stream().filter(MapObject::visible).toList();
        return WallIndex.of(level, shown).cells().stream()
                .filter(this::isNearRegion)
                .toList();
    }

    @Override
    public @Nullable Level level(int z) {
        return levels.stream().filter(level -> level.z() == z).findAny().orElse(null);
    }

    @Override
    public TileTypes types() {
        return map.tiles();
    }

    @Override
    public Chunk chunk(int chunkX, int chunkY, int z) {
        if (Math.max(chunkX, chunkY) > ChunkPos.MAX) {
            return Chunk.EMPTY;
        }
        ChunkPos pos = new ChunkPos(chunkX, chunkY, z);
        Chunk chunk = cache.getAndMoveToLast(pos.key());
        if (chunk == null) {
            chunk = cutToRegion(pos, source.chunk(pos));
            cache.put(pos.key(), chunk);
            if (cache.size() > CACHED_CHUNKS) {
                cache.removeFirst();
            }
        }
        return chunk;
    }

    Chunk chunk(ChunkPos pos) {
        return chunk(pos.x(), pos.y(), pos.z());
    }

    static CellBox cellsOf(ChunkPos pos) {
        int last = ChunkPos.SIDE_CELLS - 1;
        return new CellBox(pos.minCellX(), pos.minCellY(), pos.minCellX() + last, pos.minCellY() + last);
    }

    private static Level topLevel(MapDefinition map, PictureRequest request) {
        List<Integer> all = map.levels().stream().map(Level::z).toList();
        if (all.isEmpty()) {
            throw new TerraceException("map " + map.name() + " has no level to draw");
        }
        boolean wholeStack = request.view() == ViewMode.ISO && !request.onlyTiles();
        int usual = wholeStack || !all.contains(map.spawn().z())
                ? all.get(all.size() - 1)
                : map.spawn().z();
        Level level = map.level(Objects.requireNonNullElse(request.level(), usual));
        if (level == null) {
            throw new TerraceException("map " + map.name() + " has no level " + request.level() + ", only " + all);
        }
        return level;
    }

    private boolean isShown(Level level, Level top) {
        if (request.onlyTiles() || level.z() >= top.z()) {
            return level.z() == top.z();
        }
        return request.view() == ViewMode.ISO
                || (level.grid().cell().equals(top.grid().cell())
                        && level.grid().layout().equals(top.grid().layout())
                        && IntStream.range(level.z(), top.z()).allMatch(map::isLinkedAbove));
    }

    /**
     * Whether the region's cells are cut out of the map. A region that is a rectangle on the screen is not: the picture
     * is simply cropped to it.
     */
    boolean isCutOut() {
        return request.region() != null
                && (request.view() == ViewMode.ISO
                        || layout instanceof Layout.Isometric
                        || layout instanceof Layout.Oblique);
    }

    /** Cuts a level's extent to the region, since the level's fill is drawn as far as its extent goes. */
    private Level cutToRegion(Level level) {
        CellBox region = request.region();
        if (region == null || !isCutOut() || level.extent() instanceof Extent.Painted) {
            return level;
        }
        CellBox box = level.extent() instanceof Extent.Bounded bounded ? bounded.box() : region;
        return box.intersects(region)
                ? level.withExtent(new Extent.Bounded(new CellBox(
                        Math.max(box.minX(), region.minX()),
                        Math.max(box.minY(), region.minY()),
                        Math.min(box.maxX(), region.maxX()),
                        Math.min(box.maxY(), region.maxY()))))
                : level.withFill(null);
    }

    private Chunk cutToRegion(ChunkPos pos, Chunk chunk) {
        CellBox region = request.region();
        if (region == null || !isCutOut()) {
            return chunk;
        }
        IntPredicate inside = cell -> region.contains(
                pos.minCellX() + cell % ChunkPos.SIDE_CELLS, pos.minCellY() + cell / ChunkPos.SIDE_CELLS);
        return new Chunk(chunk.layers().stream()
                .map(layer -> ChunkLayer.of(layer.id(), cell -> inside.test(cell) ? layer.get(cell) : TileStack.EMPTY))
                .toList());
    }

    private boolean isNearRegion(WallCell cell) {
        CellBox region = request.region();
        if (region == null) {
            return true;
        }
        int margin = isCutOut() ? 0 : 1;
        Point min = Point.cornerOf(region.minX() - margin, region.minY() - margin);
        Point max = Point.centreOf(region.maxX() + margin, region.maxY() + margin);
        WallGrid grid = cell.grid();
        return cell.x() >= grid.cellOf(min.x())
                && cell.x() <= grid.cellOf(max.x())
                && cell.y() >= grid.cellOf(min.y())
                && cell.y() <= grid.cellOf(max.y());
    }

    private boolean isNearRegion(CellBox cells, int reachCells) {
        CellBox region = request.region();
        return region == null
                || region.intersects(new CellBox(
                        cells.minX() - reachCells,
                        cells.minY() - reachCells,
                        cells.maxX() + reachCells,
                        cells.maxY() + reachCells));
    }

    /**
     * How many cells from its own a tile may show or give light. This allows for sizes and offsets, and adds one chunk.
     */
    private int reachCells(Level level) {
        if (isCutOut()) {
            return 0;
        }
        double picturePx = map.tiles().types().stream()
                .map(TileType::picture)
                .filter(Objects::nonNull)
                .mapToDouble(MapExcerpt::reachPx)
                .max()
                .orElse(0);
        double layerPx = level.layers().stream()
                .map(Layer::style)
                .mapToDouble(style -> Math.max(Math.abs(style.offsetXPx()), Math.abs(style.offsetYPx())))
                .max()
                .orElse(0);
        PixelSize cell = level.grid().cell();
        double cells = 2 * (picturePx + layerPx) / Math.min(cell.widthPx(), cell.heightPx());
        return ChunkPos.SIDE_CELLS + (int) Math.min(cells, WorldLimits.MAX_COORDINATE_CELLS / 2.0);
    }

    private static double reachPx(Picture picture) {
        Frame frame = picture.frames().get(0);
        return Math.max(frame.widthPx(), frame.heightPx())
                + Math.max(Math.abs((double) picture.offsetXPx()), Math.abs((double) picture.offsetYPx()));
    }
}
