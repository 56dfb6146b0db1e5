package dev.terrace.formats.internal.ldtk;

import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.job.ImportedMap;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.tile.TileCatalog;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** Imports one LDtk project. */
final class LdtkImport {
    private final ImportJob job;
    private final LdtkProject project;
    private final LdtkNode root;
    private final LdtkDefinitions layers;
    private final int cellPx;
    private final LdtkCatalog catalog;
    private final BackgroundReader backgrounds;
    private final TileLayerReader tiles;
    private final EntityReader entities;
    private final NavigableMap<Integer, LdtkLevelBuilder> levelBuilders = new TreeMap<>();

    /** {@code elsewhere} has the project's entities by their iids, if its levels become separate maps. */
    LdtkImport(ImportJob job, LdtkProject project, Map<String, EntityReader.Elsewhere> elsewhere) {
        this.job = job;
        this.project = project;
        this.root = project.root();
        this.layers = project.layers();
        this.cellPx = project.cellPx();
        this.catalog = new LdtkCatalog(job, root);
        this.backgrounds = new BackgroundReader(catalog, job.omitted());
        boolean anyTiles = layers.all().stream()
                .anyMatch(layer -> layer.get("tilesetDefUid").isPresent()
                        || layer.get("autoTilesetDefUid").isPresent());
        this.tiles = new TileLayerReader(job, catalog, cellPx, anyTiles);
        this.entities = new EntityReader(root, catalog, cellPx, job, elsewhere);
    }

    /** Makes one map of all rooms. */
    ImportedMap read() {
        List<LdtkNode> worlds = root.get("worlds").items();
        for (LdtkNode world : worlds.size() > 1 ? worlds : List.<LdtkNode>of()) {
            job.warnings()
                    .add(
                            "the project's worlds lie side by side in one map, from left to right",
                            SourceNames.quote(world.get("identifier").text()));
        }
        return build(this::readRooms);
    }

    ImportedMap readRoom(Room room, LdtkNode layerList) {
        return build(() -> room.source().withLocation(() -> read(room, layerList.items())));
    }

    private ImportedMap build(Runnable readRooms) {
        job.solidLayers()
                .checkAllAmong(
                        job.source(),
                        layers.all().stream()
                                .map(layer -> layer.get("identifier").text())
                                .toList());
        noteOmissions();
        readRooms.run();
        List<LdtkNode> upwards = new ArrayList<>(layers.all());
        Collections.reverse(upwards);
        upwards.stream()
                .filter(layer -> !layer.get("__type").text().equals("Entities"))
                .forEach(layer -> job.play()
                        .suggestions()
                        .addLayer(layer.get("identifier").text()));
        List<MapObject> objects = entities.finish(tiles.starts());
        TileCatalog types = catalog.finish();
        List<Level> levels = new ArrayList<>();
        levelBuilders.forEach((z, levelBuilder) -> root.withLocation(() -> {
            Level level = Level.of(z, Grid.of(cellPx, cellPx), levelBuilder.layers(layers.all(), job.rules()))
                    .withExtent(new Extent.Painted())
                    .withLinks(levelBuilders.containsKey(z + 1), levelBuilders.containsKey(z - 1));
            job.writeLevel(level, levelBuilder.cells(), types);
            job.keepSpawnClear(level, objects);
            levels.add(level);
        }));
        return new ImportedMap(levels, types, objects);
    }

    private void readRooms() {
        int count = project.rooms().size();
        Set<String> done = new HashSet<>();
        project.forEachRoom((room, layerList) -> {
            room.source().withLocation(() -> read(room, layerList.items()));
            done.add(room.source().place());
            job.haveRead((double) done.size() / count);
        });
    }

    private void read(Room room, List<LdtkNode> layerList) {
        LdtkLevelBuilder levelBuilder =
                levelBuilders.computeIfAbsent(room.z(), unused -> new LdtkLevelBuilder(job.cells(), catalog));
        RoomCells rules = new RoomCells(room, cellPx);
        backgrounds.add(room, levelBuilder);
        for (LdtkNode layer : layerList) {
            LdtkNode definition = layers.named(layer.get("layerDefUid"));
            if (layer.get("__type").text().equals("Entities")) {
                boolean visible = TileLayerReader.isVisible(layer);
                levelBuilder.open(definition, LdtkLevelBuilder.Part.CONTENT, visible);
                entities.read(room, layer, LdtkLevelBuilder.idOf(definition, LdtkLevelBuilder.Part.CONTENT, visible));
            } else {
                layer.withLocation(() -> tiles.read(room, layer, definition, levelBuilder, rules));
                rules.endLayer();
            }
        }
        rules.writeTo(levelBuilder);
        job.play().addOpenedCells(rules.openedCells());
        for (LdtkNode field : room.source().get("fieldInstances").items()) {
            job.omitted()
                    .add(
                            "the fields of levels",
                            SourceNames.quote(field.get("__identifier").text()));
        }
    }

    private void noteOmissions() {
        for (LdtkNode layer : layers.all()) {
            String name = SourceNames.quote(layer.get("identifier").text());
            if (layer.get("parallaxFactorX").real(0) != 0
                    || layer.get("parallaxFactorY").real(0) != 0) {
                job.omitted().add("parallax, which LDtk measures from each level's own middle, of layers", name);
            }
            if (!layer.get("autoRuleGroups").items().isEmpty()) {
                job.omitted().add("the rules, though not the tiles that they placed, of layers", name);
            }
        }
    }
}
