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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** Imports one LDtk project. */
final class LdtkImport {
    private final ImportJob job;
    private final LdtkFiles files;
    private final LdtkNode root;
    private final LdtkDefinitions layers;
    private final int cellPx;
    private final LdtkCatalog catalog;
    private final BackgroundReader backgrounds;
    private final TileLayerReader tiles;
    private final EntityReader entities;
    private final NavigableMap<Integer, LdtkLevelBuilder> levelBuilders = new TreeMap<>();

    LdtkImport(ImportJob job) {
        this.job = job;
        this.files = new LdtkFiles(job::willRead);
        this.root = files.outline(job.source());
        if (!root.get("defs").isPresent()) {
            throw root.fault("it is not an LDtk project: it has no defs");
        }
        this.layers = new LdtkDefinitions(root.get("defs").get("layers"), "layer");
        this.cellPx = cellPx(root, layers.all());
        this.catalog = new LdtkCatalog(job, root);
        this.backgrounds = new BackgroundReader(catalog, job.omitted());
        boolean anyTiles = layers.all().stream()
                .anyMatch(layer -> layer.get("tilesetDefUid").isPresent()
                        || layer.get("autoTilesetDefUid").isPresent());
        this.tiles = new TileLayerReader(job, catalog, cellPx, anyTiles);
        this.entities = new EntityReader(root, catalog, cellPx, job);
    }

    ImportedMap read() {
        job.solidLayers()
                .checkAllAmong(
                        job.source(),
                        layers.all().stream()
                                .map(layer -> layer.get("identifier").text())
                                .toList());
        noteOmissions();
        readRooms();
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

    /** The size of the map's cells: the project's default grid size, or if no layer uses that, the first layer's. */
    private static int cellPx(LdtkNode root, List<LdtkNode> layers) {
        int usualPx = root.get("defaultGridSize").sidePx();
        List<Integer> used = layers.stream()
                .filter(layer -> !layer.get("__type").text().equals("Entities"))
                .map(layer -> layer.get("gridSize").sidePx())
                .toList();
        return used.isEmpty() || used.contains(usualPx) ? usualPx : used.get(0);
    }

    private void readRooms() {
        List<Room> rooms = Room.allOf(root, cellPx);
        if (rooms.isEmpty()) {
            throw root.fault("the project has no level");
        }
        Map<String, Room> unread = new LinkedHashMap<>();
        rooms.forEach(room -> unread.put(room.source().place(), room));
        BiConsumer<String, LdtkNode> reader = (place, layerList) -> {
            Room room = unread.remove(place);
            if (room != null) {
                room.source().withLocation(() -> read(room, layerList.items()));
                job.haveRead(1 - (double) unread.size() / rooms.size());
            }
        };
        files.forEachEmbedded(job.source(), reader);
        for (Room room : List.copyOf(unread.values())) {
            LdtkNode path = room.source().get("externalRelPath");
            if (!path.isPresent()) {
                throw room.source().fault("the level has neither layers nor a file of its own");
            }
            reader.accept(room.source().place(), files.externalLayers(path));
        }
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
        List<LdtkNode> worlds = root.get("worlds").items();
        for (LdtkNode world : worlds.size() > 1 ? worlds : List.<LdtkNode>of()) {
            job.warnings()
                    .add(
                            "the project's worlds lie side by side in one map, from left to right",
                            SourceNames.quote(world.get("identifier").text()));
        }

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
