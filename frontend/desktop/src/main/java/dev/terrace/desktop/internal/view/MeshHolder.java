package dev.terrace.desktop.internal.view;

import dev.terrace.render.internal.quad.Mesh;

/** Whatever keeps copies of meshes and pictures, such as a GPU. */
interface MeshHolder {
    MeshHolder NONE = new MeshHolder() {};

    default boolean holds(Mesh mesh) {
        return false;
    }

    /** The mesh is about to be used for something else. */
    default void release(Mesh mesh) {}

    /** The player is on another map. */
    default void reset() {}
}
