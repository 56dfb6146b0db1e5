package dev.terrace.formats.internal.tiled.export;

import dev.terrace.formats.internal.convention.LayerDepths;
import dev.terrace.formats.internal.convention.SolidLayers;
import dev.terrace.formats.internal.source.Words;
import dev.terrace.formats.internal.tiled.document.RoundTrip;
import dev.terrace.formats.internal.tiled.geometry.Plane;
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
final class StripWriter {
    private static final int WHITE = 0xFFFFFF;

    /** What the file's {@code map} element says. */
    record Header(Plane plane, int widthCells, int heightCells) {
        int screenXPx() {
            return plane.screenXPx(heightCells);
        }
    }

    private final XmlWriter xml;
    private final Header header;
    private final CellWriter cells;
    private final ObjectWriter objects;
    private final Function<LayerImage, Optional<Tag>> images;
    private final IntSet ids = new IntOpenHashSet(new int[] {0});
    private long lastId;

    /** {@code lastId} is the greatest id of any layer. {@code images} writes the file of an image. */
    StripWriter(
            XmlWriter xml,
            Header header,
            CellWriter cells,
            ObjectWriter objects,
            Function<LayerImage, Optional<Tag>> images,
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

    void write(Strip strip) {
        Layer layer = strip.layer();
        Map<String, Property> properties = propertiesOf(layer);
        long id = ids.add(layer.id()) ? layer.id() : freshId();
        if (id != layer.id()) {
            properties.put(RoundTrip.LAYER, new Property.Whole(layer.id()));
        }
        if (strip instanceof Strip.Image image) {
            LayerImage box = image.image();
            Tag tag = styled(
                            named("imagelayer", id, layer),
                            layer,
                            (double) box.xPx() + header.screenXPx(),
                            box.yPx(),
                            Tile.FULL_ALPHA)
                    .with("repeatx", box.repeatsX() ? 1 : 0, 0)
                    .with("repeaty", box.repeatsY() ? 1 : 0, 0);
            write(tag, properties, () -> images.apply(box).ifPresent(xml::element));
        } else if (strip instanceof Strip.Cells tiles) {
            writeCells(named("layer", id, layer), tiles, properties);
        } else if (strip instanceof Strip.Things things) {
            write(
                    styled(named("objectgroup", id, layer), layer, 0, 0, Tile.FULL_ALPHA),
                    properties,
                    () -> things.objects().forEach(object -> objects.write(object, layer)));
        }
    }

    private void writeCells(Tag tag, Strip.Cells tiles, Map<String, Property> properties) {
        CellParts.Part part = tiles.part();
        if (part.alpha() != Tile.FULL_ALPHA) {
            properties.put(RoundTrip.ALPHA, new Property.Whole(part.alpha()));
        }
        // Tiled stands each picture on the bottom of its cell.
        PixelSize pictureGrid = tiles.layer().style().pictureGrid();
        int liftPx = pictureGrid == null ? 0 : header.plane().grid().cell().heightPx() - pictureGrid.heightPx();
        tag.with("width", header.widthCells()).with("height", header.heightCells());
        write(
                styled(tag, tiles.layer(), part.offsetXPx(), part.offsetYPx() - liftPx, part.alpha()),
                properties,
                () -> cells.write(tiles.grid()));
    }

    private void write(Tag tag, Map<String, Property> properties, Runnable content) {
        xml.element(tag, () -> {
            xml.properties(properties);
            content.run();
        });
    }

    private static Tag named(String tag, long id, Layer layer) {
        return new Tag(tag).with("id", String.valueOf(id)).with("name", layer.name());
    }

    private static Tag styled(Tag tag, Layer layer, double dxPx, double dyPx, int alpha) {
        Layer.Style style = layer.style();
        return tag.with("visible", layer.visible() ? 1 : 0, 1)
                .with("opacity", (style.tintArgb() >>> 24) / 255.0 * alpha / Tile.FULL_ALPHA, 1)
                .with("tintcolor", Tag.colour(style.tintArgb()), Tag.colour(WHITE))
                .with("offsetx", style.offsetXPx() + dxPx, 0)
                .with("offsety", style.offsetYPx() + dyPx, 0)
                .with("parallaxx", style.parallax().factorX(), 1)
                .with("parallaxy", style.parallax().factorY(), 1)
                .with("mode", Words.fold(style.blend().name()), "normal");
    }

    /** What an import would not tell from the layer's name. */
    private static Map<String, Property> propertiesOf(Layer layer) {
        Map<String, Property> properties = new HashMap<>();
        if (layer.solid() != SolidLayers.saysCollision(layer.name())) {
            properties.put("collision", new Property.Flag(layer.solid()));
        }
        LayerDepths.Wish named = LayerDepths.named(layer.name());
        if (layer.depth() != Layer.Depth.BELOW_ACTORS || (named != null && named.depth() != Layer.Depth.BELOW_ACTORS)) {
            properties.put("depth", LayerDepths.describe(layer.depth()));
        }
        return properties;
    }
}
