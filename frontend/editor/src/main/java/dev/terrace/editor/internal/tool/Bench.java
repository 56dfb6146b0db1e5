package dev.terrace.editor.internal.tool;

import dev.terrace.editor.internal.ink.Ink;
import dev.terrace.editor.internal.ink.TerrainInk;
import dev.terrace.editor.internal.work.Change;
import dev.terrace.editor.internal.work.History;
import dev.terrace.editor.internal.work.Slot;
import dev.terrace.editor.internal.work.Stroke;
import dev.terrace.editor.internal.work.WorkingMap;
import dev.terrace.world.TerraceException;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.TileStack;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a builder has chosen to work on and with, which all tools share. */
public final class Bench {
    private static final int USUAL_WALL_WIDTH_UNITS = 16;

    private final WorkingMap map;
    private final History history;
    private final Consumer<String> notices;
    private final Map<Integer, Boolean> shownLayers = new HashMap<>();
    private int z;
    private int layerId;
    private Ink foreground = Ink.Eraser.ALL;
    private Ink background = Ink.Eraser.ALL;
    private @Nullable TerrainInk terrain;
    private @Nullable CellBox selection;
    private @Nullable Integer objectId;
    private CellBox view = new CellBox(0, 0, 0, 0);
    private Placeable placing = Placeable.OBJECT;
    private Role.Wall wall = new Role.Wall(USUAL_WALL_WIDTH_UNITS, false);

    public Bench(WorkingMap map, History history, Consumer<String> notices) {
        this.map = map;
        this.history = history;
        this.notices = notices;
    }

    public WorkingMap map() {
        return map;
    }

    public History history() {
        return history;
    }

    public void tell(String notice) {
        notices.accept(notice);
    }

    public int z() {
        return z;
    }

    public void setZ(int z) {
        this.z = z;
    }

    /** Throws a {@link TerraceException} while the map has not come. */
    public Level level() {
        Level level = map.level(z);
        if (level == null) {
            throw new TerraceException("the map has not come yet");
        }
        return level;
    }

    public int layerId() {
        return layerId;
    }

    public void setLayerId(int layerId) {
        this.layerId = layerId;
    }

    /** Throws a {@link TerraceException} if the level has none. */
    public Layer layer() {
        Layer layer = level().layer(layerId);
        if (layer == null) {
            throw new TerraceException("level " + z + " has no layer; add one first");
        }
        return layer;
    }

    /** In this editor alone: players see a layer if it is {@link Layer#visible}. */
    public boolean shows(Layer layer) {
        return shownLayers.getOrDefault(layer.id(), layer.visible());
    }

    public void setShown(Layer layer, boolean shown) {
        shownLayers.put(layer.id(), shown);
    }

    /** What the right button paints if {@code secondary}, and else the left. */
    public Ink ink(boolean secondary) {
        return secondary ? background : foreground;
    }

    public void setInk(boolean secondary, Ink ink) {
        background = secondary ? ink : background;
        foreground = secondary ? foreground : ink;
        terrain = ink instanceof TerrainInk chosen ? chosen : terrain;
    }

    /** The terrain that was chosen last. */
    public @Nullable TerrainInk terrain() {
        return terrain;
    }

    /** While there is one, tiles are painted only inside it. */
    public @Nullable CellBox selection() {
        return selection;
    }

    public void select(@Nullable CellBox box) {
        selection = box;
    }

    /** The selected object, if it is on this level. */
    public @Nullable MapObject object() {
        MapObject object = objectId == null ? null : map.object(objectId);
        return object != null && object.placement().z() == z ? object : null;
    }

    public void selectObject(@Nullable Integer id) {
        objectId = id;
    }

    /** The cells on the screen. */
    public CellBox view() {
        return view;
    }

    public void setView(CellBox view) {
        this.view = view;
    }

    public Placeable placing() {
        return placing;
    }

    public void setPlacing(Placeable placing) {
        this.placing = placing;
    }

    /** What new walls are like. */
    public Role.Wall wall() {
        return wall;
    }

    public void setWall(Role.Wall wall) {
        this.wall = wall;
    }

    /** Forgets what belongs to the map that was left. */
    public void leaveMap() {
        shownLayers.clear();
        selection = null;
        objectId = null;
        foreground = Ink.Eraser.ALL;
        background = Ink.Eraser.ALL;
        terrain = null;
    }

    /** Paints cells as one step. */
    public void paint(Map<Slot, TileStack> cells) {
        Stroke stroke = history.startStroke();
        stroke.paint(selected(cells));
        stroke.finish();
    }

    /** Adds an object under an id of its own, and selects it. */
    void add(MapObject draft) {
        int id = map.news().takeObjectId();
        history.perform(new Change.Thing(
                id,
                null,
                new MapObject(
                        id,
                        draft.name(),
                        draft.kind(),
                        draft.placement(),
                        draft.tile(),
                        draft.visible(),
                        draft.role(),
                        draft.properties())));
        objectId = id;
    }

    /** The layer to paint on. Throws a {@link TerraceException} if the paint would not be seen. */
    int paintableLayerId() {
        if (!shows(layer())) {
            throw new TerraceException("layer " + layer().name() + " is hidden");
        }
        return layerId;
    }

    boolean isSelected(CellPos cell) {
        return selection == null || selection.contains(cell.x(), cell.y());
    }

    Map<Slot, TileStack> selected(Map<Slot, TileStack> cells) {
        Map<Slot, TileStack> inside = new LinkedHashMap<>(cells);
        inside.keySet().removeIf(slot -> !isSelected(slot.pos()));
        return inside;
    }

    TileStack at(Slot slot) {
        return Objects.requireNonNullElse(map.at(slot), TileStack.EMPTY);
    }
}
