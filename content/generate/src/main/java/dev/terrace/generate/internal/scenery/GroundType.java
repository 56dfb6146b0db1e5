package dev.terrace.generate.internal.scenery;

/** What a cell is made of. Each type is a stack of materials, and the lower ones show around the edges of the upper. */
public enum GroundType {
    DEEP_WATER(0),
    WATER(0b1),
    SAND(0b11),
    GRASS(0b111),
    MOSS(0b1111),
    PATH(0b10111),
    COBBLE(0b100111),
    PAVING(0b1100111),
    /** A path that has no grass around it. */
    BEACH_PATH(0b10011);

    private final int materials;

    GroundType(int materials) {
        this.materials = materials;
    }

    /**
     * The materials in this ground as a bit mask. From the lowest bit they are shallows, sand, grass, moss, path,
     * cobble and paving.
     */
    int materials() {
        return materials;
    }
}
