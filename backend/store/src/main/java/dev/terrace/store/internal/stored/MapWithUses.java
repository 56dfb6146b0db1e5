package dev.terrace.store.internal.stored;

import dev.terrace.world.map.MapDefinition;
import java.util.List;

/** A map's definition without what it takes from the world's tilesets, and its uses of those. */
public record MapWithUses(MapDefinition own, List<TilesetUse> uses) {}
