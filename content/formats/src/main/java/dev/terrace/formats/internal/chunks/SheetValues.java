package dev.terrace.formats.internal.chunks;

import dev.terrace.formats.internal.image.ImageImporter;
import dev.terrace.formats.internal.image.SheetLayout;
import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Maps tile types to the values that a chunk folder stores. The sheet is the image of the first type that has a
 * picture.
 */
final class SheetValues {
    private final MapSource map;
    private final ReportNotes omitted;
    private final SheetLayout sheet;
    private final Map<String, Integer> values = new HashMap<>();

    /** {@code shown} are the names of the types that will be written. */
    SheetValues(MapSource map, Collection<String> shown, ReportNotes omitted) {
        this.map = map;
        this.omitted = omitted;
        TileCatalog catalog = map.definition().tiles();
        ContentHash image = Stream.concat(shown.stream().map(catalog::find), catalog.types().stream())
                .filter(Objects::nonNull)
                .flatMap(type -> type.images().stream())
                .findFirst()
                .orElseThrow(() -> refusal("it has no tile with a picture"));
        sheet = ChunkFile.sheetOf(ImageImporter.measure(image, map.asset(image)));
        shown.forEach(name -> values.put(name, valueOf(name, catalog.find(name))));
    }

    byte[] sheetPng() {
        return map.asset(sheet.image().hash());
    }

    /** The value of one of the shown types, which is 0 if it has none. */
    int of(String typeName) {
        return values.getOrDefault(typeName, 0);
    }

    private int valueOf(String name, @Nullable TileType type) {
        if (type != null && !type.traits().equals(Traits.GROUND)) {
            omitted.add("traits of tiles", name);
        }
        Picture picture = type == null ? null : type.picture();
        if (picture == null) {
            return valueBeyondSheet(name);
        }
        if (picture.isAnimated() || picture.offsetXPx() != 0 || picture.offsetYPx() != 0) {
            omitted.add("animations and offsets of tiles", name);
        }
        Frame frame = picture.frames().get(0);
        if (!frame.image().equals(sheet.image().hash())) {
            throw refusal("its tiles are from several images, " + name + " among them, and the format has one sheet");
        }
        int index = frame.yPx() / ChunkFile.TILE.heightPx() * sheet.columns() + frame.xPx() / ChunkFile.TILE.widthPx();
        Frame still = new Frame(frame.image(), frame.xPx(), frame.yPx(), frame.widthPx(), frame.heightPx(), 0);
        if (!still.equals(sheet.frame(index))) {
            throw refusal(name + " is not a tile of 32 x 32 pixels on a sheet without margin or spacing");
        }
        if (index >= ChunkFile.MAX_VALUE) {
            throw refusal(name + " is past the first " + ChunkFile.MAX_VALUE + " tiles of its sheet");
        }
        return index + 1;
    }

    // An import keeps a value beyond the sheet as a type with no picture, named for its column and row.
    private int valueBeyondSheet(String name) {
        int index = sheet.indexOf(name.substring(name.lastIndexOf('/') + 1));
        if (index >= sheet.tileCount() && index < ChunkFile.MAX_VALUE) {
            return index + 1;
        }
        omitted.add("tiles that have no picture", name);
        return 0;
    }

    private TerraceException refusal(String cause) {
        return new TerraceException("map " + map.definition().name() + " does not fit a chunk folder: " + cause);
    }
}
