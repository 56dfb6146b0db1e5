package dev.terrace.render.internal.scene;

import dev.terrace.render.internal.light.LightMap;
import dev.terrace.render.internal.mesh.LayerImageMesh;
import dev.terrace.render.internal.mesh.MeshStyle;
import dev.terrace.render.internal.quad.Mesh;
import dev.terrace.render.internal.quad.PixelBox;
import dev.terrace.render.internal.quad.SortKey;
import dev.terrace.render.internal.view.SceneCamera;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.Parallax;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileTypes;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import it.unimi.dsi.fastutil.objects.ObjectArrays;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * All that a painter needs for one frame. Fill it between {@link #begin} and {@link #end}. While the same meshes are in
 * view their order is kept, so a frame costs a little for each mesh and nothing for each tile. Use it from one thread.
 */
public final class Scene {
    /** Orders the meshes that share a row, in the direction in which their level's rows are drawn. */
    private static final Comparator<Mesh> ALONG_ROW = Comparator.<Mesh>comparingInt(
                    mesh -> (mesh.isLeftward() ? -1 : 1) * ChunkPos.xOf(mesh.chunk()))
            .thenComparingInt(mesh -> -ChunkPos.yOf(mesh.chunk()))
            .thenComparingInt(mesh -> ChunkPos.zOf(mesh.chunk()));

    private final SceneCamera camera;
    private final List<Mesh> added = new ArrayList<>();
    private final IntArrayList revisions = new IntArrayList();
    private final ObjectArrayList<Mesh> sorted = ObjectArrayList.wrap(new Mesh[0]);
    private final DrawList drawList = new DrawList();
    private final ActorMesher actors;
    private final Int2ObjectMap<LightMap> lights = new Int2ObjectOpenHashMap<>();
    private final Int2ObjectMap<LayerImageMesh> imageMeshes = new Int2ObjectOpenHashMap<>();
    private int count;
    private Cutaway cutaway = Cutaway.NONE;
    private boolean changed = true;
    private int topZ;
    private long timeMs;
    private int revision;

    public Scene(SceneCamera camera) {
        this.camera = camera;
        this.actors = new ActorMesher(camera);
    }

    /**
     * Starts a frame. Aim the camera first.
     *
     * @param topZ the highest level that is shown; those above are cut away
     * @param timeMs the clock of animations
     */
    public void begin(int topZ, long timeMs) {
        changed |= topZ != this.topZ;
        this.topZ = topZ;
        this.timeMs = timeMs;
        count = 0;
        actors.begin(timeMs);
    }

    /** Leaves out a part of the levels that are shown, until it is called with another. */
    public void cutAway(Cutaway next) {
        changed |= !next.equals(cutaway);
        cutaway = next;
    }

    /** Whether any part of a mesh is on the screen, even if its own chunk is not. */
    public boolean isInView(Mesh mesh) {
        boolean inView = isInView(mesh, Parallax.NONE);
        for (int i = 0; i < mesh.styles().size(); i++) {
            inView |= isInView(mesh, mesh.styles().get(i).parallax());
        }
        return inView;
    }

    private boolean isInView(Mesh mesh, Parallax parallax) {
        PixelBox bounds = mesh.bounds();
        double x = camera.offsetXPx(mesh.chunk()) + camera.parallaxXPx(parallax);
        double y = camera.offsetYPx(mesh.chunk()) + camera.parallaxYPx(parallax);
        return camera.toScreenX(x + bounds.right()) > 0
                && camera.toScreenX(x + bounds.left()) < camera.widthPx()
                && camera.toScreenY(y + bounds.bottom()) > 0
                && camera.toScreenY(y + bounds.top()) < camera.heightPx();
    }

    /** Adds a mesh. Add them in the same order in each frame. */
    // Meshes are mutable buffers, so they are compared by identity.
    @SuppressWarnings("ReferenceEquality")
    public void add(Mesh mesh) {
        if (count == added.size() || added.get(count) != mesh || revisions.getInt(count) != mesh.revision()) {
            dropFrom(count);
            added.add(mesh);
            revisions.add(mesh.revision());
            changed = true;
        }
        count++;
    }

    /** Adds the images of a level's layers, if it has any. Add levels in the same order in each frame. */
    public void addImages(Level level, TileTypes types, MeshStyle style) {
        Mesh mesh = imageMeshes
                .computeIfAbsent(level.z(), unused -> new LayerImageMesh())
                .mesh(camera, level, types, style);
        if (mesh.size() > 0) {
            add(mesh);
        }
    }

    public void end() {
        actors.end();
        if (changed || count < added.size()) {
            dropFrom(count);
            sorted.clear();
            for (int i = 0; i < count; i++) {
                sorted.add(added.get(i));
            }
            ObjectArrays.quickSort(sorted.elements(), 0, count, ALONG_ROW);
            long anchor = count == 0 ? camera.origin() : sorted.get(count / 2).chunk();
            drawList.build(sorted, camera.projection(), anchor, topZ, cutaway);
            revision++;
            changed = false;
        }
    }

    public SceneCamera camera() {
        return camera;
    }

    public long timeMs() {
        return timeMs;
    }

    public DrawList drawList() {
        return drawList;
    }

    /**
     * The distance from the camera's origin to the point that a span's positions are measured from, in pixels at zoom
     * 1.
     */
    public double offsetXPx(int span) {
        return camera.offsetXPx(drawList.mesh(span).chunk())
                + camera.parallaxXPx(drawList.style(span).parallax());
    }

    public double offsetYPx(int span) {
        return camera.offsetYPx(drawList.mesh(span).chunk())
                + camera.parallaxYPx(drawList.style(span).parallax());
    }

    /** A counter that changes whenever the draw list does. */
    public int revision() {
        return revision;
    }

    public int meshCount() {
        return count;
    }

    /** The actors, which are meshed anew in each frame. */
    public ActorMesher actors() {
        return actors;
    }

    /**
     * The index of the first actor quad, from {@code quad} on, that is not painted before the given key of the draw
     * list.
     */
    public int actorQuadsBefore(long key, int quad) {
        Mesh mesh = actors.mesh();
        int end = quad;
        if (end < mesh.size()) {
            int rows = drawList.rowsFromAnchor(mesh, camera.projection());
            while (end < mesh.size() && SortKey.moved(mesh.key(end), rows) < key) {
                end++;
            }
        }
        return end;
    }

    /** A level's light, which is daylight until it is filled. */
    public LightMap light(int z) {
        return lights.computeIfAbsent(z, unused -> new LightMap());
    }

    private void dropFrom(int size) {
        while (added.size() > size) {
            added.remove(added.size() - 1);
            revisions.popInt();
        }
    }
}
