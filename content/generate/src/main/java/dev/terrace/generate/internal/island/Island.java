package dev.terrace.generate.internal.island;

import dev.terrace.world.space.CellBox;
import java.util.List;

/** An island on a map whose north-west cell is 0, 0. */
public record Island(IslandSpec spec, CellBox city, ColumnArea land, List<ResourceSite> sites) {
    public Island {
        sites = List.copyOf(sites);
    }

    /** Draws the island's ocean, land and city as text. */
    public TextMap textMap() {
        return TextMap.ocean(spec.dimensions().map()).withLand(land).withCity(city);
    }
}
