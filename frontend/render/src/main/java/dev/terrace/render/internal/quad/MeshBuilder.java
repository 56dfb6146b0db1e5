package dev.terrace.render.internal.quad;

import dev.terrace.render.internal.RenderLimits;
import dev.terrace.world.TerraceException;
import dev.terrace.world.map.Layer;
import dev.terrace.world.space.ChunkPos;
import it.unimi.dsi.fastutil.longs.LongArrays;

/** Takes quads in any order and sorts them into a mesh. Equal keys keep their order. Use it from one thread. */
public final class MeshBuilder {
    private static final int MAX_SLICES = 8;

    private final Mesh unsorted = new Mesh();
    private final Quad slice = new Quad();
    private long[] keys = new long[0];
    private long[] order = new long[0];
    private short cellX;
    private short cellY;

    /** Starts a mesh for the chunk with this {@link ChunkPos#key}. */
    public void begin(long chunk, boolean leftward) {
        unsorted.reset(chunk, leftward);
    }

    public long chunk() {
        return unsorted.chunk();
    }

    public int size() {
        return unsorted.size();
    }

    /** Says which cell the next quads belong to, by a place in cells from the corner of the mesh's chunk. */
    public void setCell(double x, double y) {
        cellX = (short) Math.floor(x);
        cellY = (short) Math.floor(y);
    }

    public void add(Quad quad, long key) {
        if (size() == unsorted.capacity()) {
            if (size() >= RenderLimits.MAX_QUADS_PER_MESH) {
                throw new TerraceException("chunk " + ChunkPos.fromKey(unsorted.chunk()) + " has more than "
                        + RenderLimits.MAX_QUADS_PER_MESH + " pictures to draw");
            }
            unsorted.reserve(Math.max(256, 2 * size()));
        }
        unsorted.append(quad, key, cellX, cellY);
    }

    /** Gives a pass the parallax and the blend of a style. */
    public void setStyle(int pass, Layer.Style style) {
        boolean scrollsApart = !style.parallax().scrollsWithMap();
        if (scrollsApart) {
            interleave(pass);
        }
        if (scrollsApart || style.blend() != Layer.Blend.NORMAL) {
            unsorted.setStyle(pass, style);
        }
    }

    public Layer.Style styleOf(int pass) {
        return unsorted.styleOf(pass);
    }

    /** Marks a pass whose quads may overlap those of another mesh. */
    public void interleave(int pass) {
        if (!unsorted.interleavedPasses().contains(pass)) {
            unsorted.interleavedPasses().add(pass);
        }
    }

    /**
     * Adds an upright quad on level z, sorted with that level's actors. The part that reaches higher than the lift is
     * cut off and sorted with the level above, so that a tall tree hides the upper storey of the house behind it.
     *
     * @param bottomPx how far the quad's bottom edge is above the floor
     * @param topPx how far its top edge is above the floor
     */
    public void addStanding(Quad quad, int z, double row, int rank, double bottomPx, double topPx, int liftPx) {
        double fromPx = bottomPx;
        for (int n = 0; fromPx < topPx; n++) {
            boolean last = liftPx == 0 || n == MAX_SLICES - 1;
            double toPx = last ? topPx : Math.min(topPx, (n + 1.0) * liftPx);
            if (toPx > fromPx) {
                slice.cutFrom(quad, (topPx - toPx) / (topPx - bottomPx), (topPx - fromPx) / (topPx - bottomPx));
                add(slice, SortKey.of(SortKey.pass(z + n, DrawBand.ACTORS, 0), row, rank));
                fromPx = toPx;
            }
        }
    }

    /** Fills a mesh with the quads, and returns it. */
    public Mesh finish(Mesh target) {
        int size = size();
        keys = LongArrays.grow(keys, size, 0);
        order = LongArrays.grow(order, size, 0);
        boolean sorted = true;
        for (int quad = 0; quad < size; quad++) {
            keys[quad] = unsorted.key(quad);
            order[quad] = quad;
            sorted &= quad == 0 || keys[quad - 1] <= keys[quad];
        }
        if (!sorted) {
            LongArrays.quickSort(keys, order, 0, size);
        }
        if (target.capacity() < size) {
            target.reserve(MeshPool.capacityFor(size));
        }
        target.reset(unsorted.chunk(), unsorted.isLeftward());
        target.copyPassesFrom(unsorted);
        for (int i = 0; i < size; i++) {
            target.appendInOrder(unsorted, (int) order[i]);
        }
        return target;
    }
}
