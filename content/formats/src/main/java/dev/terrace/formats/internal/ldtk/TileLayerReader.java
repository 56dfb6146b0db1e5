package dev.terrace.formats.internal.ldtk;

import dev.terrace.formats.internal.cells.StackGrid;
import dev.terrace.formats.internal.convention.LayerNames;
import dev.terrace.formats.internal.convention.MarkerObjects;
import dev.terrace.formats.internal.convention.SpawnNames;
import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.rules.ImportRule;
import dev.terrace.formats.internal.rules.ImportRules;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileType;
import it.unimi.dsi.fastutil.ints.IntIntBiConsumer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the tiles and the IntGrid values of rooms' layers. */
final class TileLayerReader {
    /** One layer of one room, and where its corner is in the room. */
    private record Source(Room room, LdtkNode layer, LdtkNode definition, int gridPx, int xPx, int yPx) {
        String name() {
            return definition.get("identifier").text();
        }
    }

    private record Value(TileType type, CellKind kind, String label, boolean start) {}

    private final ImportJob job;
    private final LdtkCatalog catalog;
    private final int cellPx;
    private final boolean anyTiles;
    private final List<MapObject> starts = new ArrayList<>();

    /**
     * {@code anyTiles} says whether the project has pictures of its own, which a collision layer's colours must not
     * cover.
     *
     */
    TileLayerReader(ImportJob job, LdtkCatalog catalog, int cellPx, boolean anyTiles) {
        this.job = job;
        this.catalog = catalog;
        this.cellPx = cellPx;
        this.anyTiles = anyTiles;
    }

    static boolean isVisible(LdtkNode layer) {
        return layer.get("visible").json().asBoolean(true);
    }

    /** The {@link MarkerObjects} for the cells that are painted as starts. */
    List<MapObject> starts() {
        return starts;
    }

    void read(Room room, LdtkNode layer, LdtkNode definition, LdtkLevelBuilder levelBuilder, RoomCells rules) {
        Source source = new Source(
                room,
                layer,
                definition,
                layer.get("__gridSize").sidePx(),
                layer.get("__pxTotalOffsetX").whole(0),
                layer.get("__pxTotalOffsetY").whole(0));
        boolean start = isStartLayer(source);
        if (layer.get("__type").text().equals("IntGrid")) {
            boolean coloured = !layer.get("__tilesetDefUid").isPresent();
            boolean shown = coloured && !start && !(anyTiles && blocking(source).isSolid());
            if (coloured && !shown && isVisible(layer)) {
                job.play().addHiddenLayer(source.name());
            }
            readValues(
                    source,
                    levelBuilder.open(definition, LdtkLevelBuilder.Part.VALUES, shown && isVisible(layer)),
                    rules);
        }
        for (String list : List.of("autoLayerTiles", "gridTiles")) {
            List<LdtkNode> tiles = layer.get(list).items();
            if (!tiles.isEmpty()) {
                boolean markers = isVisible(layer)
                        && (start
                                || (blocking(source).isSolid()
                                        && LayerNames.saysMarkers(catalog.tileset(layer.get("__tilesetDefUid"))
                                                .name())));
                if (markers) {
                    job.play().addHiddenLayer(source.name());
                }
                readTiles(
                        source,
                        tiles,
                        markers
                                ? levelBuilder.openMarkers(definition)
                                : levelBuilder.open(definition, LdtkLevelBuilder.Part.CONTENT, isVisible(layer)),
                        rules);
            }
        }
    }

    private void readTiles(Source source, List<LdtkNode> tiles, StackGrid grid, RoomCells rules) {
        LdtkTileset tileset = catalog.tileset(source.layer().get("__tilesetDefUid"));
        Map<Integer, CellKind> tagged = taggedTiles(tileset);
        // Tiles that auto-layer rules lay around a wall reach beyond it, so they are solid only if the user names their
        // layer.
        String type = source.layer().get("__type").text();
        CellKind ofLayer = type.equals("Tiles") || (!type.equals("IntGrid") && ruled(source) != null)
                ? blocking(source)
                : CellKind.PLAIN;
        boolean guessed = ruled(source) == null;
        String reason = reasonOf(source);
        boolean start = isStartLayer(source);
        int spareXPx =
                (int) Math.round(source.definition().get("tilePivotX").real(0) * (source.gridPx() - tileset.tilePx()));
        int spareYPx =
                (int) Math.round(source.definition().get("tilePivotY").real(0) * (source.gridPx() - tileset.tilePx()));
        for (LdtkNode tile : tiles) {
            long xPx = (long) source.xPx() + tile.get("px").get(0).whole();
            long yPx = (long) source.yPx() + tile.get("px").get(1).whole();
            LdtkNode corner = tile.get("src");
            TileType picture = tileset.tileAt(
                    corner.get(0).whole(0, Integer.MAX_VALUE), corner.get(1).whole(0, Integer.MAX_VALUE));
            int bits = tile.get("f").isPresent() ? tile.get("f").whole(0, 3) : 0;
            int flips = ((bits & 1) == 0 ? 0 : Tile.FLIP_HORIZONTAL) | ((bits & 2) == 0 ? 0 : Tile.FLIP_VERTICAL);
            Tile placed = new Tile(
                    picture.name(), flips, spareXPx, spareYPx, tile.get("a").alpha());
            place(grid, source.room().xPx() + xPx, source.room().yPx() + yPx, picture, placed);
            CellKind own = tagged.get(tile.get("t").whole(-1));
            // A tag says what the tile is, and so outranks a guess from its layer's name.
            CellKind kind = own == null ? ofLayer : guessed && own != CellKind.WALL ? own : own.and(ofLayer);
            cover(source, rules, xPx, yPx, kind, own == null ? reason : "the tags of tiles");
            if (start) {
                addStart(source, source.name(), xPx, yPx);
            }
        }
    }

    private void cover(Source source, RoomCells rules, long xPx, long yPx, CellKind kind, String reason) {
        rules.cover(xPx, yPx, source.gridPx(), kind);
        if (kind != CellKind.PLAIN && kind != CellKind.BRIDGE) {
            job.play().addBlockedCells("on the layer " + SourceNames.quote(source.name()) + ", by " + reason, 1);
        }
    }

    private void addStart(Source source, String name, long xPx, long yPx) {
        WorldLimits.checkRange(
                "the number of cells that mark a start", starts.size() + 1L, 0, FormatLimits.MAX_MARKED_CELLS);
        int max = WorldLimits.MAX_COORDINATE_CELLS;
        long x = Math.floorDiv(source.room().xPx() + xPx + source.gridPx() / 2, cellPx);
        long y = Math.floorDiv(source.room().yPx() + yPx + source.gridPx() / 2, cellPx);
        CellPos cell = new CellPos(
                WorldLimits.checkRange("a cell's x", x, -max, max),
                WorldLimits.checkRange("a cell's y", y, -max, max),
                source.room().z());
        starts.add(MarkerObjects.start(name, Placement.ofCell(cell, LdtkLevelBuilder.GROUND.id())));
    }

    private boolean isStartLayer(Source source) {
        return job.rules().hasLayer(ImportRule.Meaning.START, source.name()) || SpawnNames.saysStart(source.name());
    }

    private Map<Integer, CellKind> taggedTiles(LdtkTileset tileset) {
        Map<Integer, CellKind> kinds = new HashMap<>();
        tileset.tagsByTileId()
                .forEach((id, tags) -> tags.forEach(tag -> {
                    CellKind kind = CellKind.of(tag, job.rules());
                    if (kind != null) {
                        kinds.merge(id, kind, CellKind::and);
                    }
                }));
        return kinds;
    }

    private void readValues(Source source, StackGrid grid, RoomCells rules) {
        int columns = source.layer().get("__cWid").whole(1, Integer.MAX_VALUE);
        Map<Integer, Value> values = new HashMap<>();
        String reason = reasonOf(source);
        forEachValue(source.layer(), columns, (cell, number) -> {
            Value value = values.computeIfAbsent(number, unused -> valueOf(source, number));
            long xPx = source.xPx() + (long) (cell % columns) * source.gridPx();
            long yPx = source.yPx() + (long) (cell / columns) * source.gridPx();
            place(
                    grid,
                    source.room().xPx() + xPx,
                    source.room().yPx() + yPx,
                    value.type(),
                    Tile.of(value.type().name()));
            cover(
                    source,
                    rules,
                    xPx,
                    yPx,
                    value.kind(),
                    value.label().isEmpty() ? reason : "the value " + SourceNames.quote(value.label()));
            if (value.start()) {
                addStart(source, value.type().name(), xPx, yPx);
            }
        });
    }

    private static void forEachValue(LdtkNode layer, int columns, IntIntBiConsumer consumer) {
        LdtkNode csv = layer.get("intGridCsv");
        if (!csv.isPresent()) {
            // Before version 0.8 only the cells with a value were listed, and values counted from 0.
            for (LdtkNode cell : layer.get("intGrid").items()) {
                consumer.accept(
                        cell.get("coordId").whole(0, Integer.MAX_VALUE),
                        cell.get("v").whole(0, Integer.MAX_VALUE - 1) + 1);
            }
            return;
        }
        int rows = layer.get("__cHei").whole(1, Integer.MAX_VALUE);
        if (csv.json().size() != (long) columns * rows) {
            throw csv.fault("it holds " + csv.json().size() + " values for " + columns + " x " + rows + " cells");
        }
        for (int cell = 0; cell < csv.json().size(); cell++) {
            int number = csv.get(cell).whole();
            if (number > 0) {
                consumer.accept(cell, number);
            }
        }
    }

    private Value valueOf(Source source, int number) {
        List<LdtkNode> all = source.definition().get("intGridValues").items();
        LdtkNode value = IntStream.range(0, all.size())
                .filter(index -> all.get(index).get("value").whole(index + 1) == number)
                .mapToObj(all::get)
                .findFirst()
                .orElse(source.definition().get("intGridValues").get(all.size()));
        String label = value.get("identifier").text();
        String name = source.name() + ":" + (label.isEmpty() ? String.valueOf(number) : label);
        int argb = value.get("color").isPresent() ? value.get("color").argb() : 0xFF808080;
        TileType type = catalog.add(name, catalog.colour(argb, source.gridPx()), TileType.Form.FLAT, false);

        CellKind kind = CellKind.of(label, job.rules());
        boolean start = isStartLayer(source)
                || job.rules().hasClass(ImportRule.Meaning.START, label)
                || SpawnNames.saysStart(label);
        kind = kind == null && start ? CellKind.PLAIN : kind;
        for (LdtkNode group : source.definition().get("intGridValuesGroups").items()) {
            if (kind == null
                    && group.get("uid").whole() == value.get("groupUid").whole(0)) {
                kind = CellKind.of(group.get("identifier").text(), job.rules());
            }
        }
        kind = kind == null && blocking(source) != CellKind.PLAIN ? blocking(source) : kind;
        kind = kind == null ? CellKind.of(source.name()) : kind;
        if (kind == null) {
            job.play().suggestions().addClass(label);
            job.warnings()
                    .add(
                            "IntGrid values whose names say nothing of the rules are walkable; --solid-layer makes a layer's solid",
                            SourceNames.quote(name));
        }
        return new Value(type, kind == null ? CellKind.PLAIN : kind, label, start);
    }

    /** How a layer blocks, judged by its name and by the layers that the user has asked to make solid. */
    private CellKind blocking(Source source) {
        CellKind ruled = ruled(source);
        CellKind named = CellKind.of(source.name());
        if (named != null
                && named.isSolid()
                && source.layer().get("__type").text().equals("IntGrid")) {
            return named;
        }
        if (ruled != null) {
            return ruled;
        }
        return LayerNames.saysBlocking(source.name()) ? CellKind.SOLID : CellKind.PLAIN;
    }

    /** What the user has made of a layer, or null. */
    private @Nullable CellKind ruled(Source source) {
        if (job.rules().hasLayer(ImportRule.Meaning.SOLID, source.name())
                || job.solidLayers().isRequested(source.name())) {
            return CellKind.SOLID;
        }
        return job.rules().hasLayer(ImportRule.Meaning.WATER, source.name()) ? CellKind.WATER : null;
    }

    private String reasonOf(Source source) {
        if (job.solidLayers().isRequested(source.name())) {
            return "--solid-layer";
        }
        return ruled(source) == null ? "its name" : ImportRules.FILE_NAME;
    }

    /**
     * Adds a tile to the cell that holds its top-left corner. The offset makes up for pictures being aligned to a
     * cell's bottom edge.
     */
    private void place(StackGrid grid, long xPx, long yPx, TileType type, Tile tile) {
        int heightPx =
                type.picture() == null ? cellPx : type.picture().frames().get(0).heightPx();
        int offsetXPx = tile.offsetXPx() + Math.floorMod(xPx, cellPx);
        int offsetYPx = tile.offsetYPx() + Math.floorMod(yPx, cellPx) + heightPx - cellPx;
        grid.add(
                Math.floorDiv(xPx, cellPx),
                Math.floorDiv(yPx, cellPx),
                new Tile(tile.type(), tile.flips(), offsetXPx, offsetYPx, tile.alpha()));
    }
}
