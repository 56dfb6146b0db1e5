package dev.terrace.render.internal.scene;

import dev.terrace.render.internal.quad.DrawBand;
import dev.terrace.render.internal.quad.Mesh;
import dev.terrace.render.internal.quad.SortKey;
import dev.terrace.render.internal.view.Projection;
import dev.terrace.world.map.Layer;
import dev.terrace.world.space.ChunkPos;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.List;

/**
 * The quads of many meshes in the order of painting, as spans. Where meshes cannot overlap, a span is whole layers of
 * one mesh. Where they can, or where actors walk, the pass is <em>interleaved</em>, and a span is one row of one mesh.
 * Building the list allocates nothing once its buffers have grown. Use it from one thread.
 */
public final class DrawList {
    private static final int QUAD_BITS = 20;
    private static final int MESH_SHIFT = 2 * QUAD_BITS;
    private static final long QUAD_MASK = (1 << QUAD_BITS) - 1;

    private final IntArrayList interleavedPasses = new IntArrayList();
    private final LongArrayList keys = new LongArrayList();

    /** For each span its mesh, first quad and end, packed so that they also break ties between equal keys. */
    private final LongArrayList spans = new LongArrayList();

    private List<Mesh> meshes = List.of();
    private long anchor;
    private Cutaway cutaway = Cutaway.NONE;

    /** Rebuilds the list.
     *
     * @param meshes in the order in which their parts of one row are painted
     * @param anchor the chunk that all keys are made relative to
     * @param topZ the highest level that is shown */
    void build(List<Mesh> meshes, Projection projection, long anchor, int topZ, Cutaway cutaway) {
        this.cutaway = cutaway;
        this.meshes = meshes;
        this.anchor = anchor;
        findInterleavedPasses();
        keys.clear();
        spans.clear();
        for (int index = 0; index < meshes.size(); index++) {
            addMesh(index, rowsFromAnchor(meshes.get(index), projection), topZ);
        }
        LongArrays.quickSort(keys.elements(), spans.elements(), 0, keys.size());
    }

    public int size() {
        return keys.size();
    }

    /** The chunk that keys are relative to, as a {@link ChunkPos#key}. */
    public long anchor() {
        return anchor;
    }

    public long key(int span) {
        return keys.getLong(span);
    }

    public Mesh mesh(int span) {
        return meshes.get((int) (spans.getLong(span) >> MESH_SHIFT));
    }

    public int firstQuad(int span) {
        return (int) (spans.getLong(span) >> QUAD_BITS & QUAD_MASK);
    }

    /** The index just past a span's last quad. */
    public int endQuad(int span) {
        return (int) (spans.getLong(span) & QUAD_MASK);
    }

    public Layer.Blend blend(int span) {
        return style(span).blend();
    }

    Layer.Style style(int span) {
        Mesh mesh = mesh(span);
        return mesh.styleOf(SortKey.passOf(mesh.key(firstQuad(span))));
    }

    int rowsFromAnchor(Mesh mesh, Projection projection) {
        int dx = ChunkPos.xOf(mesh.chunk()) - ChunkPos.xOf(anchor);
        int dy = ChunkPos.yOf(mesh.chunk()) - ChunkPos.yOf(anchor);
        return (int) (projection.row((double) dx * ChunkPos.SIDE_CELLS, (double) dy * ChunkPos.SIDE_CELLS)
                - projection.row(0, 0));
    }

    private void findInterleavedPasses() {
        interleavedPasses.clear();
        for (int index = 0; index < meshes.size(); index++) {
            IntList passes = meshes.get(index).interleavedPasses();
            for (int i = 0; i < passes.size(); i++) {
                if (!interleavedPasses.contains(passes.getInt(i))) {
                    interleavedPasses.add(passes.getInt(i));
                }
            }
        }
    }

    private void addMesh(int index, int rows, int topZ) {
        Mesh mesh = meshes.get(index);
        int z = ChunkPos.zOf(mesh.chunk());
        for (int n = 0, first = 0; n < mesh.passCount(); first = mesh.passEnd(n++)) {
            int pass = SortKey.passOf(mesh.key(first));
            if (pass == SortKey.capPass(z)) {
                if (z == cutaway.floorZ()) {
                    addWhere(true, z + 1, index, first, mesh.passEnd(n), rows);
                }
            } else if (z >= topZ || !SortKey.isIn(pass, DrawBand.COVERED_TOPS)) {
                if (cutaway.cutsLevel(z)) {
                    addWhere(false, z, index, first, mesh.passEnd(n), rows);
                } else {
                    addQuads(index, first, mesh.passEnd(n), rows);
                }
            }
        }
    }

    /** Adds those quads of a pass over whose cells level z is removed, or else those where it is not. */
    private void addWhere(boolean removed, int z, int index, int first, int end, int rows) {
        Mesh mesh = meshes.get(index);
        for (int quad = first, start = first; quad <= end; quad++) {
            if (quad == end || cutaway.removes(mesh.cellX(quad), mesh.cellY(quad), z) != removed) {
                if (start < quad) {
                    addQuads(index, start, quad, rows);
                }
                start = quad + 1;
            }
        }
    }

    private void addQuads(int index, int first, int end, int rows) {
        int pass = SortKey.passOf(meshes.get(index).key(first));
        if (SortKey.isIn(pass, DrawBand.ACTORS) || interleavedPasses.contains(pass)) {
            addRows(index, first, end, rows);
        } else {
            add(SortKey.startOf(firstOfGroup(pass)), index, first, end);
        }
    }

    private void addRows(int index, int first, int end, int rows) {
        Mesh mesh = meshes.get(index);
        for (int quad = first + 1, start = first; quad <= end; quad++) {
            if (quad == end || mesh.key(quad) != mesh.key(start)) {
                add(SortKey.moved(mesh.key(start), rows), index, start, quad);
                start = quad;
            }
        }
    }

    /**
     * The first pass of a pass's group. Passes of one band with no interleaved pass between them share a key, and so
     * are painted mesh by mesh.
     */
    private int firstOfGroup(int pass) {
        int first = SortKey.firstOfBand(pass);
        for (int i = 0; i < interleavedPasses.size(); i++) {
            if (interleavedPasses.getInt(i) < pass) {
                first = Math.max(first, interleavedPasses.getInt(i) + 1);
            }
        }
        return first;
    }

    private void add(long key, int index, int first, int end) {
        keys.add(key);
        spans.add((long) index << MESH_SHIFT | (long) first << QUAD_BITS | end);
    }
}
