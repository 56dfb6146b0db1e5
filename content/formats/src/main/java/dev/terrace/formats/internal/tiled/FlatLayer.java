package dev.terrace.formats.internal.tiled;

import dev.terrace.formats.internal.tiled.document.TiledElement;
import dev.terrace.formats.internal.tiled.play.LayerTiles;
import dev.terrace.world.map.Layer;

/**
 * A Tiled layer that is not a group, with the settings that it inherits from its groups. An export may split one layer
 * into several Tiled layers, which then have the same level and id.
 *
 * @param tileAlpha the alpha of each tile, if this is such a part
 */
record FlatLayer(TiledElement source, int z, Layer layer, int tileAlpha, LayerTiles tiles) {
    boolean holdsTiles() {
        return source.tag().equals("layer");
    }

    boolean holdsObjects() {
        return source.tag().equals("objectgroup");
    }
}
