package dev.terrace.formats.internal.tiled;

import dev.terrace.formats.internal.tiled.document.Element;
import dev.terrace.world.map.Layer;

/**
 * One of Tiled's layers that is not a group, with what its groups give it. An exported layer can be several of them, which
 * then have the same level and id.
 *
 * @param tileAlpha of each tile in such a part
 */
record FlatLayer(Element source, int z, Layer layer, int tileAlpha) {
    boolean holdsTiles() {
        return source.tag().equals("layer");
    }

    boolean holdsObjects() {
        return source.tag().equals("objectgroup");
    }
}
