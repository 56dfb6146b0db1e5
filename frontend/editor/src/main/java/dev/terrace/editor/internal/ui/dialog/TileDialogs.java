package dev.terrace.editor.internal.ui.dialog;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.scenes.scene2d.Stage;
import dev.terrace.editor.internal.manage.Slicing;
import dev.terrace.editor.internal.manage.TilesetFile;
import dev.terrace.editor.internal.session.Editor;
import dev.terrace.editor.internal.ui.widget.Form;
import dev.terrace.editor.internal.ui.widget.FormDialog;
import dev.terrace.editor.internal.ui.widget.TileTextures;
import dev.terrace.render.internal.paint.Bitmap;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.tile.Terrain;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The dialogs about tilesets and tile types. */
public final class TileDialogs {
    private final Editor editor;
    private final Stage stage;
    private final TileTextures pictures;
    private Path folder = Path.of("").toAbsolutePath();

    public TileDialogs(Editor editor, Stage stage, TileTextures pictures) {
        this.pictures = pictures;
        this.editor = editor;
        this.stage = stage;
    }

    public void chooseTileset() {
        Form form = new Form();
        FileList files = new FileList(form, folder, List.of(".png"));
        form.note("A PNG can also be dropped on the window.");
        FormDialog.show(stage, "Add a tileset from a PNG", form, "Next", () -> {
            Path png = files.chosen();
            folder = requireNonNull(png.getParent());
            addTileset(png);
        });
    }

    public void addTileset(Path path) {
        PixelSize cell = editor.state().level().grid().cell();
        Bitmap image = TilesetFile.decode(path);
        Form form = new Form();
        Supplier<PixelSize> tile = form.pixels("Tile size", Slicing.likelyTile(image.size(), cell));
        Supplier<Integer> margin = form.whole("Margin", 0, 0, WorldLimits.MAX_IMAGE_SIDE_PX);
        Supplier<Integer> spacing = form.whole("Spacing", 0, 0, WorldLimits.MAX_IMAGE_SIDE_PX);
        Supplier<String> name =
                form.name("Name", String.valueOf(path.getFileName()).replaceFirst("\\.\\w+$", ""));
        Supplier<Traits> traits = form.choice(
                "Its tiles are",
                List.of(Traits.GROUND, Traits.WALL, Traits.NONE),
                each -> each.solid() ? "Walls" : each.floor() ? "Floors" : "Decoration",
                Traits.GROUND);
        Supplier<Boolean> fills = form.flag("Scale each to one cell", true);
        form.note("A tile of another shape than a cell, such as a tall tree, keeps its size in pixels.");
        form.note(
                "Whenever the file changes, your editor updates every map. A tileset of this name gets the new pictures and keeps its traits.");
        Supplier<Slicing> slicing = () -> new Slicing(tile.get(), margin.get(), spacing.get());
        FormDialog.show(
                stage,
                "Add " + path.getFileName(),
                form.beside(new SlicingPreview(image, slicing), stage),
                "Add",
                () -> {
                    slicing.get().check(image.size());
                    boolean cellShaped =
                            tile.get().widthPx() * cell.heightPx() == tile.get().heightPx() * cell.widthPx();
                    editor.tilesets()
                            .add(new TilesetFile(
                                    path, name.get(), slicing.get(), fills.get() && cellShaped, traits.get()));
                });
    }

    public void editAnimation() {
        AnimationDialog.show(
                stage,
                editor.tilesets(),
                pictures,
                editor.tilesets().brushTypes().get(0));
    }

    public void editTerrainSets(String tileset) {
        TerrainDialog.show(stage, editor.tilesets(), pictures, tileset);
    }

    public void editTraits() {
        List<TileType> types = editor.tilesets().brushTypes();
        TileType first = types.get(0);
        Traits old = first.traits();
        Form form = new Form();
        Map<Terrain, Supplier<Boolean>> floors = new EnumMap<>(Terrain.class);
        for (Terrain terrain : Terrain.values()) {
            floors.put(
                    terrain,
                    form.flag(
                            "A floor of " + terrain.name().toLowerCase(Locale.ROOT),
                            old.floor() && old.terrain().contains(terrain)));
        }
        Supplier<Boolean> solid = form.flag("Solid: blocks movement", old.solid());
        Supplier<Boolean> opaque = form.flag("Opaque: blocks sight and light", old.opaque());
        Supplier<Boolean> seal = form.flag("Seal: closes the way from below", old.seal());
        EdgeFields edges = new EdgeFields(form, old.edges());
        Supplier<Integer> light =
                form.whole("Light radius", old.lightRadiusCells(), 0, WorldLimits.MAX_LIGHT_RADIUS_CELLS);
        Supplier<TileType.Form> shape = form.choice("Isometric form", first.form());
        FormDialog.show(
                stage,
                "Traits of " + first.name() + (types.size() > 1 ? " and " + (types.size() - 1) + " more" : ""),
                form,
                "Apply",
                () -> {
                    Set<Terrain> terrains = floors.keySet().stream()
                            .filter(terrain ->
                                    requireNonNull(floors.get(terrain)).get())
                            .collect(Collectors.toSet());
                    Traits traits = new Traits(
                            !terrains.isEmpty(), solid.get(), opaque.get(), seal.get(), terrains, light.get());
                    editor.tilesets()
                            .changeTypes(type -> new TileType(
                                    type.name(),
                                    type.picture(),
                                    traits.withEdges(edges.applyTo(type.traits().edges()))
                                            .withShapes(type.traits().shapes()),
                                    shape.get() == first.form() ? type.form() : shape.get(),
                                    type.side()));
                });
    }
}
