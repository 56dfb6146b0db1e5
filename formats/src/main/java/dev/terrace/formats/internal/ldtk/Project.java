package dev.terrace.formats.internal.ldtk;

import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.job.ImportedMap;
import dev.terrace.formats.internal.source.Words;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.tile.TileCatalog;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** One LDtk project while it is read. */
final class Project {
    private final ImportJob job;
    private final ProjectFiles files;
    private final Node root;
    private final Definitions layers;
    private final int cellPx;
    private final Catalog catalog;
    private final Backgrounds backgrounds;
    private final TileLayers tiles;
    private final Entities entities;
    private final NavigableMap<Integer, Storey> storeys = new TreeMap<>();

    Project(ImportJob job) {
        this.job = job;
        this.files = new ProjectFiles(job::willRead);
        this.root = files.outline(job.source());
        if (!root.get("defs").isPresent()) {
            throw root.fault("it is not an LDtk project: it has no defs");
        }
        this.layers = new Definitions(root.get("defs").get("layers"), "layer");
        this.cellPx = cellPx(root, layers.all());
        this.catalog = new Catalog(job, root);
        this.backgrounds = new Backgrounds(catalog, job.omitted());
        boolean anyTiles = layers.all().stream()
                .anyMatch(layer -> layer.get("tilesetDefUid").isPresent()
                        || layer.get("autoTilesetDefUid").isPresent());
        this.tiles = new TileLayers(job, catalog, cellPx, anyTiles);
        this.entities = new Entities(root, catalog, cellPx, job);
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
        List<MapObject> objects = entities.finish();
        TileCatalog types = catalog.finish();
        List<Level> levels = new ArrayList<>();
        storeys.forEach((z, storey) -> root.blame(() -> {
            Level level = Level.of(z, Grid.of(cellPx, cellPx), storey.layers(layers.all()))
                    .withExtent(new Extent.Painted())
                    .withLinks(storeys.containsKey(z + 1), storeys.containsKey(z - 1));
            job.writeLevel(level, storey.cells(), types);
            job.keepSpawnClear(level, objects);
            levels.add(level);
        }));
        return new ImportedMap(levels, types, objects);
    }

    /** The project's usual grid, or if no layer has that, the first layer's. */
    private static int cellPx(Node root, List<Node> layers) {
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
        BiConsumer<String, Node> reader = (place, layerList) -> {
            Room room = unread.remove(place);
            if (room != null) {
                room.source().blame(() -> read(room, layerList.items()));
                job.haveRead(1 - (double) unread.size() / rooms.size());
            }
        };
        files.forEachEmbedded(job.source(), reader);
        for (Room room : List.copyOf(unread.values())) {
            Node path = room.source().get("externalRelPath");
            if (!path.isPresent()) {
                throw room.source().fault("the level has neither layers nor a file of its own");
            }
            reader.accept(room.source().place(), files.externalLayers(path));
        }
    }

    private void read(Room room, List<Node> layerList) {
        Storey storey = storeys.computeIfAbsent(room.z(), unused -> new Storey(job.cells(), catalog));
        RoomRules rules = new RoomRules(room, cellPx);
        backgrounds.add(room, storey);
        for (Node layer : layerList) {
            Node definition = layers.named(layer.get("layerDefUid"));
            if (layer.get("__type").text().equals("Entities")) {
                boolean visible = TileLayers.isVisible(layer);
                storey.open(definition, Storey.Part.CONTENT, visible);
                entities.read(room, layer, Storey.idOf(definition, Storey.Part.CONTENT, visible));
            } else {
                layer.blame(() -> tiles.read(room, layer, definition, storey, rules));
            }
        }
        rules.writeTo(storey);
        for (Node field : room.source().get("fieldInstances").items()) {
            job.omitted()
                    .add(
                            "the fields of levels",
                            Words.quote(field.get("__identifier").text()));
        }
    }

    private void noteOmissions() {
        List<Node> worlds = root.get("worlds").items();
        for (Node world : worlds.size() > 1 ? worlds : List.<Node>of()) {
            job.warnings()
                    .add(
                            "the project's worlds lie side by side in one map, from left to right",
                            Words.quote(world.get("identifier").text()));
        }
        for (Node layer : layers.all()) {
            String name = Words.quote(layer.get("identifier").text());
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
