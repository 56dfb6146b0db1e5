package dev.terrace.play.internal.view;

import dev.terrace.render.internal.quad.Mesh;

/** Whatever keeps copies of meshes and pictures, such as a GPU. */
interface MeshHolder {
    MeshHolder NONE = new MeshHolder() {};

    default boolean holds(Mesh mesh) {
        return false;
    }

    /** Whether a mesh cannot be painted yet, because its copy has still to be made. */
    default boolean lacks(Mesh mesh) {
        return false;
    }

    /** Drops the copy of a mesh, whose buffers are about to be reused. */
    default void release(Mesh mesh) {}

    /** Drops all copies, because the player has gone to another map. */
    default void reset() {}
}
