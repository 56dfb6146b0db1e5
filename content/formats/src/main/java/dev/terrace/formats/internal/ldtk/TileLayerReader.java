package dev.terrace.formats.internal.ldtk;

import dev.terrace.formats.internal.cells.StackGrid;
import dev.terrace.formats.internal.convention.SolidLayers;
import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileType;
import it.unimi.dsi.fastutil.ints.IntIntBiConsumer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Reads the tiles and the IntGrid values of rooms' layers. */
final class TileLayerReader {
    /** One layer of one room, and where its corner is in the room. */
    private record Source(Room room, LdtkNode layer, LdtkNode definition, int gridPx, int xPx, int yPx) {
        String name() {
            return definition.get("identifier").text();
        }
    }

    private record Value(TileType type, CellKind kind) {}

    private final ImportJob job;
    private final LdtkCatalog catalog;
    private final int cellPx;
    private final boolean anyTiles;

    /**
     * {@code anyTiles} says whether the project has pictures of its own, which a collision layer's colours must not
     * cover.
     *
     * @param anyTiles whether the project has pictures of its own, which a collision layer's colours must not cover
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

    void read(Room room, LdtkNode layer, LdtkNode definition, LdtkLevelBuilder levelBuilder, RoomCells rules) {
        Source source = new Source(
                room,
                layer,
                definition,
                layer.get("__gridSize").sidePx(),
                layer.get("__pxTotalOffsetX").whole(0),
                layer.get("__pxTotalOffsetY").whole(0));
        if (layer.get("__type").text().equals("IntGrid")) {
            boolean shown =
                    !layer.get("__tilesetDefUid").isPresent() && !(anyTiles && blocking(source) != CellKind.PLAIN);
            readValues(
                    source,
                    levelBuilder.open(definition, LdtkLevelBuilder.Part.VALUES, shown && isVisible(layer)),
                    rules);
        }
        for (String list : List.of("autoLayerTiles", "gridTiles")) {
            List<LdtkNode> tiles = layer.get(list).items();
            if (!tiles.isEmpty()) {
                readTiles(
                        source,
                        tiles,
                        levelBuilder.open(definition, LdtkLevelBuilder.Part.CONTENT, isVisible(layer)),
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
        boolean solid = type.equals("Tiles")
                ? blocking(source) != CellKind.PLAIN
                : !type.equals("IntGrid") && job.solidLayers().isRequested(source.name());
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
            CellKind kind = tagged.getOrDefault(tile.get("t").whole(-1), CellKind.PLAIN);
            rules.cover(xPx, yPx, source.gridPx(), solid ? kind.and(CellKind.SOLID) : kind);
        }
    }

    private Map<Integer, CellKind> taggedTiles(LdtkTileset tileset) {
        Map<Integer, CellKind> kinds = new HashMap<>();
        tileset.tagsByTileId()
                .forEach((id, tags) -> tags.forEach(tag -> {
                    CellKind kind = CellKind.of(tag);
                    if (kind != null) {
                        kinds.merge(id, kind, CellKind::and);
                    }
                }));
        return kinds;
    }

    private void readValues(Source source, StackGrid grid, RoomCells rules) {
        int columns = source.layer().get("__cWid").whole(1, Integer.MAX_VALUE);
        Map<Integer, Value> values = new HashMap<>();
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
            rules.cover(xPx, yPx, source.gridPx(), value.kind());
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

        CellKind kind = CellKind.of(label);
        for (LdtkNode group : source.definition().get("intGridValuesGroups").items()) {
            if (kind == null
                    && group.get("uid").whole() == value.get("groupUid").whole(0)) {
                kind = CellKind.of(group.get("identifier").text());
            }
        }
        kind = kind == null && blocking(source) != CellKind.PLAIN ? blocking(source) : kind;
        kind = kind == null ? CellKind.of(source.name()) : kind;
        if (kind == null) {
            job.warnings()
                    .add(
                            "IntGrid values whose names say nothing of the rules are walkable; --solid-layer makes a layer's solid",
                            SourceNames.quote(name));
        }
        return new Value(type, kind == null ? CellKind.PLAIN : kind);
    }

    /** How a layer blocks, judged by its name and by the layers that the user has asked to make solid. */
    private CellKind blocking(Source source) {
        CellKind named = CellKind.of(source.name());
        if (named != null
                && named.isSolid()
                && source.layer().get("__type").text().equals("IntGrid")) {
            return named;
        }
        boolean solid =
                SolidLayers.saysCollision(source.name()) || job.solidLayers().isRequested(source.name());
        return solid ? CellKind.SOLID : CellKind.PLAIN;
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
