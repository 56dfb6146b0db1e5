package dev.terrace.editor.internal.ui.dialog;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import com.badlogic.gdx.scenes.scene2d.ui.Widget;
import dev.terrace.editor.internal.manage.PaletteSheet;
import dev.terrace.editor.internal.manage.TilesetEditor;
import dev.terrace.editor.internal.paint.CellShapes;
import dev.terrace.editor.internal.ui.widget.Form;
import dev.terrace.editor.internal.ui.widget.FormDialog;
import dev.terrace.editor.internal.ui.widget.Icon;
import dev.terrace.editor.internal.ui.widget.LiveTable;
import dev.terrace.editor.internal.ui.widget.SheetView;
import dev.terrace.editor.internal.ui.widget.Theme;
import dev.terrace.editor.internal.ui.widget.TileTextures;
import dev.terrace.editor.internal.ui.widget.Widgets;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.TileType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Edits the frames of one tile. The first frame stays, since the palette knows the tile by it. */
final class AnimationDialog implements SheetView.Owner {
    private static final int USUAL_DURATION_MS = 200;
    private static final int MAX_DURATION_MS = 3_600_000;

    /** A frame, and the field that holds its duration. */
    private record Row(Frame frame, TextField durationMs) {}

    private final TileTextures pictures;
    private final PaletteSheet sheet;
    private final List<Row> rows = new ArrayList<>();

    private AnimationDialog(TileTextures pictures, PaletteSheet sheet) {
        this.pictures = pictures;
        this.sheet = sheet;
    }

    static void show(Stage stage, TilesetEditor tilesets, TileTextures pictures, TileType tile) {
        Picture picture = tile.picture();
        if (picture == null) {
            throw new TerraceException(tile.name() + " has no picture");
        }
        AnimationDialog dialog = new AnimationDialog(
                pictures,
                PaletteSheet.of(
                        tilesets.tiles(TilesetEditor.tilesetOf(tile.name())).types(), SheetPane.USUAL_COLUMNS));
        picture.frames()
                .forEach(frame -> dialog.addRow(
                        frame, String.valueOf(picture.isAnimated() ? frame.durationMs() : USUAL_DURATION_MS)));
        SheetPane sheet = new SheetPane(
                dialog.sheet, pictures, dialog, "Click a tile to add it as a frame, or drag over several.");
        FormDialog.show(
                stage,
                "Animation of " + tile.name(),
                dialog.form().beside(sheet, stage),
                "Apply",
                () -> tilesets.animate(tile, dialog.frames()));
    }

    @Override
    public void release(CellBox places) {
        String durationMs = rows.get(rows.size() - 1).durationMs().getText();
        CellShapes.box(places, 0).stream()
                .flatMap(place -> sheet.at(place.x(), place.y()).stream())
                .flatMap(type -> Stream.ofNullable(type.picture()))
                .limit((long) WorldLimits.MAX_ANIMATION_FRAMES - rows.size())
                .forEach(picture -> addRow(picture.frames().get(0), durationMs));
    }

    private void addRow(Frame frame, String durationMs) {
        rows.add(new Row(frame, Widgets.textField(durationMs)));
    }

    private Form form() {
        Form form = new Form();
        form.add(thumbnail(this::frameNow)).size(96).colspan(2).center().row();
        LiveTable list = new LiveTable() {
            @Override
            protected Object contentKey() {
                return List.copyOf(rows);
            }

            @Override
            protected void populate() {
                defaults().pad(2);
                for (Row row : rows) {
                    add(thumbnail(row::frame)).size(32);
                    add(row.durationMs()).growX().minWidth(0).height(24);
                    add(Widgets.label("ms", Theme.QUIET));
                    add(row.equals(rows.get(0))
                                    ? null
                                    : Widgets.iconButton(
                                            Icon.REMOVE, "Remove this frame", () -> false, () -> rows.remove(row)))
                            .width(24)
                            .row();
                }
            }
        };
        form.add(list).colspan(2).growX().row();
        return form;
    }

    private List<Frame> frames() {
        return rows.stream()
                .map(row -> TilesetEditor.withDuration(row.frame(), durationOf(row)))
                .toList();
    }

    private static int durationOf(Row row) {
        String typed = row.durationMs().getText().strip();
        try {
            return WorldLimits.checkRange("a frame's duration", Long.parseLong(typed), 1, MAX_DURATION_MS);
        } catch (NumberFormatException e) {
            throw new TerraceException("a frame's duration is \"" + typed + "\", but must be a whole number", e);
        }
    }

    private Frame frameNow() {
        try {
            return new Picture(frames(), 0, 0, false).frameAt(System.currentTimeMillis());
        } catch (TerraceException toldOnApply) {
            return rows.get(0).frame();
        }
    }

    private Widget thumbnail(Supplier<Frame> frame) {
        return new Widget() {
            @Override
            public void draw(Batch batch, float parentAlpha) {
                batch.setColor(Color.WHITE);
                pictures.drawFitted(batch, frame.get(), getX(), getY(), getWidth());
            }
        };
    }
}
