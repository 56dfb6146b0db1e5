package dev.terrace.render.internal.quad;

/** The parts of one level's picture, in the order in which they are painted. */
public enum DrawBand {
    /** The layers below actors, and in the isometric view everything that lies on the ground. */
    GROUND(0),
    /** The sides of low blocks, which are cells that a solid layer raises a little. Their tops come next. */
    LOW_SIDES(1),
    LOW_TOPS(2),
    SHADOWS(3),
    /** Actors, and all that is sorted with them row by row. */
    ACTORS(4),
    OVERHEAD(5),
    /** The tops of blocks, which lie in the plane of the next level's floor. */
    TOPS(6),
    /** The tops of blocks that the next level hides. They are painted only while that level is cut away. */
    COVERED_TOPS(7);

    final int order;

    DrawBand(int order) {
        this.order = order;
    }
}
