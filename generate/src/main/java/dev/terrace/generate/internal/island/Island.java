package dev.terrace.generate.internal.island;

import dev.terrace.world.space.CellBox;
import java.util.List;

/** An island on a map whose north-west cell is 0, 0. */
public record Island(IslandSpec spec, CellBox city, Columns land, List<Site> sites) {
    public Island {
        sites = List.copyOf(sites);
    }

    /** Its ocean, land and city. */
    public Sketch sketch() {
        return Sketch.ocean(spec.dimensions().map()).withLand(land).withCity(city);
    }
}
