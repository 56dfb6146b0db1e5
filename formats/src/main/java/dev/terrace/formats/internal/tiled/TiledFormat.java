package dev.terrace.formats.internal.tiled;

import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.job.ImportedMap;
import dev.terrace.formats.internal.job.LayerCells;
import dev.terrace.formats.internal.job.SourceFormat;
import dev.terrace.formats.internal.source.FileFault;
import dev.terrace.formats.internal.source.Notes;
import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.formats.internal.source.Words;
import dev.terrace.formats.internal.tiled.document.Documents;
import dev.terrace.formats.internal.tiled.document.Element;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellBox;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Maps from the Tiled editor. */
public final class TiledFormat implements SourceFormat {
    private static final Set<String> EXTENSIONS = Set.of("tmx", "xml", "tmj", "json");
    private static final Set<String> MAP_PARTS = Set.of("properties", "tileset", "editorsettings");

    @Override
    public String description() {
        return "orthogonal Tiled maps (.tmx)";
    }

    @Override
    public boolean recognises(Path source) {
        return Files.isRegularFile(source) && EXTENSIONS.contains(SourceFiles.extension(source));
    }

    @Override
    public ImportedMap read(ImportJob job) {
        if (job.tileset() != null) {
            throw new FileFault(job.source(), "a Tiled map names its own tilesets, so it takes no other");
        }
        Documents documents = new Documents(job.cells());
        Element map = documents.read(job.source(), "map", job::haveRead);
        Grid grid = gridOf(map);
        noteOmissions(map, job.omitted());
        Tilesets tilesets = new Tilesets(documents, job);
        GidTable gids = tilesets.tableOf(map);
        List<FlatLayer> layers = new LayerTree(job).flatten(map, MAP_PARTS);
        List<MapObject> objects = new ObjectLayers(documents, tilesets, gids, grid.cell(), job.omitted()).read(layers);
        List<Layer> settled = layers.stream().map(FlatLayer::layer).toList();
        Level level = map.blame(() -> Level.of(0, grid, settled).withExtent(extentOf(map)));
        job.writeLevel(level, cellsOf(layers, gids), tilesets);
        return new ImportedMap(List.of(level), tilesets.catalog(), objects);
    }

    private static Grid gridOf(Element map) {
        if (map.has("orientation") && !map.string("orientation").equals("orthogonal")) {
            throw map.fault("the map is " + map.string("orientation") + ", but only orthogonal ones can be imported");
        }
        Grid.DrawOrder order = switch (map.string("renderorder")) {
            case "", "right-down" -> Grid.DrawOrder.RIGHT_DOWN;
            case "right-up" -> Grid.DrawOrder.RIGHT_UP;
            case "left-down" -> Grid.DrawOrder.LEFT_DOWN;
            case "left-up" -> Grid.DrawOrder.LEFT_UP;
            default -> throw map.invalid("renderorder", "right-down, right-up, left-down or left-up");
        };
        return new Grid(TilePictures.tileSize(map), order);
    }

    private static Extent extentOf(Element map) {
        if (map.flag("infinite", false)) {
            return new Extent.Unbounded();
        }
        int max = WorldLimits.MAX_COORDINATE_CELLS;
        return new Extent.Bounded(
                new CellBox(0, 0, map.integer("width", 1, max) - 1, map.integer("height", 1, max) - 1));
    }

    private static List<LayerCells> cellsOf(List<FlatLayer> layers, GidTable gids) {
        List<LayerCells> result = new ArrayList<>();
        for (FlatLayer flat : layers) {
            Element data = flat.source().child("data");
            if (data != null && data.cells() != null) {
                result.add(new LayerCells(flat.layer().id(), data.cells(), gid -> gids.stack(gid, flat.source())));
            }
        }
        return result;
    }

    private static void noteOmissions(Element map, Notes omitted) {
        if (map.has("backgroundcolor")) {
            omitted.add("the background colour");
        }
        if (!TiledProperties.kindOf(map).isEmpty()) {
            omitted.add("the map's class");
        }
        TiledProperties.of(map, omitted).keySet().forEach(name -> omitted.add("map properties", Words.quote(name)));
    }
}
