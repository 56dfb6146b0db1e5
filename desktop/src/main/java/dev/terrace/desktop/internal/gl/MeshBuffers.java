package dev.terrace.desktop.internal.gl;

import com.badlogic.gdx.graphics.GL20;
import dev.terrace.desktop.internal.DesktopLimits;
import dev.terrace.render.internal.quad.Mesh;
import dev.terrace.render.internal.scene.DrawList;
import dev.terrace.render.internal.scene.Scene;
import dev.terrace.world.space.ChunkPos;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** The meshes that are on the GPU. Each gets there when it is first drawn, nearest first, within a budget a frame. */
final class MeshBuffers {
    private final GL20 gl;
    private final Scratch scratch;
    private final IdentityHashMap<Mesh, MeshBuffer> buffers = new IdentityHashMap<>();

    MeshBuffers(GL20 gl, Scratch scratch) {
        this.gl = gl;
        this.scratch = scratch;
    }

    /** Null unless the mesh is there as it is now. */
    @Nullable
    MeshBuffer get(Mesh mesh) {
        MeshBuffer buffer = buffers.get(mesh);
        return buffer != null && buffer.isCurrent(mesh) ? buffer : null;
    }

    /** Returns whether all of the scene's meshes are there now. */
    boolean upload(Scene scene, Atlas atlas) {
        int quads = 0;
        for (Mesh mesh; (mesh = nearestMissing(scene)) != null; quads += mesh.size()) {
            if (quads > 0 && quads + mesh.size() > DesktopLimits.UPLOAD_QUADS_PER_FRAME) {
                return false;
            }
            MeshBuffer buffer = buffers.get(mesh);
            if (buffer == null) {
                buffer = new MeshBuffer(gl);
                buffers.put(mesh, buffer);
            }
            buffer.upload(mesh, atlas, scratch, GL20.GL_STATIC_DRAW);
        }
        return true;
    }

    void release(Mesh mesh) {
        MeshBuffer buffer = buffers.remove(mesh);
        if (buffer != null) {
            buffer.dispose();
        }
    }

    void clear() {
        buffers.values().forEach(MeshBuffer::dispose);
        buffers.clear();
    }

    private @Nullable Mesh nearestMissing(Scene scene) {
        DrawList list = scene.drawList();
        Mesh nearest = null;
        long least = Long.MAX_VALUE;
        for (int span = 0; span < list.size(); span++) {
            Mesh mesh = list.mesh(span);
            // One that was filled again has been on the screen, and would blink if it had to wait.
            long distance = buffers.containsKey(mesh)
                    ? 0
                    : distanceSquared(mesh.chunk(), scene.camera().origin());
            if (distance < least && get(mesh) == null) {
                least = distance;
                nearest = mesh;
            }
        }
        return nearest;
    }

    private static long distanceSquared(long from, long to) {
        long dx = (long) ChunkPos.xOf(from) - ChunkPos.xOf(to);
        long dy = (long) ChunkPos.yOf(from) - ChunkPos.yOf(to);
        long dz = (long) ChunkPos.zOf(from) - ChunkPos.zOf(to);
        return dx * dx + dy * dy + dz * dz;
    }
}
