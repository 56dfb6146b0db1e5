package dev.terrace.bench.internal.map;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.terrace.world.ContentHash;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.chunk.ChunkLayer;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import it.unimi.dsi.fastutil.HashCommon;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;

/**
 * A square map of 16-pixel tiles in three full layers. Each cell is one of 256 tiles at random, which is the worst case
 * for a codec.
 */
public record SampleMap(int sideCells) {
    public static final int TILE_PX = 16;
    public static final int LAYERS = 3;

    private static final int SHEET_COLUMNS = 16;
    private static final int TYPES = SHEET_COLUMNS * SHEET_COLUMNS;
    private static final int SHEET_PX = SHEET_COLUMNS * TILE_PX;

    /** One chunk of the map, which is the same whatever the map's size. */
    public static Chunk chunk(ChunkPos pos) {
        return new Chunk(
                IntStream.range(0, LAYERS).mapToObj(layer -> layer(pos, layer)).toList());
    }

    public static Level level() {
        return Level.of(
                0,
                Grid.of(TILE_PX, TILE_PX),
                IntStream.range(0, LAYERS)
                        .mapToObj(id -> Layer.of(id, "layer" + id))
                        .toList());
    }

    public static TileCatalog types() {
        ContentHash sheet = ContentHash.of(new byte[0]);
        return new TileCatalog(IntStream.range(0, TYPES)
                .mapToObj(type -> TileType.of(
                        nameOf(type),
                        Picture.still(
                                sheet,
                                type % SHEET_COLUMNS * TILE_PX,
                                type / SHEET_COLUMNS * TILE_PX,
                                TILE_PX,
                                TILE_PX),
                        Traits.GROUND))
                .toList());
    }

    /** Writes it as Tiled does with zlib compression, beside its tile sheet, and returns the map's file. */
    public Path writeTmx(Path folder) throws IOException {
        ImageIO.write(sheet(), "png", folder.resolve("sheet.png").toFile());
        Path file = folder.resolve("map.tmx");
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write(String.format(Locale.ROOT, """
                    <?xml version="1.0" encoding="UTF-8"?>
                    <map version="1.10" orientation="orthogonal" renderorder="right-down" width="%1$d" height="%1$d" tilewidth="%2$d" tileheight="%2$d" infinite="0">
                     <tileset firstgid="1" name="sheet" tilewidth="%2$d" tileheight="%2$d" tilecount="%3$d" columns="%4$d">
                      <image source="sheet.png" width="%5$d" height="%5$d"/>
                     </tileset>
                    """, sideCells, TILE_PX, TYPES, SHEET_COLUMNS, SHEET_PX));
            for (int layer = 0; layer < LAYERS; layer++) {
                out.write(String.format(Locale.ROOT, """
                         <layer id="%1$d" name="layer%1$d" width="%2$d" height="%2$d">
                          <data encoding="base64" compression="zlib">%3$s</data>
                         </layer>
                        """, layer + 1, sideCells, encoded(layer)));
            }
            out.write("</map>\n");
        }
        return file;
    }

    /** Writes it as Tiled's JSON with plain arrays, which Phaser reads too. Players start in its middle. */
    public Path writeTmj(Path folder) throws IOException {
        ImageIO.write(sheet(), "png", folder.resolve("sheet.png").toFile());
        String layers = IntStream.range(0, LAYERS)
                .mapToObj(layer -> String.format(Locale.ROOT, """
                        {"type": "tilelayer", "id": %1$d, "name": "layer%1$d", "x": 0, "y": 0, "width": %2$d, "height": %2$d,
                         "opacity": 1, "visible": true, "data": [%3$s]}""", layer + 1, sideCells, listed(layer)))
                .collect(Collectors.joining(",\n"));
        return Files.writeString(
                folder.resolve("map.tmj"),
                String.format(
                        Locale.ROOT, """
                {"type": "map", "version": "1.10", "orientation": "orthogonal", "renderorder": "right-down", "infinite": false,
                 "width": %1$d, "height": %1$d, "tilewidth": %2$d, "tileheight": %2$d,
                 "properties": [{"name": "terrace:spawn", "type": "string", "value": "%3$d,%3$d,0"}],
                 "tilesets": [{"firstgid": 1, "name": "sheet", "tilewidth": %2$d, "tileheight": %2$d, "tilecount": %4$d, "columns": %5$d,
                               "image": "sheet.png", "imagewidth": %6$d, "imageheight": %6$d, "margin": 0, "spacing": 0}],
                 "layers": [%7$s]}
                """, sideCells, TILE_PX, sideCells / 2, TYPES, SHEET_COLUMNS, SHEET_PX, layers));
    }

    /** The colour in the middle of a cell, with all layers drawn over black. */
    public static int middleRgb(int x, int y) {
        int rgb = 0;
        for (int layer = 0; layer < LAYERS; layer++) {
            int type = typeAt(x, y, layer);
            int tile = sheetArgb(
                    type % SHEET_COLUMNS * TILE_PX + TILE_PX / 2, type / SHEET_COLUMNS * TILE_PX + TILE_PX / 2);
            rgb = (rgb >> 1 & 0x7F7F7F) + (tile >> 1 & 0x7F7F7F);
        }
        return rgb;
    }

    private String listed(int layer) {
        return IntStream.range(0, sideCells * sideCells)
                .mapToObj(cell -> Integer.toString(1 + typeAt(cell % sideCells, cell / sideCells, layer)))
                .collect(Collectors.joining(","));
    }

    private static ChunkLayer layer(ChunkPos pos, int layer) {
        return ChunkLayer.of(
                layer,
                index -> TileStack.of(
                        nameOf(typeAt(pos.cell(index).x(), pos.cell(index).y(), layer))));
    }

    private static String nameOf(int type) {
        return "sheet/" + type;
    }

    private static int typeAt(int x, int y, int layer) {
        return Math.floorMod(HashCommon.murmurHash3(ChunkPos.key(x, y, layer)), TYPES);
    }

    private String encoded(int layer) throws IOException {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try (OutputStream out = new DeflaterOutputStream(Base64.getEncoder().wrap(text), deflater)) {
            ByteBuffer row = ByteBuffer.allocate(sideCells * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
            for (int y = 0; y < sideCells; y++) {
                for (int x = 0; x < sideCells; x++) {
                    row.putInt(x * Integer.BYTES, 1 + typeAt(x, y, layer));
                }
                out.write(row.array());
            }
        } finally {
            deflater.end();
        }
        return text.toString(US_ASCII);
    }

    /** The sheet is half transparent, so that no layer hides another. */
    private static int sheetArgb(int x, int y) {
        return 0x80000080 | x << 16 | y << 8;
    }

    private static BufferedImage sheet() {
        BufferedImage image = new BufferedImage(SHEET_PX, SHEET_PX, BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < SHEET_PX; y++) {
            for (int x = 0; x < SHEET_PX; x++) {
                image.setRGB(x, y, sheetArgb(x, y));
            }
        }
        return image;
    }
}
