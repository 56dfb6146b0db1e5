package dev.terrace.formats.internal.walls;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonEncoding;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.terrace.formats.internal.source.FileException;
import dev.terrace.world.internal.wall.WallCell;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.internal.wall.WallPolygon;
import dev.terrace.world.space.Point;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/** Writes wall cells as JSON, with their vertices as exact decimals in world units. */
public final class WallsExport {
    private static final BigDecimal SUBUNITS_PER_UNIT = BigDecimal.valueOf(Point.SUBUNITS_PER_UNIT);

    private WallsExport() {}

    /** Writes the walls to a file, which appears whole or not at all. */
    public static void write(WallIndex walls, Path file, boolean overwrite) {
        if (Files.isDirectory(file)) {
            throw new FileException(file, "it is a folder, but walls are written to one file");
        }
        if (Files.exists(file) && !overwrite) {
            throw new FileException(file, "it exists already; --overwrite replaces it");
        }
        Path draft = file.toAbsolutePath().resolveSibling(".terrace-draft-" + UUID.randomUUID());
        try {
            Files.createDirectories(requireNonNull(draft.getParent()));
            try (JsonGenerator json =
                    new JsonFactory().createGenerator(Files.newOutputStream(draft), JsonEncoding.UTF8)) {
                write(walls, json);
                json.close();
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw FileException.of(file, e);
        }
    }

    private static void write(WallIndex walls, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeNumberField("cell_size", walls.grid().sideUnits());
        json.writeArrayFieldStart("cells");
        for (WallCell cell : walls.cells()) {
            json.writeStartObject();
            json.writeNumberField("x", cell.x());
            json.writeNumberField("y", cell.y());
            json.writeArrayFieldStart("polygons");
            for (WallPolygon polygon : cell.polygons()) {
                write(polygon, cell.origin(), json);
            }
            json.writeEndArray();
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
        json.writeRaw('\n');
    }

    private static void write(WallPolygon polygon, Point origin, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeArrayFieldStart("verts");
        for (int i = 0; i < polygon.size(); i++) {
            json.writeNumber(inUnits(origin.x() + polygon.x(i)));
            json.writeNumber(inUnits(origin.y() + polygon.y(i)));
        }
        json.writeEndArray();
        json.writeArrayFieldStart("outline");
        for (int i = 0; i < polygon.size(); i++) {
            json.writeBoolean(polygon.isOutlined(i));
        }
        json.writeEndArray();
        json.writeBooleanField("drawn", polygon.kind().isDrawn());
        json.writeBooleanField("opaque", polygon.kind().isOpaque());
        json.writeEndObject();
    }

    private static String inUnits(long subunits) {
        return BigDecimal.valueOf(subunits).divide(SUBUNITS_PER_UNIT).toPlainString();
    }
}
