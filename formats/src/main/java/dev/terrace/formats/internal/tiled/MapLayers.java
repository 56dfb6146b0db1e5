package dev.terrace.formats.internal.tiled;

import static java.util.Objects.requireNonNull;

import dev.terrace.formats.internal.image.Image;
import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.formats.internal.tiled.document.Element;
import dev.terrace.formats.internal.tiled.geometry.Site;
import dev.terrace.formats.internal.tiled.objects.Host;
import dev.terrace.formats.internal.tiled.objects.SourceObjects;
import dev.terrace.formats.internal.tiled.tiles.GidTable;
import dev.terrace.formats.internal.tiled.tiles.TilePictures;
import dev.terrace.formats.internal.tiled.tiles.Tilesets;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.LayerImage;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Hands the layers of each of a source's maps to the levels and objects that they belong to. */
final class MapLayers {
    private final Storeys storeys;
    private final Tilesets tilesets;
    private final SourceObjects objects;
    private final ImportJob job;

    MapLayers(Storeys storeys, Tilesets tilesets, SourceObjects objects, ImportJob job) {
        this.storeys = storeys;
        this.tilesets = tilesets;
        this.objects = objects;
        this.job = job;
    }

    void add(Site site, GidTable gids, List<FlatLayer> layers) {
        storeys.startMap();
        Map<List<Integer>, List<FlatLayer>> partsByLayer = layers.stream()
                .collect(Collectors.groupingBy(
                        part -> List.of(part.z(), part.layer().id()), LinkedHashMap::new, Collectors.toList()));
        List<SourceObjects.Group> groups = new ArrayList<>();
        for (List<FlatLayer> parts : partsByLayer.values()) {
            FlatLayer main =
                    parts.stream().filter(FlatLayer::holdsTiles).findFirst().orElse(parts.get(0));
            LayerDraft draft = main.source()
                    .blame(() -> storeys.at(main.z())
                            .draftFor(main.holdsObjects() ? withoutOffset(main.layer()) : main.layer()));
            for (FlatLayer part : parts) {
                double dxPx = (double) part.layer().style().offsetXPx()
                        - draft.bare().style().offsetXPx();
                double dyPx = (double) part.layer().style().offsetYPx()
                        - draft.bare().style().offsetYPx();
                Element data = part.source().child("data");
                if (part.holdsObjects()) {
                    groups.add(new SourceObjects.Group(part.source(), new Host(part.z(), draft.bare(), dxPx, dyPx)));
                } else if (!part.holdsTiles()) {
                    addImage(part.source(), site.leftPx() + dxPx, site.yPx() + dyPx, draft);
                } else if (data != null && data.cells() != null) {
                    draft.add(new LayerDraft.Piece(
                            part.source(),
                            data.cells(),
                            gids,
                            site,
                            (int) Math.round(dxPx),
                            (int) Math.round(dyPx),
                            part.tileAlpha()));
                }
            }
        }
        objects.add(site, gids, groups);
    }

    /** Objects are put where they are seen, so that the rules find them there too. */
    private static Layer withoutOffset(Layer layer) {
        Layer.Style style = layer.style();
        return layer.withStyle(new Layer.Style(0, 0, style.tintArgb(), null, style.parallax(), style.blend()));
    }

    private void addImage(Element layer, double xPx, double yPx, LayerDraft draft) {
        Image image = TilePictures.imageOf(layer, job.images());
        if (image != null) {
            String file =
                    SourceFiles.lastPart(requireNonNull(layer.child("image")).string("source"));
            Picture picture = Picture.still(image.hash(), 0, 0, image.widthPx(), image.heightPx());
            String type = tilesets.registry()
                    .add(TileType.of("image/" + Tilesets.nameFor(SourceFiles.stem(file)), picture, Traits.NONE));
            draft.add(new LayerImage(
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
