package dev.terrace.store.internal.stored;

import dev.terrace.world.ContentHash;

/**
 * A map's use of a version of one of the world's tilesets.
 *
 * @param firstType where its types begin among the map's
 * @param firstTerrainSet the same for its terrain sets, or -1 if the map has not all of them
 */
public record TilesetUse(String name, ContentHash hash, int firstType, int firstTerrainSet) {}
