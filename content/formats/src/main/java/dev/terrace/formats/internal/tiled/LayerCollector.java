package dev.terrace.formats.internal.tiled;

import static java.util.Objects.requireNonNull;

import dev.terrace.formats.internal.image.StoredImage;
import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.formats.internal.tiled.document.TiledElement;
import dev.terrace.formats.internal.tiled.geometry.PositionedMap;
import dev.terrace.formats.internal.tiled.objects.SourceObjects;
import dev.terrace.formats.internal.tiled.objects.TargetLayer;
import dev.terrace.formats.internal.tiled.play.PaintedPlaces;
import dev.terrace.formats.internal.tiled.tiles.GidTable;
import dev.terrace.formats.internal.tiled.tiles.TilesetLoader;
import dev.terrace.formats.internal.tiled.tiles.TilesetPictures;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.LayerImage;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Adds the layers of each Tiled map to the levels that they belong to, and collects their objects. */
final class LayerCollector {
    private final TiledLevels levelBuilders;
    private final TilesetLoader tilesets;
    private final SourceObjects objects;
    private final ImportJob job;

    LayerCollector(TiledLevels levelBuilders, TilesetLoader tilesets, SourceObjects objects, ImportJob job) {
        this.levelBuilders = levelBuilders;
        this.tilesets = tilesets;
        this.objects = objects;
        this.job = job;
    }

    void add(PositionedMap positioned, GidTable gids, List<FlatLayer> layers) {
        levelBuilders.startMap();
        Map<List<Integer>, List<FlatLayer>> partsByLayer = layers.stream()
                .collect(Collectors.groupingBy(
                        part -> List.of(part.z(), part.layer().id()), LinkedHashMap::new, Collectors.toList()));
        List<SourceObjects.Group> groups = new ArrayList<>();
        List<MapObject> markers = new ArrayList<>();
        for (List<FlatLayer> parts : partsByLayer.values()) {
            FlatLayer main =
                    parts.stream().filter(FlatLayer::holdsTiles).findFirst().orElse(parts.get(0));
            LayerBuilder builder = main.source()
                    .withLocation(() -> levelBuilders
                            .at(main.z())
                            .builderFor(
                                    main.holdsObjects() ? withoutOffset(main.layer()) : main.layer(),
                                    main.tiles().meaning()));
            for (FlatLayer part : parts) {
                double dxPx = (double) part.layer().style().offsetXPx()
                        - builder.bare().style().offsetXPx();
                double dyPx = (double) part.layer().style().offsetYPx()
                        - builder.bare().style().offsetYPx();
                TiledElement data = part.source().child("data");
                if (part.holdsObjects()) {
                    groups.add(new SourceObjects.Group(
                            part.source(),
                            new TargetLayer(part.z(), builder.bare(), dxPx, dyPx),
                            part.tiles().meaning()));
                } else if (!part.holdsTiles()) {
                    addImage(part.source(), positioned.leftPx() + dxPx, positioned.yPx() + dyPx, builder);
                } else if (data != null && data.cells() != null) {
                    LayerBuilder.Piece piece = new LayerBuilder.Piece(
                            part.source(),
                            data.cells(),
                            gids,
                            positioned,
                            (int) Math.round(dxPx),
                            (int) Math.round(dyPx),
                            part.tileAlpha(),
                            part.tiles());
                    builder.add(piece);
                    Layer.Style style = part.layer().style();
                    PaintedPlaces places = new PaintedPlaces(
                            part.source(),
                            positioned.moved(style.offsetXPx(), style.offsetYPx()),
                            part.tiles().meaning());
                    markers.addAll(part.source()
                            .withLocation(() -> places.objects(
                                    builder.cellsOf(piece), part.tiles(), tilesets.registry(), part.z())));
                }
            }
        }
        objects.add(positioned, gids, groups, markers);
    }

    /**
     * Removes an object layer's offset, which is added to its objects' positions instead, so that the rules find them
     * where they are drawn.
     */
    private static Layer withoutOffset(Layer layer) {
        Layer.Style style = layer.style();
        return layer.withStyle(new Layer.Style(0, 0, style.tintArgb(), null, style.parallax(), style.blend()));
    }

    private void addImage(TiledElement layer, double xPx, double yPx, LayerBuilder builder) {
        StoredImage image = TilesetPictures.imageOf(layer, job);
        if (image != null) {
            String file =
                    SourceFiles.lastPart(requireNonNull(layer.child("image")).string("source"));
            Picture picture = Picture.still(image.hash(), 0, 0, image.widthPx(), image.heightPx());
            String type = tilesets.registry()
                    .add(TileType.of("image/" + TilesetLoader.nameFor(SourceFiles.stem(file)), picture, Traits.NONE));
            builder.add(new LayerImage(
                    type,
                    (int) Math.round(xPx),
                    (int) Math.round(yPx),
                    image.widthPx(),
                    image.heightPx(),
                    layer.flag("repeatx", false),
                    layer.flag("repeaty", false)));
        }
    }
}
