package dev.terrace.editor.internal.tool;

import dev.terrace.editor.internal.building.HouseBuilder;
import dev.terrace.editor.internal.edit.EditSender;
import dev.terrace.editor.internal.edit.LayerCell;
import dev.terrace.editor.internal.edit.Stroke;
import dev.terrace.editor.internal.edit.UndoHistory;
import dev.terrace.editor.internal.edit.UndoableChange;
import dev.terrace.editor.internal.edit.WorkingMap;
import dev.terrace.editor.internal.paint.Paint;
import dev.terrace.editor.internal.paint.TerrainPaint;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.object.Preset;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.TileStack;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The state that all tools share: the current level and layer, the brushes, the selection and the tool options. */
public final class EditorState {
    private static final int USUAL_WALL_WIDTH_UNITS = 16;

    private final EditSender sender;
    private final WorkingMap map;
    private final UndoHistory history;
    private final Consumer<String> notices;
    private final HouseBuilder construction;
    private final Map<Integer, Boolean> shownLayers = new HashMap<>();
    private final Brushes brushes = new Brushes();
    private int z;
    private int layerId;
    private @Nullable CellBox selection;
    private final ObjectEditor objects = new ObjectEditor(this);
    private CellBox view = new CellBox(0, 0, 0, 0);
    private @Nullable CellPos toReveal;
    private Placeable placing = Placeable.OBJECT;
    private String sprite = "villager";
    private String template = "";
    private Role.Wall wall = new Role.Wall(USUAL_WALL_WIDTH_UNITS, false);

    public EditorState(EditSender sender, Consumer<String> notices) {
        this.sender = sender;
        map = sender.map();
        history = new UndoHistory(sender, notices);
        this.notices = notices;
        construction = new HouseBuilder(map, history, notices);
        history.followObjectsWith(construction::followObject);
    }

    HouseBuilder construction() {
        return construction;
    }

    public WorkingMap map() {
        return map;
    }

    public EditSender sender() {
        return sender;
    }

    public UndoHistory history() {
        return history;
    }

    public void tell(String notice) {
        notices.accept(notice);
    }

    /**
     * Runs an action and returns true. If it throws a {@link TerraceException}, tells the builder why and returns
     * false.
     */
    public boolean attempt(Runnable action) {
        try {
            action.run();
            return true;
        } catch (TerraceException e) {
            tell("Not done: " + e.getMessage());
            return false;
        }
    }

    public int z() {
        return z;
    }

    public void setZ(int z) {
        this.z = z;
    }

    /** The current level. Throws a {@link TerraceException} if the map has not arrived yet. */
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

    /** The current layer. Throws a {@link TerraceException} if the level has no layers. */
    public Layer layer() {
        Layer layer = level().layer(layerId);
        if (layer == null) {
            throw new TerraceException("level " + z + " has no layer; add one first");
        }
        return layer;
    }

    /**
     * Whether this editor shows a layer. That does not affect players, who see a layer if it is {@link Layer#visible}.
     */
    public boolean shows(Layer layer) {
        return shownLayers.getOrDefault(layer.id(), layer.visible());
    }

    public void setShown(Layer layer, boolean shown) {
        shownLayers.put(layer.id(), shown);
    }

    public Brushes brushes() {
        return brushes;
    }

    /** The selected cells, or null. While there is a selection, tiles are painted only inside it. */
    public @Nullable CellBox selection() {
        return selection;
    }

    public void select(@Nullable CellBox box) {
        selection = box;
    }

    public ObjectEditor objects() {
        return objects;
    }

    /** The selected object, if there is just one on this level. */
    public @Nullable MapObject object() {
        List<MapObject> selected = objects.selected();
        return selected.size() == 1 ? selected.get(0) : null;
    }

    public void selectObject(@Nullable Integer id) {
        objects.select(id == null ? List.of() : List.of(id));
    }

    /** The cells on the screen. */
    public CellBox view() {
        return view;
    }

    public CellPos middleOfView() {
        return new CellPos((view.minX() + view.maxX()) / 2, (view.minY() + view.maxY()) / 2, z);
    }

    public void setView(CellBox view) {
        this.view = view;
    }

    /** Goes to a cell's level, and has the window bring the cell into view. */
    public void reveal(CellPos cell) {
        z = cell.z();
        toReveal = cell;
    }

    /** The cell that was to be revealed since the last call, or null. */
    public @Nullable CellPos takeRevealed() {
        CellPos cell = toReveal;
        toReveal = null;
        return cell;
    }

    public Placeable placing() {
        return placing;
    }

    public void setPlacing(Placeable placing) {
        this.placing = placing;
    }

    /** The sprite that new NPCs get. */
    public String sprite() {
        return sprite;
    }

    public void setSprite(String sprite) {
        this.sprite = sprite;
    }

    /** The template that was chosen last, or else the world's first, or null if that has none. */
    public Preset.@Nullable Template template() {
        SortedMap<String, Preset.Template> all = map.presets(Preset.Template.class);
        return all.isEmpty() ? null : all.get(all.containsKey(template) ? template : all.firstKey());
    }

    public void setTemplate(String name) {
        template = name;
    }

    /** The width and transparency that new walls get. */
    public Role.Wall wall() {
        return wall;
    }

    public void setWall(Role.Wall wall) {
        this.wall = wall;
    }

    /** Forgets what belongs to the map that was left. */
    public void leaveMap() {
        shownLayers.clear();
        brushes.clear();
        selection = null;
        selectObject(null);
    }

    /** Paints cells as one step. */
    public void paint(Map<LayerCell, TileStack> cells) {
        Stroke stroke = history.startStroke();
        stroke.paint(selected(cells));
        stroke.finish(construction::followPaint);
    }

    /** Paints the cells that a paint gave as one step, or lays a roof over them if it is that of a roof. */
    void paint(Paint paint, Map<LayerCell, TileStack> cells) {
        String roof = paint.roof();
        if (roof == null) {
            paint(cells);
            return;
        }
        List<CellPos> area =
                selected(cells).keySet().stream().map(LayerCell::pos).toList();
        if (paint instanceof TerrainPaint roofing && roofing.erases()) {
            construction.removeRoof(area);
        } else if (!area.isEmpty()) {
            showRoof(construction.addRoof(area, roof));
        }
    }

    /** Goes to the level of a new roof, since the editor draws no level above its own. */
    void showRoof(int roofZ) {
        if (roofZ != z) {
            z = roofZ;
            tell("The roof is on level " + z + ". Page Down goes back inside.");
        }
    }

    /** Adds an object under a new id, and selects it. */
    void add(MapObject draft) {
        int id = map.news().takeObjectId();
        history.perform("add an object", new UndoableChange.OfObject(id, null, draft.withId(id)));
        selectObject(id);
    }

    /** The layer to paint on. Throws a {@link TerraceException} if it is hidden, since the paint would not be seen. */
    int paintableLayerId() {
        if (!shows(layer())) {
            throw new TerraceException("layer " + layer().name() + " is hidden");
        }
        return layerId;
    }

    boolean isSelected(CellPos cell) {
        return selection == null || selection.contains(cell.x(), cell.y());
    }

    Map<LayerCell, TileStack> selected(Map<LayerCell, TileStack> cells) {
        Map<LayerCell, TileStack> inside = new LinkedHashMap<>(cells);
        inside.keySet().removeIf(slot -> !isSelected(slot.pos()));
        return inside;
    }

    TileStack at(LayerCell slot) {
        return Objects.requireNonNullElse(map.at(slot), TileStack.EMPTY);
    }
}
