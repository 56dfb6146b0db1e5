package dev.terrace.play.internal.gl;

import com.badlogic.gdx.graphics.GL20;
import dev.terrace.play.internal.PlayLimits;
import dev.terrace.render.internal.quad.Mesh;
import dev.terrace.render.internal.scene.DrawList;
import dev.terrace.render.internal.scene.Scene;
import dev.terrace.world.space.ChunkPos;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The meshes that are on the GPU. Each is uploaded when it is first drawn, nearest first, within a budget for each
 * frame.
 */
final class MeshBuffers {
    private final Gl gl;
    private final UploadBuffer uploadBuffer;
    private final IdentityHashMap<Mesh, MeshBuffer> buffers = new IdentityHashMap<>();
    private final List<Mesh> missing = new ArrayList<>();
    private final Set<Mesh> listed = Collections.newSetFromMap(new IdentityHashMap<>());

    MeshBuffers(Gl gl, UploadBuffer uploadBuffer) {
        this.gl = gl;
        this.uploadBuffer = uploadBuffer;
    }

    /** The buffer for a mesh, or null if the mesh has not been uploaded since it last changed. */
    @Nullable
    MeshBuffer get(Mesh mesh) {
        MeshBuffer buffer = buffers.get(mesh);
        return buffer != null && buffer.isCurrent(mesh) ? buffer : null;
    }

    /** Uploads missing meshes within the budget, and returns whether all of the scene's meshes are now on the GPU. */
    boolean upload(Scene scene, PictureAtlas atlas) {
        findMissing(scene);
        int quads = 0;
        for (int i = 0; i < missing.size(); i++) {
            Mesh mesh = missing.get(i);
            if (quads > 0 && quads + mesh.size() > PlayLimits.UPLOAD_QUADS_PER_FRAME) {
                return false;
            }
            quads += mesh.size();
            buffers.computeIfAbsent(mesh, unused -> new MeshBuffer(gl))
                    .upload(mesh, atlas, uploadBuffer, GL20.GL_STATIC_DRAW);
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

    private void findMissing(Scene scene) {
        DrawList list = scene.drawList();
        missing.clear();
        listed.clear();
        for (int span = 0; span < list.size(); span++) {
            Mesh mesh = list.mesh(span);
            if (get(mesh) == null && listed.add(mesh)) {
                missing.add(mesh);
            }
        }
        if (missing.size() > 1) {
            long origin = scene.camera().origin();
            // A mesh that was rebuilt goes first, since it is already on the screen and would blink if it had to wait.
            missing.sort(Comparator.comparingLong(
                    mesh -> buffers.containsKey(mesh) ? -1 : distanceSquared(mesh.chunk(), origin)));
        }
    }

    private static long distanceSquared(long from, long to) {
        long dx = (long) ChunkPos.xOf(from) - ChunkPos.xOf(to);
        long dy = (long) ChunkPos.yOf(from) - ChunkPos.yOf(to);
        long dz = (long) ChunkPos.zOf(from) - ChunkPos.zOf(to);
        return dx * dx + dy * dy + dz * dz;
    }
}
