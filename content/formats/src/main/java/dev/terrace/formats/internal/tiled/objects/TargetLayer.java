package dev.terrace.formats.internal.tiled.objects;

import dev.terrace.world.map.Layer;

/**
 * The layer that takes the objects of one of Tiled's object layers.
 *
 * @param offsetXPx how far the objects are moved, apart from the layer's own offset
 */
public record TargetLayer(int z, Layer layer, double offsetXPx, double offsetYPx) {}
