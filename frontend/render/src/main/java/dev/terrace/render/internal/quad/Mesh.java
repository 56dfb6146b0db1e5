package dev.terrace.render.internal.quad;

import dev.terrace.world.map.Layer;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Picture;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Quads in primitive buffers, by ascending {@link SortKey}. Positions are in pixels from the corner of its chunk, and
 * texture coordinates in pixels of a picture's first frame, so a mesh depends on neither a camera nor an image. One
 * thread builds it; after that it is only read, until it goes back to its {@link MeshPool}.
 */
public final class Mesh {
    /** Texture coordinates are stored in these fractions of a pixel. */
    public static final int STEPS_PER_TEXEL = 4;

    /** The places that light is taken from are stored in these fractions of a cell. */
    public static final int STEPS_PER_CELL = 16;

    private static final int QUAD_BYTES = 84;
    private static final int STRIDE = 2 * Quad.CORNERS;

    private float[] positions = new float[0];
    private char[] texels = new char[0];
    private short[] grounds = new short[0];
    private int[] colours = new int[0];
    private short[] cells = new short[0];
    private long[] keys = new long[0];
    private @Nullable Picture[] pictures = new Picture[0];
    private int size;

    private final IntArrayList passEnds = new IntArrayList();
    private final IntArrayList interleavedPasses = new IntArrayList();
    private final IntArrayList styledPasses = new IntArrayList();
    private final List<Layer.Style> styles = new ArrayList<>();
    private final PixelBox bounds = new PixelBox();
    private long chunk;
    private boolean leftward;
    private int revision;

    /** The chunk that positions are measured from, as a {@link ChunkPos#key}. */
    public long chunk() {
        return chunk;
    }

    /** Whether its level's rows are drawn from right to left. */
    public boolean isLeftward() {
        return leftward;
    }

    /** A counter that changes whenever the mesh is filled again. */
    public int revision() {
        return revision;
    }

    /** The number of its quads. */
    public int size() {
        return size;
    }

    /** The size of the mesh's buffers, including their unused capacity. */
    public long heapBytes() {
        return (long) QUAD_BYTES * colours.length;
    }

    /** What its quads cover, in pixels from the corner of its chunk. */
    public PixelBox bounds() {
        return bounds;
    }

    public long key(int quad) {
        return keys[quad];
    }

    /** The x of the cell that a quad belongs to, which its picture may overhang. */
    public int cellX(int quad) {
        return (ChunkPos.xOf(chunk) << ChunkPos.SHIFT) + cells[2 * quad];
    }

    public int cellY(int quad) {
        return (ChunkPos.yOf(chunk) << ChunkPos.SHIFT) + cells[2 * quad + 1];
    }

    /** The picture on a quad, or null if it is a plain colour. */
    public @Nullable Picture picture(int quad) {
        return pictures[quad];
    }

    /** The premultiplied colour that multiplies a quad's picture. */
    public int argb(int quad) {
        return colours[quad];
    }

    public float xPx(int quad, int corner) {
        return positions[quad * STRIDE + 2 * corner];
    }

    public float yPx(int quad, int corner) {
        return positions[quad * STRIDE + 2 * corner + 1];
    }

    public int uSteps(int quad, int corner) {
        return texels[quad * STRIDE + 2 * corner];
    }

    public int vSteps(int quad, int corner) {
        return texels[quad * STRIDE + 2 * corner + 1];
    }

    public int groundXSteps(int quad, int corner) {
        return grounds[quad * STRIDE + 2 * corner];
    }

    public int groundYSteps(int quad, int corner) {
        return grounds[quad * STRIDE + 2 * corner + 1];
    }

    /** The number of passes that it has quads in. */
    public int passCount() {
        return passEnds.size();
    }

    /** The index just past the last quad of the mesh's n-th pass. */
    public int passEnd(int n) {
        return passEnds.getInt(n);
    }

    /** The passes in which its quads may overlap another mesh's, so that the rows of the meshes must be interleaved. */
    public IntList interleavedPasses() {
        return interleavedPasses;
    }

    /** The parallax and the blend of a pass. The rest of a layer's style is already applied to the quads. */
    public Layer.Style styleOf(int pass) {
        int index = styledPasses.indexOf(pass);
        return index < 0 ? Layer.Style.PLAIN : styles.get(index);
    }

    /** The styles of those of its passes that are not plain. */
    public List<Layer.Style> styles() {
        return styles;
    }

    void setStyle(int pass, Layer.Style style) {
        if (!styledPasses.contains(pass)) {
            styledPasses.add(pass);
            styles.add(style);
        }
    }

    void copyPassesFrom(Mesh source) {
        interleavedPasses.addAll(source.interleavedPasses);
        styledPasses.addAll(source.styledPasses);
        for (int i = 0; i < source.styles.size(); i++) {
            styles.add(source.styles.get(i));
        }
    }

    int capacity() {
        return keys.length;
    }

    void reserve(int quads) {
        positions = Arrays.copyOf(positions, quads * STRIDE);
        texels = Arrays.copyOf(texels, quads * STRIDE);
        grounds = Arrays.copyOf(grounds, quads * STRIDE);
        colours = Arrays.copyOf(colours, quads);
        cells = Arrays.copyOf(cells, 2 * quads);
        keys = Arrays.copyOf(keys, quads);
        pictures = Arrays.copyOf(pictures, quads);
    }

    void reset(long chunk, boolean leftward) {
        this.chunk = chunk;
        this.leftward = leftward;
        revision++;
        size = 0;
        passEnds.clear();
        interleavedPasses.clear();
        styledPasses.clear();
        styles.clear();
        bounds.clear();
    }

    void append(Quad quad, long key, short cellX, short cellY) {
        for (int corner = 0, at = size * STRIDE; corner < Quad.CORNERS; corner++, at += 2) {
            positions[at] = quad.xPx[corner];
            positions[at + 1] = quad.yPx[corner];
            texels[at] = texelSteps(quad.uPx[corner]);
            texels[at + 1] = texelSteps(quad.vPx[corner]);
            grounds[at] = cellSteps(quad.groundX[corner]);
            grounds[at + 1] = cellSteps(quad.groundY[corner]);
        }
        colours[size] = quad.argb >>> 24 == 255 ? quad.argb : Argb.premultiply(quad.argb);
        cells[2 * size] = cellX;
        cells[2 * size + 1] = cellY;
        pictures[size] = quad.picture;
        keys[size++] = key;
    }

    /** Copies one quad of another mesh. Quads must be appended in ascending order of their keys. */
    void appendInOrder(Mesh source, int quad) {
        System.arraycopy(source.positions, quad * STRIDE, positions, size * STRIDE, STRIDE);
        System.arraycopy(source.texels, quad * STRIDE, texels, size * STRIDE, STRIDE);
        System.arraycopy(source.grounds, quad * STRIDE, grounds, size * STRIDE, STRIDE);
        System.arraycopy(source.cells, 2 * quad, cells, 2 * size, 2);
        colours[size] = source.colours[quad];
        pictures[size] = source.pictures[quad];
        keys[size] = source.keys[quad];
        for (int corner = 0; corner < Quad.CORNERS; corner++) {
            bounds.include(xPx(size, corner), yPx(size, corner));
        }
        if (size > 0 && SortKey.passOf(keys[size]) == SortKey.passOf(keys[size - 1])) {
            passEnds.popInt();
        }
        passEnds.add(++size);
    }

    private static char texelSteps(float px) {
        return (char) Math.min((int) (px * STEPS_PER_TEXEL + 0.5f), Character.MAX_VALUE);
    }

    private static short cellSteps(float cells) {
        return (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(cells * STEPS_PER_CELL)));
    }
}
