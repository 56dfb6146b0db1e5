package dev.terrace.formats.internal.ldtk;

import dev.terrace.formats.internal.image.StoredImage;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.LayerImage;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.TileType;
import java.util.Objects;

/** Turns a room's background colour and image into layer images. */
final class BackgroundReader {
    private final LdtkCatalog catalog;
    private final ReportNotes omitted;

    BackgroundReader(LdtkCatalog catalog, ReportNotes omitted) {
        this.catalog = catalog;
        this.omitted = omitted;
    }

    void add(Room room, LdtkLevelBuilder levelBuilder) {
        LdtkNode colour = room.source().get("__bgColor");
        if (colour.isPresent()) {
            String name = "background:" + SourceNames.fold(colour.text());
            catalog.add(name, catalog.colour(colour.argb(), 1), TileType.Form.FLAT, false);
            levelBuilder.addBackground(placed(name, room, 0, 0, room.widthPx(), room.heightPx()));
        }
        LdtkNode path = room.source().get("bgRelPath");
        if (path.isPresent() && !LdtkCatalog.canDecode(path)) {
            omitted.add(
                    "background images that cannot be decoded; export them as PNGs", SourceNames.quote(path.text()));
        } else if (path.isPresent()) {
            StoredImage image = catalog.store(catalog.imageFile(path));
            if (room.source().get("bgPos").text().equals("Repeat")) {
                addRepeated(room, levelBuilder, image);
            } else {
                addCropped(room, levelBuilder, image);
            }
        }
    }

    private void addCropped(Room room, LdtkLevelBuilder levelBuilder, StoredImage image) {
        LdtkNode position = room.source().get("__bgPos");
        LdtkNode crop = position.get("cropRect");
        double widthPx = crop.get(2).real(image.widthPx());
        double heightPx = crop.get(3).real(image.heightPx());
        Frame frame = image.part(
                Math.max(0, crop.get(0).whole(0)), Math.max(0, crop.get(1).whole(0)), (int) Math.round(widthPx), (int)
                        Math.round(heightPx));
        if (frame != null) {
            levelBuilder.addBackground(placed(
                    typeOf(room, frame),
                    room,
                    position.get("topLeftPx").get(0).whole(0),
                    position.get("topLeftPx").get(1).whole(0),
                    (int) Math.max(
                            1, Math.round(widthPx * position.get("scale").get(0).real(1))),
                    (int) Math.max(
                            1,
                            Math.round(heightPx * position.get("scale").get(1).real(1)))));
        }
    }

    /**
     * Fills a room with copies of an image, placed one by one, because a repeating layer image would not stop at the
     * room's edge.
     */
    private void addRepeated(Room room, LdtkLevelBuilder levelBuilder, StoredImage image) {
        long copies = (room.widthPx() / image.widthPx() + 1L) * (room.heightPx() / image.heightPx() + 1);
        if (copies > FormatLimits.MAX_BACKGROUND_COPIES) {
            omitted.add(
                    "background images that repeat over " + FormatLimits.MAX_BACKGROUND_COPIES + " times, in levels",
                    SourceNames.quote(room.name()));
            return;
        }
        for (int y = 0; y < room.heightPx(); y += image.heightPx()) {
            for (int x = 0; x < room.widthPx(); x += image.widthPx()) {
                Frame frame = Objects.requireNonNull(image.part(0, 0, room.widthPx() - x, room.heightPx() - y));
                levelBuilder.addBackground(placed(typeOf(room, frame), room, x, y, frame.widthPx(), frame.heightPx()));
            }
        }
    }

    private String typeOf(Room room, Frame frame) {
        String name = room.source().get("bgRelPath").text().replace('\\', '/') + ":" + EntityPictures.placeOf(frame);
        return catalog.add(name, frame, TileType.Form.FLAT, false).name();
    }

    private static LayerImage placed(String type, Room room, int xPx, int yPx, int widthPx, int heightPx) {
        return new LayerImage(type, pixel(room.xPx() + xPx), pixel(room.yPx() + yPx), widthPx, heightPx, false, false);
    }

    private static int pixel(long px) {
        return WorldLimits.checkRange("a background's position", px, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }
}
