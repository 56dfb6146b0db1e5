package dev.terrace.render.internal.quad;

import dev.terrace.render.internal.RenderLimits;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** Keeps the buffers of evicted meshes for the next ones. Safe on any thread. */
public final class MeshPool {
    private final Int2ObjectMap<ArrayDeque<Mesh>> idleByCapacity = new Int2ObjectOpenHashMap<>();
    private int idleQuads;

    /**
     * Rounds a number of quads up to one of 0, 4, 6, 8, 12, 16, 24 and so on. Few sizes make reuse likely, and these
     * waste little.
     */
    static int capacityFor(int quads) {
        if (quads == 0) {
            return 0;
        }
        int half = Integer.highestOneBit(Math.max(quads, 4) - 1);
        return quads > 4 && quads <= half + half / 2 ? half + half / 2 : 2 * half;
    }

    /** A mesh with room for so many quads. */
    public Mesh take(int quads) {
        int capacity = capacityFor(quads);
        Mesh mesh = takeIdle(capacity);
        if (mesh == null) {
            mesh = new Mesh();
            mesh.reserve(capacity);
        }
        return mesh;
    }

    /** Takes a mesh back. Nothing may read it afterwards. */
    public synchronized void give(Mesh mesh) {
        int capacity = mesh.capacity();
        if (capacity > 0 && idleQuads + capacity <= RenderLimits.MAX_POOLED_QUADS) {
            idleQuads += capacity;
            idleByCapacity
                    .computeIfAbsent(capacity, unused -> new ArrayDeque<>())
                    .push(mesh);
        }
    }

    private synchronized @Nullable Mesh takeIdle(int capacity) {
        ArrayDeque<Mesh> idle = idleByCapacity.get(capacity);
        if (idle == null || idle.isEmpty()) {
            return null;
        }
        idleQuads -= capacity;
        return idle.pop();
    }
}
