package dev.terrace.formats.internal.tiled.export;

import dev.terrace.formats.internal.convention.LayerDepths;
import dev.terrace.formats.internal.convention.LayerMeaning;
import dev.terrace.formats.internal.convention.ObjectRoles;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.formats.internal.tiled.document.RoundTripProperties;
import dev.terrace.formats.internal.tiled.geometry.GridCoordinates;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.LayerImage;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.map.Property;
import dev.terrace.world.tile.Tile;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Writes the layers of a TMX file. Each keeps the id of its level's layer if that is still free. */
final class TmxLayerWriter {
    private static final int WHITE = 0xFFFFFF;

    /** What the file's {@code map} element says. */
    record Header(GridCoordinates coordinates, int widthCells, int heightCells) {
        int screenXPx() {
            return coordinates.screenXPx(heightCells);
        }
    }

    private final XmlWriter xml;
    private final Header header;
    private final CellWriter cells;
    private final ObjectWriter objects;
    private final Function<LayerImage, Optional<XmlTag>> images;
    private final IntSet ids = new IntOpenHashSet(new int[] {0});
    private long lastId;

    /** {@code lastId} is the greatest id of any layer. {@code images} writes the file of an image. */
    TmxLayerWriter(
            XmlWriter xml,
            Header header,
            CellWriter cells,
            ObjectWriter objects,
            Function<LayerImage, Optional<XmlTag>> images,
            int lastId) {
        this.xml = xml;
        this.header = header;
        this.cells = cells;
        this.objects = objects;
        this.images = images;
        this.lastId = lastId;
    }

    long freshId() {
        return ++lastId;
    }

    void write(TmxLayer tmxLayer) {
        Layer layer = tmxLayer.layer();
        Map<String, Property> properties = propertiesOf(layer);
        long id = ids.add(layer.id()) ? layer.id() : freshId();
        if (id != layer.id()) {
            properties.put(RoundTripProperties.LAYER, new Property.Whole(layer.id()));
        }
        if (tmxLayer instanceof TmxLayer.Image image) {
            LayerImage box = image.image();
            XmlTag tag = styled(
                            named("imagelayer", id, layer),
                            layer,
                            (double) box.xPx() + header.screenXPx(),
                            box.yPx(),
                            Tile.FULL_ALPHA)
                    .with("repeatx", box.repeatsX() ? 1 : 0, 0)
                    .with("repeaty", box.repeatsY() ? 1 : 0, 0);
            write(tag, properties, () -> images.apply(box).ifPresent(xml::element));
        } else if (tmxLayer instanceof TmxLayer.Cells tiles) {
            writeCells(named("layer", id, layer), tiles, properties);
        } else if (tmxLayer instanceof TmxLayer.ObjectGroup group) {
            write(
                    styled(named("objectgroup", id, layer), layer, 0, 0, Tile.FULL_ALPHA),
                    properties,
                    () -> group.objects().forEach(object -> objects.write(object, layer)));
        }
    }

    private void writeCells(XmlTag tag, TmxLayer.Cells tiles, Map<String, Property> properties) {
        CellParts.Part part = tiles.part();
        if (part.alpha() != Tile.FULL_ALPHA) {
            properties.put(RoundTripProperties.ALPHA, new Property.Whole(part.alpha()));
        }
        // Tiled aligns each picture to the bottom of its cell, so a layer with a picture grid of its own is moved to
        // match.
        PixelSize pictureGrid = tiles.layer().style().pictureGrid();
        int liftPx =
                pictureGrid == null ? 0 : header.coordinates().grid().cell().heightPx() - pictureGrid.heightPx();
        tag.with("width", header.widthCells()).with("height", header.heightCells());
        write(
                styled(tag, tiles.layer(), part.offsetXPx(), part.offsetYPx() - liftPx, part.alpha()),
                properties,
                () -> cells.write(tiles.grid()));
    }

    private void write(XmlTag tag, Map<String, Property> properties, Runnable content) {
        xml.element(tag, () -> {
            xml.properties(properties);
            content.run();
        });
    }

    private static XmlTag named(String tag, long id, Layer layer) {
        return new XmlTag(tag).with("id", String.valueOf(id)).with("name", layer.name());
    }

    private static XmlTag styled(XmlTag tag, Layer layer, double dxPx, double dyPx, int alpha) {
        Layer.Style style = layer.style();
        return tag.with("visible", layer.visible() || layer.editorOnly() ? 1 : 0, 1)
                .with("opacity", (style.tintArgb() >>> 24) / 255.0 * alpha / Tile.FULL_ALPHA, 1)
                .with("tintcolor", XmlTag.colour(style.tintArgb()), XmlTag.colour(WHITE))
                .with("offsetx", style.offsetXPx() + dxPx, 0)
                .with("offsety", style.offsetYPx() + dyPx, 0)
                .with("parallaxx", style.parallax().factorX(), 1)
                .with("parallaxy", style.parallax().factorY(), 1)
                .with("mode", SourceNames.fold(style.blend().name()), "normal");
    }

    /** The properties for those settings that an import would not infer correctly from the layer's name. */
    private static Map<String, Property> propertiesOf(Layer layer) {
        Map<String, Property> properties = new HashMap<>();
        if (layer.solid()) {
            properties.put("collision", new Property.Flag(true));
        }
        if (layer.editorOnly()) {
            properties.put(ObjectRoles.DRAWN, new Property.Flag(false));
        }
        Layer.Style style = layer.style();
        boolean moved = style.offsetXPx() != 0 || style.offsetYPx() != 0 || style.pictureGrid() != null;
        if (layer.solid() || moved || !layer.visible() || LayerMeaning.isTelling(layer.name())) {
            properties.put(LayerMeaning.EXACT, new Property.Flag(true));
        }
        LayerDepths.DepthHint named = LayerDepths.named(layer.name());
        if (layer.depth() != Layer.Depth.BELOW_ACTORS || (named != null && named.depth() != Layer.Depth.BELOW_ACTORS)) {
            properties.put("depth", LayerDepths.describe(layer.depth()));
        }
        return properties;
    }
}
