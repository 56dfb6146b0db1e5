package dev.terrace.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.terrace.world.TerraceException;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileType;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Writes small sources into a folder, and imports them. */
final class Sources {
    /** Four by two tiles of 16 pixels, as gids 1 to 8. */
    static final String TILESET = """
            <tileset firstgid="1" name="land" tilewidth="16" tileheight="16"><image source="land.png"/></tileset>""";

    record Imported(MemoryMap map, ImportReport report) {
        Level level() {
            return map.definition().level(0);
        }

        Layer layer(String name) {
            return level().layers().stream()
                    .filter(layer -> layer.name().equals(name))
                    .findFirst()
                    .orElseThrow();
        }

        List<Tile> tiles(String layer, int x, int y) {
            return map.chunk(ChunkPos.containing(x, y, 0))
                    .get(layer(layer).id(), ChunkPos.cellIndex(x, y))
                    .tiles();
        }

        TileType type(String name) {
            return map.definition().tiles().find(name);
        }

        Frame frame(String type) {
            return type(type).picture().frames().get(0);
        }

        BufferedImage image(String type) {
            try {
                return ImageIO.read(
                        new ByteArrayInputStream(map.asset(frame(type).image())));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        MapObject object(int id) {
            return map.objects().stream()
                    .filter(object -> object.id() == id)
                    .findFirst()
                    .orElseThrow();
        }

        LevelSummary summary() {
            return LevelSummary.of(map, level());
        }

        CellPos spawn() {
            return map.definition().spawn();
        }

        Map<ChunkPos, Chunk> chunks() {
            return map.definition().levels().stream()
                    .flatMap(level -> map.chunkPositions(level.z()).stream())
                    .collect(Collectors.toMap(pos -> pos, map::chunk));
        }
    }

    private final Path folder;

    Sources(Path folder) {
        this.folder = folder;
        image("land.png", 64, 32);
    }

    static String map(String attributes, String content) {
        return "<map tilewidth=\"16\" tileheight=\"16\" " + attributes + ">\n" + content + "\n</map>";
    }

    /** A layer from rows of gids, such as "1,2" and "0,3". */
    static String layer(String name, String attributes, String... rows) {
        return "<layer name=\"" + name + "\" width=\""
                + (rows[0].chars().filter(c -> c == ',').count() + 1)
                + "\" height=\"" + rows.length + "\" " + attributes + "><data encoding=\"csv\">"
                + String.join(",\n", rows)
                + "</data></layer>";
    }

    static String layer(String name, int width, int height, IntBinaryOperator gids) {
        return layer(
                name,
                "",
                IntStream.range(0, height)
                        .mapToObj(y -> IntStream.range(0, width)
                                .mapToObj(x -> "" + gids.applyAsInt(x, y))
                                .collect(Collectors.joining(",")))
                        .toArray(String[]::new));
    }

    /** The tileset with more in it. */
    static String land(String content) {
        return TILESET.replace("</tileset>", content + "</tileset>");
    }

    /** A layer with properties, given as to {@link #properties}. */
    static String with(String layer, String... properties) {
        return layer.replace("<data", properties(properties) + "<data");
    }

    /** A point on a grid of 16 pixels. */
    static Point px(double x, double y) {
        return new Point((long) (x * Point.SUBUNITS_PER_CELL / 16), (long) (y * Point.SUBUNITS_PER_CELL / 16));
    }

    /** Properties from "name=value" or "name:type=value". */
    static String properties(String... entries) {
        StringBuilder xml = new StringBuilder("<properties>");
        for (String entry : entries) {
            xml.append(
                    entry.replaceFirst("([^:=]*):?([^=]*)=(.*)", "<property name=\"$1\" type=\"$2\" value=\"$3\"/>"));
        }
        return xml + "</properties>";
    }

    static byte[] encode(BufferedImage image, String format) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            assertThat(ImageIO.write(image, format, bytes)).isTrue();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static Imported run(Importer importer) {
        MemoryMap map = new MemoryMap();
        return new Imported(map, importer.into(map));
    }

    Path write(String name, String text) {
        return write(name, text.getBytes(UTF_8));
    }

    Path write(String name, byte[] content) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            return Files.write(folder.resolve(name), content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Path image(String name, int widthPx, int heightPx) {
        return write(name, encode(new BufferedImage(widthPx, heightPx, BufferedImage.TYPE_INT_ARGB), "png"));
    }

    /** An importer for a finite map of 100 x 100 cells with this content. */
    Importer importer(String content) {
        return Importer.of(write("map.tmx", map("width=\"100\" height=\"100\"", content)));
    }

    Imported read(String content) {
        return run(importer(content));
    }

    Imported read(String attributes, String content) {
        return run(Importer.of(write("map.tmx", map(attributes, content))));
    }

    /** The message with which an import is refused, without this folder's path. */
    String refusal(Importer importer) {
        TerraceException refusal = catchThrowableOfType(TerraceException.class, () -> run(importer));
        assertThat(refusal).as("the refusal").isNotNull();
        assertThat(refusal.getMessage()).hasLineCount(1);
        return refusal.getMessage().replace(folder + File.separator, "");
    }

    String refusal(String content) {
        return refusal(importer(content));
    }
}
