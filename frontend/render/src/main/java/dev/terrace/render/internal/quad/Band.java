package dev.terrace.render.internal.quad;

/** The parts of one level's picture, in the order in which they are painted. */
public enum Band {
    /** Layers below actors, and in the isometric view all that lies on the ground. */
    GROUND(0),
    /** The sides and the tops of cells that a solid layer raises a little. */
    LOW_SIDES(1),
    LOW_TOPS(2),
    SHADOWS(3),
    /** Actors, and all that is sorted with them row by row. */
    ACTORS(4),
    OVERHEAD(5),
    /** The tops of blocks, which lie in the plane of the next level's floor. */
    TOPS(6),
    /** Tops that the next level hides, painted only while it is cut away. */
    COVERED_TOPS(7);

    final int order;

    Band(int order) {
        this.order = order;
    }
}
