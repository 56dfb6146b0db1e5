package dev.terrace.desktop.game;

import dev.terrace.world.tile.Terrain;
import dev.terrace.world.tile.Tile;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A cell as the player knows it. Its traits are those of all its tiles together, and a closed door counts as solid and
 * opaque.
 *
 * @param terrains what its floor is made of
 * @param tiles by the name of their layer, in the order of drawing, without the level's fill and the layers that are
 *     empty here or not drawn
 */
public record SeenCell(
        boolean floor, boolean solid, boolean opaque, Set<Terrain> terrains, Map<String, List<Tile>> tiles) {}
