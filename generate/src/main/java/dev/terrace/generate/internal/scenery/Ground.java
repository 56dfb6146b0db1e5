package dev.terrace.generate.internal.scenery;

/** What a cell is made of. Each kind lies on others, whose rims then show around it. */
public enum Ground {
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

    private final int coats;

    Ground(int coats) {
        this.coats = coats;
    }

    /** Which of these it has, from the lowest bit: shallows, sand, grass, moss, path, cobble, paving. */
    int coats() {
        return coats;
    }
}
