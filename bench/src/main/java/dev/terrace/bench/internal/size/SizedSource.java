package dev.terrace.bench.internal.size;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Sources that have many of one thing, with their usual number. */
enum SizedSource {
    OBJECTS(1_000),
    JSON_OBJECTS(1_000),
    PORTALS(500),
    PROPERTIES(2_000),
    WALLS(500),
    LAYERS(50),
    TILESETS(20),
    TILE_TYPES(2_000),
    MAPS(10),
    LDTK_TILES(5_000),
    LDTK_ENTITIES(1_000),
    ATRINIK_OBJECTS(1_000),
    BITFIGHTER_WALLS(500),
    CHUNK_FILES(500);

    private static final int COLUMNS = 400;

    final int usualCount;

    SizedSource(int usualCount) {
        this.usualCount = usualCount;
    }

    /** Writes it into a new folder, and returns what is to be imported. */
    Path write(Path folder, int count) throws IOException {
        Files.createDirectories(folder);
        int rows = this == TILE_TYPES ? count / COLUMNS + 1 : 2;
        BufferedImage sheet = new BufferedImage(16 * COLUMNS, 16 * rows, BufferedImage.TYPE_INT_ARGB);
        ImageIO.write(sheet, "png", folder.resolve("tileset.png").toFile());
        Path map = folder.resolve("map.tmx");
        return switch (this) {
            case OBJECTS ->
                objects(
                        map,
                        count,
                        i -> "type='chest'><properties><property name='gold' value='" + i + "'/></properties>");
            case PORTALS ->
                objects(
                        map,
                        count,
                        i -> "type='portal'><properties><property name='target' value='map.tmx#o" + (count - 1 - i)
                                + "'/></properties>");
            case WALLS -> objects(map, count, i -> "type='wall'><polygon points='0,0 20,3 9,12'/>");
            case PROPERTIES ->
                objects(
                        map,
                        1,
                        unused -> "><properties>" + repeat(count, "", i -> "<property name='p" + i + "' value='1'/>")
                                + "</properties>");
            case JSON_OBJECTS ->
                save(
                        folder.resolve("map.tmj"),
                        "{'type':'map','width':9,'height':9,'tilewidth':16,'tileheight':16,'layers':[{'type':'objectgroup','objects':["
                                + repeat(
                                        count,
                                        ",",
                                        i -> "{'id':" + (i + 1) + ",'name':'o" + i + "','x':" + xPx(i) + ",'y':"
                                                + yPx(i)
                                                + ",'type':'chest','properties':[{'name':'gold','type':'int','value':"
                                                + i + "}]}")
                                + "]}]}");
            case LAYERS -> tiled(map, tileset() + repeat(count, "", i -> layer("l" + i, 1, cell -> 1)));
            case TILESETS ->
                tiled(
                        map,
                        repeat(count, "", SizedSource::smallTileset)
                                + layer("ground", count / COLUMNS + 1, cell -> 1 + cell % count * 100));
            case TILE_TYPES -> tiled(map, tileset() + layer("ground", rows, cell -> 1 + cell % count));
            case MAPS -> {
                for (int i = 0; i < count; i++) {
                    tiled(folder.resolve("map" + i + ".tmx"), smallTileset(0) + layer("ground", 4, cell -> 1));
                }
                yield folder;
            }
            case LDTK_TILES ->
                ldtk(
                        folder,
                        "Tiles",
                        "'__tilesetDefUid':7,'gridTiles':["
                                + repeat(
                                        count,
                                        ",",
                                        i -> "{'px':[" + xPx(i) + "," + yPx(i) + "],'src':[16,0],'f':0,'t':1,'d':[" + i
                                                + "]}"));
            case LDTK_ENTITIES ->
                ldtk(
                        folder,
                        "Entities",
                        "'entityInstances':["
                                + repeat(
                                        count,
                                        ",",
                                        i -> "{'__identifier':'Chest','iid':'e" + i + "','defUid':9,'px':[" + xPx(i)
                                                + "," + yPx(i) + "],'width':16,'height':16}"));
            case ATRINIK_OBJECTS -> {
                save(folder.resolve("things.arc"), "Object door\ntype 20\nend\n");
                save(
                        folder.resolve("hall"),
                        "arch map\nwidth 512\nheight 512\nend\n"
                                + repeat(
                                        count,
                                        "",
                                        i -> "arch door\nx " + i % 512 + "\ny " + i / 512 % 512 + "\nend\n"));
                yield folder;
            }
            case BITFIGHTER_WALLS ->
                save(
                        folder.resolve("map.level"),
                        "LevelFormat 2\n"
                                + repeat(
                                        count,
                                        "\n",
                                        i -> "BarrierMaker 10 " + 4 * xPx(i) + " " + 4 * yPx(i) + " "
                                                + (4 * xPx(i) + 40) + " " + 4 * yPx(i)));
            case CHUNK_FILES -> {
                for (int i = 0; i < count; i++) {
                    save(folder.resolve(i % 100 + "," + i / 100 + ".chunk"), "\1\0".repeat(81));
                }
                yield folder;
            }
        };
    }

    private static Path objects(Path map, int count, IntFunction<String> rest) throws IOException {
        return tiled(
                map,
                tileset() + layer("ground", count / COLUMNS + 1, cell -> 1) + "<objectgroup name='things'>"
                        + repeat(
                                count,
                                "",
                                i -> "<object id='" + (i + 1) + "' name='o" + i + "' x='" + xPx(i) + "' y='" + yPx(i)
                                        + "' " + rest.apply(i) + "</object>")
                        + "</objectgroup>");
    }

    private static Path tiled(Path map, String content) throws IOException {
        return save(map, "<map width='400' height='1000' tilewidth='16' tileheight='16'>" + content + "</map>");
    }

    private static String tileset() {
        return "<tileset firstgid='1' name='land' tilewidth='16' tileheight='16'><image source='tileset.png'/></tileset>";
    }

    private static String smallTileset(int index) {
        return "<tileset firstgid='" + (1 + 100 * index) + "' name='set" + index
                + "' tilewidth='256' tileheight='32'><image source='tileset.png'/></tileset>";
    }

    private static String layer(String name, int rows, IntUnaryOperator gids) {
        return "<layer name='" + name + "' width='" + COLUMNS + "' height='" + rows + "'><data encoding='csv'>"
                + repeat(COLUMNS * rows, ",", cell -> Integer.toString(gids.applyAsInt(cell))) + "</data></layer>";
    }

    private static Path ldtk(Path folder, String type, String openList) throws IOException {
        return save(
                folder.resolve("map.ldtk"),
                "{'defaultGridSize':16,'worldLayout':'Free','defs':{'entities':[{'uid':9,'identifier':'Chest'}],"
                        + "'layers':[{'uid':1,'__type':'" + type
                        + "','identifier':'Art','gridSize':16,'tilesetDefUid':7}],"
                        + "'tilesets':[{'uid':7,'identifier':'Land','relPath':'tileset.png','pxWid':6400,'pxHei':32,'tileGridSize':16}]},"
                        + "'levels':[{'identifier':'Hall','worldX':0,'worldY':0,'pxWid':6400,'pxHei':16000,'layerInstances':["
                        + "{'layerDefUid':1,'__type':'" + type + "','__gridSize':16,'__cWid':400,'__cHei':1000,"
                        + openList + "]}]}]}");
    }

    private static int xPx(int index) {
        return 16 * (index % COLUMNS);
    }

    private static int yPx(int index) {
        return 16 * (index / COLUMNS);
    }

    private static String repeat(int count, String separator, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(separator));
    }

    private static Path save(Path file, String text) throws IOException {
        return Files.writeString(file, text.replace('\'', '"'));
    }
}
