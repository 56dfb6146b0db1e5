package dev.terrace.studio.sheet;

import dev.terrace.studio.paint.PixelCanvas;
import dev.terrace.world.tile.TileType.Form;
import dev.terrace.world.tile.Traits;
import java.util.List;
import java.util.StringJoiner;

/** Declares tile types on a sheet. */
public record TileSheet(SheetPacker sheet) {
    public static final Traits SOLID = Traits.NONE.withSolid(true);

    private static final String NONE = "-";

    public void invisible(String name, Traits traits) {
        add(name, Form.FLAT, traits, NONE, NONE);
    }

    public void flat(String name, Traits traits, PixelCanvas picture) {
        flat(name, traits, FrameStrip.still(picture));
    }

    public void flat(String name, Traits traits, FrameStrip picture) {
        add(name, Form.FLAT, traits, sheet.place(picture, 0, 0), NONE);
    }

    public void upright(String name, Traits traits, PixelCanvas picture) {
        upright(name, traits, FrameStrip.still(picture));
    }

    /** Adds an upright tile. A picture that is wider than a cell is centred on it. */
    public void upright(String name, Traits traits, FrameStrip picture) {
        add(name, Form.UPRIGHT, traits, sheet.place(picture, (32 - picture.width()) / 2, 0), NONE);
    }

    public void block(String name, Traits traits, PixelCanvas top, PixelCanvas side) {
        add(
                name,
                Form.BLOCK,
                traits,
                sheet.place(FrameStrip.still(top), 0, 0),
                sheet.place(FrameStrip.still(side), 0, 0));
    }

    private void add(String name, Form form, Traits traits, String picture, String side) {
        sheet.addLine(
                List.of(name, form.name(), words(traits), Integer.toString(traits.lightRadiusCells()), picture, side));
    }

    private static String words(Traits traits) {
        StringJoiner words = new StringJoiner(",").setEmptyValue(NONE);
        traits.terrain().forEach(terrain -> words.add(terrain.name()));
        if (traits.solid()) {
            words.add("solid");
        }
        if (traits.opaque()) {
            words.add("opaque");
        }
        if (traits.seal()) {
            words.add("seal");
        }
        return words.toString();
    }
}
