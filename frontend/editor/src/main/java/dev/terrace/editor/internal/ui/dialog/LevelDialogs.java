package dev.terrace.editor.internal.ui.dialog;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.scenes.scene2d.Stage;
import dev.terrace.editor.internal.manage.StructureEditor;
import dev.terrace.editor.internal.session.Editor;
import dev.terrace.editor.internal.tool.EditorState;
import dev.terrace.editor.internal.ui.widget.Form;
import dev.terrace.editor.internal.ui.widget.FormDialog;
import dev.terrace.editor.internal.ui.widget.Theme;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.edit.MapSettings;
import dev.terrace.world.internal.ThreeWayMerge;
import dev.terrace.world.internal.wall.WallGrid;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.Policy;
import dev.terrace.world.map.WallSettings;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Tile;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** The dialogs about the current level and layer. */
public final class LevelDialogs {
    private final EditorState state;
    private final StructureEditor structure;
    private final Stage stage;

    public LevelDialogs(Editor editor, Stage stage) {
        this.stage = stage;
        state = editor.state();
        structure = editor.structure();
    }

    public void editLevel() {
        Level level = state.level();
        MapSettings settings = requireNonNull(state.map().settings());
        boolean wasCeiling = Objects.equals(settings.ceiling(), level.z());
        Form form = new Form();
        Supplier<Integer> light = form.whole("Light, 0 to 255", level.policy().ambientLight(), 0, Policy.DAYLIGHT);
        Supplier<Fog> fog = form.choice(
                "Fog",
                List.of(Fog.values()),
                LevelDialogs::describe,
                level.policy().fog());
        Supplier<Boolean> noFlight = form.flag("No flight", level.policy().noFlight());
        Supplier<Boolean> admittedOnly =
                form.flag("Private: only for those admitted", level.policy().admittedOnly());
        Supplier<Boolean> ceiling = form.flag("The highest level open to flight", wasCeiling);
        Supplier<Boolean> up = form.flag("Linked to the level above", level.linksUp());
        Supplier<Boolean> down = form.flag("Linked to the level below", level.linksDown());
        Supplier<Boolean> collision = form.flag("Actors block each other, on the whole map", settings.bodyCollision());
        Supplier<String> fill =
                form.text("Fill tile", level.fill() == null ? "" : level.fill().type());
        Supplier<WallSettings> walls = addWallFields(form, level);
        FormDialog.show(stage, "Level " + level.z(), form, "Apply", inPlace(() -> {
            Policy policy = new Policy(noFlight.get(), admittedOnly.get(), fog.get(), light.get());
            Tile tile = state.map().tileNamed(fill.get(), level.fill());
            WallSettings wallSettings = walls.get();
            Level edited = level.withPolicy(policy).withFill(tile).withWalls(wallSettings);
            Integer top = ceiling.get() == wasCeiling
                    ? settings.ceiling()
                    : ceiling.get() ? Integer.valueOf(level.z()) : null;
            MapSettings chosen = new MapSettings(settings.spawn(), top, collision.get());
            // Only what was changed in the dialog is sent, since others may have changed the rest while it was open.
            state.history().asOneStep("change level " + level.z(), () -> {
                if (up.get() != level.linksUp() || down.get() != level.linksDown()) {
                    structure.link(level.z(), up.get(), down.get());
                }
                structure.changeLevel(now -> new ThreeWayMerge().of(now, level, edited));
                structure.changeSettings(now -> new ThreeWayMerge().of(now, settings, chosen));
            });
        }));
    }

    public void removeLevel() {
        FormDialog.ask(
                stage,
                "Remove level " + state.z() + "?",
                "Its tiles and objects go, and whoever is on it is put down elsewhere. Undo brings it back.",
                "Remove",
                inPlace(structure::removeLevel));
    }

    public void addLayer() {
        Form form = new Form();
        Supplier<String> name =
                form.name("Name", "layer " + (state.level().layers().size() + 1));
        FormDialog.show(stage, "New layer", form, "Add", () -> structure.addLayer(name.get()));
    }

    public void editLayer() {
        Layer layer = state.layer();
        Layer.Style style = layer.style();
        int oldOpacity = Math.round((style.tintArgb() >>> 24) * 100 / 255f);
        Form form = new Form();
        Supplier<String> name = form.text("Name", layer.name());
        Supplier<Layer.Depth> depth = form.choice("Drawn", layer.depth());
        Supplier<Integer> opacity = form.whole("Opacity, %", oldOpacity, 0, 100);
        Supplier<Layer.Blend> blend = form.choice("Blend", style.blend());
        Supplier<Boolean> visible = form.flag("Players see it", layer.visible());
        Supplier<Boolean> solid = form.flag("Collision: each tile blocks, and is not drawn", layer.solid());
        FormDialog.show(stage, "Layer", form, "Apply", inPlace(() -> {
            int tint = opacity.get() == oldOpacity
                    ? style.tintArgb()
                    : Theme.withAlpha(style.tintArgb(), Math.round(opacity.get() * 255 / 100f));
            Layer.Style next = new Layer.Style(
                    style.offsetXPx(), style.offsetYPx(), tint, style.pictureGrid(), style.parallax(), blend.get());
            Layer edited = new Layer(
                    layer.id(),
                    name.get().strip(),
                    visible.get(),
                    solid.get(),
                    depth.get(),
                    next,
                    layer.images(),
                    layer.editorOnly());
            structure.changeLayer(now -> new ThreeWayMerge().of(now, layer, edited));
        }));
    }

    public void removeLayer() {
        FormDialog.ask(
                stage,
                "Remove layer " + state.layer().name() + "?",
                "Its tiles and objects on this level go. Undo brings it back.",
                "Remove",
                inPlace(structure::removeLayer));
    }

    /**
     * Wraps a dialog's action so that it is refused if the current map, level or layer has changed. That happens if
     * another builder removes it while the dialog is open.
     */
    private Runnable inPlace(Runnable action) {
        Supplier<List<Object>> place = () -> List.of(state.map().name(), state.z(), state.layerId());
        List<Object> asked = place.get();
        return () -> {
            if (!place.get().equals(asked)) {
                throw new TerraceException("someone has removed or renamed what this is about");
            }
            action.run();
        };
    }

    private static Supplier<WallSettings> addWallFields(Form form, Level level) {
        WallSettings now = level.walls();
        form.note(
                "Walls are cut into square cells, now of " + WallGrid.of(level).sideUnits()
                        + " units, and sent a few in each tick. A tile is " + Point.UNITS_PER_CELL + " units.");
        Supplier<Integer> size = form.wholeOrAuto(
                "Wall cell size", now.cellUnits(), WorldLimits.MIN_WALL_CELL_UNITS, WorldLimits.MAX_WALL_CELL_UNITS);
        Supplier<Integer> rate =
                form.wholeOrAuto("Cells a tick", now.cellsPerTick(), 1, WorldLimits.MAX_WALL_CELLS_PER_TICK);
        Supplier<Boolean> shared = form.flag("Under fog, a team shares its walls", now.sharedScope());
        return () -> new WallSettings(size.get(), rate.get(), shared.get());
    }

    private static String describe(Fog fog) {
        return switch (fog) {
            case OPEN -> "None";
            case RADIUS -> "Players get what is near";
            case SIGHT -> "Players get what they have seen";
        };
    }
}
