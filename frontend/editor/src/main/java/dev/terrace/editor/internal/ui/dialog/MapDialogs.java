package dev.terrace.editor.internal.ui.dialog;

import com.badlogic.gdx.scenes.scene2d.Stage;
import dev.terrace.editor.internal.EditorLimits;
import dev.terrace.editor.internal.manage.NewMaps;
import dev.terrace.editor.internal.session.Editor;
import dev.terrace.editor.internal.ui.widget.Form;
import dev.terrace.editor.internal.ui.widget.FormDialog;
import dev.terrace.generate.internal.island.Size;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.TileCatalog;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The dialogs about whole maps. */
public final class MapDialogs {
    private final Editor editor;
    private final Stage stage;

    public MapDialogs(Editor editor, Stage stage) {
        this.editor = editor;
        this.stage = stage;
    }

    public void create() {
        Form form = new Form();
        Supplier<String> name = freeName(editor, form, "map");
        PixelSize present = editor.state().level().grid().cell();
        Supplier<PixelSize> cell = form.pixels("Cell size in pixels", present);
        Supplier<Boolean> endless = form.flag("Endless", true);
        Supplier<Integer> width = form.whole("Or its width", 64, 1, WorldLimits.MAX_COORDINATE_CELLS);
        Supplier<Integer> height = form.whole("and height", 64, 1, WorldLimits.MAX_COORDINATE_CELLS);
        Supplier<Boolean> builtIn = form.choice(
                "Tiles",
                List.of(true, false),
                own -> own ? "The built-in tiles" : "This map's tiles, grid and layers",
                true);
        form.note("The world's tilesets can be used on it either way.");
        FormDialog.show(stage, "New map", form, "Create", () -> {
            String chosen = name.get();
            Extent extent = endless.get()
                    ? new Extent.Unbounded()
                    : new Extent.Bounded(new CellBox(0, 0, width.get() - 1, height.get() - 1));
            if (!editor.isLoaded()) {
                throw new TerraceException("this map has not all come yet");
            }
            Level level = editor.state().level();
            PixelSize size = cell.get();
            if (builtIn.get()) {
                editor.createMap(NewMaps.blank(chosen, extent, size));
            } else if (size.equals(present)) {
                TileCatalog tiles = editor.tilesets().mapsOwnTiles();
                editor.createMap(() -> NewMaps.like(chosen, extent, level, tiles));
            } else {
                throw new TerraceException("this map's grid has cells of " + present.widthPx() + " x "
                        + present.heightPx() + " pixels; for another size, take the built-in tiles");
            }
        });
    }

    public void generateIsland() {
        Form form = new Form();
        Supplier<String> name = freeName(editor, form, "island");
        Supplier<Long> seed = form.whole("Seed", ThreadLocalRandom.current().nextInt(100_000));
        Supplier<Size> size = size(form, "Map", 128, 96);
        Supplier<Size> city = size(form, "City", 28, 19);
        FormDialog.show(
                stage,
                "Generate an island",
                form,
                "Generate",
                () -> editor.createMap(NewMaps.island(name.get(), seed.get(), size.get(), city.get())));
    }

    public void rename() {
        String from = editor.state().map().name();
        Form form = new Form();
        Supplier<String> name = form.name("Name", from);
        form.note("Portals and players follow the new name. Scripts that name the map do not.");
        FormDialog.show(stage, "Rename " + from, form, "Rename", () -> {
            if (!name.get().equals(from)) {
                editor.requests().rename(from, name.get());
            }
        });
    }

    public void delete() {
        String map = editor.state().map().name();
        FormDialog.ask(
                stage,
                "Delete " + map + "?",
                "Whoever is on it is put on the start map. Undo brings it back, and so does the History tab.",
                "Delete",
                () -> editor.requests().delete(map));
    }

    public void goTo(CellPos from, Consumer<CellPos> lookAt) {
        Form form = new Form();
        Supplier<CellPos> cell = form.cell("x, y, level", from);
        FormDialog.show(stage, "Go to a cell", form, "Go", () -> {
            if (editor.state().map().level(cell.get().z()) == null) {
                throw new TerraceException("the map has no level " + cell.get().z());
            }
            lookAt.accept(cell.get());
        });
    }

    static Supplier<String> freeName(Editor editor, Form form, String stem) {
        List<String> taken = editor.state().map().news().maps().names();
        Supplier<String> name = form.name(
                "Name",
                IntStream.iterate(1, i -> i + 1)
                        .mapToObj(i -> i == 1 ? stem : stem + "-" + i)
                        .filter(each -> !taken.contains(each))
                        .findFirst()
                        .orElseThrow());
        return () -> {
            if (taken.contains(name.get())) {
                throw new TerraceException("the world already has a map named " + name.get());
            }
            return name.get();
        };
    }

    private static Supplier<Size> size(Form form, String what, int usualWidth, int usualHeight) {
        Supplier<Integer> width = form.whole(what + " width", usualWidth, 1, EditorLimits.MAX_ISLAND_SIDE_CELLS);
        Supplier<Integer> height = form.whole(what + " height", usualHeight, 1, EditorLimits.MAX_ISLAND_SIDE_CELLS);
        return () -> new Size(width.get(), height.get());
    }
}
