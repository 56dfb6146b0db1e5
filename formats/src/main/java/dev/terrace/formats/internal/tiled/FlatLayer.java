package dev.terrace.formats.internal.tiled;

import dev.terrace.formats.internal.tiled.document.Element;
import dev.terrace.world.map.Layer;

/**
 * A tile or object layer, with what its groups give it.
 *
 * @param offsetXPx how far its contents are moved; an object layer's own style has no offset, since its objects are
 *     put where they are seen
 */
record FlatLayer(Element source, Layer layer, double offsetXPx, double offsetYPx) {}
