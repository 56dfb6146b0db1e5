package dev.terrace.play.internal.hud;

import dev.terrace.client.internal.terrain.KnownChunk;
import dev.terrace.client.internal.terrain.KnownMap;
import dev.terrace.play.internal.view.LiveScene;
import dev.terrace.render.internal.quad.Argb;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.ChunkPos;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The minimap's picture: the cells around the camera on its level, drawn over the levels below, with the walls. The
 * picture wraps around, so scrolling repaints little of it.
 */
public final class MinimapImage {
    /** Takes the opaque colours of one chunk, row by row, for the square with this column and row. */
    @FunctionalInterface
    public interface Sink {
        void put(int column, int row, int[] argb);
    }

    public static final int SIDE_CHUNKS = 4;

    /** The side of one chunk's square. It has several texels to a cell, since walls do not follow cell borders. */
    public static final int SQUARE_TEXELS = 4 * ChunkPos.SIDE_CELLS;

    public static final int BACKGROUND = 0xFF10131B;

    /** How many chunks around the camera are painted. The server always sends terrain this far. */
    private static final int RADIUS_CHUNKS = 1;

    private static final int CHUNKS_PER_FRAME = 2;
    private static final int LEVELS = SimLimits.MAX_TERRAIN_DEPTH_LEVELS + 1;
    private static final int LOWER = 0xFFCCD4E4;

    /** What a square was painted from. */
    private static final class Square {
        final @Nullable KnownChunk[] sources = new KnownChunk[LEVELS];
        List<MinimapWalls.Mark> walls = List.of();
        long wallsKey;
        long wallsVersion = -1;
        boolean painted;
        String mapName = "";
        long awaitedImages = -1;
    }

    private final KnownMap map;
    private final LiveScene live;
    private final Sink sink;
    private final Square[] squares = new Square[SIDE_CHUNKS * SIDE_CHUNKS];
    private final int[] cells = new int[ChunkPos.CELLS];
    private final int[] texels = new int[SQUARE_TEXELS * SQUARE_TEXELS];
    private final TileColours colours;

    public MinimapImage(KnownMap map, LiveScene live, Sink sink) {
        this.map = map;
        this.live = live;
        this.sink = sink;
        colours = new TileColours(map.definitions(), live.images());
        Arrays.setAll(squares, index -> new Square());
    }

    /** Repaints a few of the squares whose chunks have changed. */
    public void update() {
        int middleX = live.cameraController().cellX() >> ChunkPos.SHIFT;
        int middleY = live.cameraController().cellY() >> ChunkPos.SHIFT;
        int left = CHUNKS_PER_FRAME;
        for (int dy = -RADIUS_CHUNKS; dy <= RADIUS_CHUNKS; dy++) {
            for (int dx = -RADIUS_CHUNKS; dx <= RADIUS_CHUNKS; dx++) {
                if (left == 0) {
                    eraseIfOfAnotherPlace(middleX + dx, middleY + dy);
                } else if (refresh(middleX + dx, middleY + dy)) {
                    left--;
                }
            }
        }
    }

    /** After a portal or a teleport, a square that waits for its turn must not go on showing where the player was. */
    private void eraseIfOfAnotherPlace(int chunkX, int chunkY) {
        int column = Math.floorMod(chunkX, SIDE_CHUNKS);
        int row = Math.floorMod(chunkY, SIDE_CHUNKS);
        Square square = squares[row * SIDE_CHUNKS + column];
        boolean isHere = square.mapName.equals(map.name())
                && ChunkPos.xOf(square.wallsKey) == chunkX
                && ChunkPos.yOf(square.wallsKey) == chunkY;
        if (square.painted && !isHere) {
            square.painted = false;
            Arrays.fill(texels, BACKGROUND);
            sink.put(column, row, texels);
        }
    }

    @SuppressWarnings("ReferenceEquality") // Each version of a chunk is one object.
    private boolean refresh(int chunkX, int chunkY) {
        int column = Math.floorMod(chunkX, SIDE_CHUNKS);
        int row = Math.floorMod(chunkY, SIDE_CHUNKS);
        Square square = squares[row * SIDE_CHUNKS + column];
        long images = live.images().version();
        boolean stale = !square.painted
                || !square.mapName.equals(map.name())
                || (square.awaitedImages >= 0 && square.awaitedImages != images);
        for (int depth = 0; depth < LEVELS; depth++) {
            int z = live.cameraController().z() - depth;
            KnownChunk source =
                    z < live.levels().lowest() ? null : map.chunks().content(ChunkPos.key(chunkX, chunkY, z));
            stale |= source != square.sources[depth];
            square.sources[depth] = source;
        }
        stale |= findWalls(square, chunkX, chunkY);
        if (stale) {
            square.painted = true;
            square.mapName = map.name();
            square.awaitedImages = paint(square) ? -1 : images;
            sink.put(column, row, texels);
        }
        return stale;
    }

    /** Updates the walls of a square, and returns whether they have changed. */
    private boolean findWalls(Square square, int chunkX, int chunkY) {
        long key = ChunkPos.key(chunkX, chunkY, live.cameraController().z());
        if (square.wallsKey == key && square.wallsVersion == map.walls().version()) {
            return false;
        }
        List<MinimapWalls.Mark> before = square.walls;
        square.wallsKey = key;
        square.wallsVersion = map.walls().version();
        square.walls = MinimapWalls.find(map.walls().on(live.cameraController().z()), chunkX, chunkY);
        return !square.walls.equals(before);
    }

    private boolean paint(Square square) {
        boolean complete = true;
        Arrays.fill(cells, 0);
        for (int depth = LEVELS - 1; depth >= 0; depth--) {
            KnownChunk source = square.sources[depth];
            Level level = map.definitions().level(live.cameraController().z() - depth);
            Arrays.setAll(cells, cell -> Argb.multiply(cells[cell], LOWER));
            if (source != null && level != null) {
                complete &= colours.paint(source, level, cells);
            }
        }
        int perCell = SQUARE_TEXELS / ChunkPos.SIDE_CELLS;
        Arrays.setAll(cells, cell -> Argb.over(cells[cell], BACKGROUND));
        Arrays.setAll(
                texels, at -> cells[ChunkPos.cellIndex(at % SQUARE_TEXELS / perCell, at / SQUARE_TEXELS / perCell)]);
        square.walls.forEach(mark -> MinimapWalls.paint(mark, texels));
        return complete;
    }
}
