package dev.terrace.editor.internal.tool;

import dev.terrace.client.internal.terrain.ListedObjects;
import dev.terrace.editor.internal.building.HouseBuilder;
import dev.terrace.editor.internal.edit.LayerCell;
import dev.terrace.editor.internal.edit.Stroke;
import dev.terrace.editor.internal.edit.UndoableChange;
import dev.terrace.editor.internal.paint.Stamp;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.object.PortalSource;
import dev.terrace.world.internal.object.Preset;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.TileStack;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The selection of objects, and what a builder does with it. Each action is one step of the history. */
public final class ObjectEditor {
    /** Copies that wait for the server to give ids for them. */
    private record Paste(String map, List<MapObject> drafts, boolean keepsReferences, Consumer<List<MapObject>> add) {}

    private final EditorState state;
    private final Deque<Paste> waiting = new ArrayDeque<>();
    private Set<Integer> selectedIds = Set.of();

    ObjectEditor(EditorState state) {
        this.state = state;
    }

    /** The selected objects that are on this level, in the order in which they were selected. */
    public List<MapObject> selected() {
        return selectedIds.stream()
                .map(state.map()::object)
                .filter(object -> object != null && object.placement().z() == state.z())
                .toList();
    }

    public boolean isSelected(int id) {
        return selectedIds.contains(id);
    }

    public void select(List<Integer> ids) {
        selectedIds = new LinkedHashSet<>(ids);
    }

    /** Adds an object to the selection, or takes it out. */
    public void toggle(int id) {
        Set<Integer> ids = new LinkedHashSet<>(selectedIds);
        if (!ids.remove(id)) {
            ids.add(id);
        }
        selectedIds = ids;
    }

    public void selectAll() {
        select(shown().map(MapObject::id).toList());
    }

    /** The objects of this level but for those on hidden layers. */
    public Stream<MapObject> shown() {
        Level level = state.level();
        return state.map().objects().stream().filter(object -> {
            Layer layer = level.layer(object.placement().layerId());
            return object.placement().z() == level.z() && (layer == null || state.shows(layer));
        });
    }

    /** Changes objects as they are now. Throws a {@link TerraceException} if none of them is left. */
    public void change(String step, List<Integer> ids, UnaryOperator<MapObject> change) {
        List<MapObject> objects =
                ids.stream().map(state.map()::object).filter(Objects::nonNull).toList();
        if (objects.isEmpty()) {
            throw new TerraceException("someone else has deleted the object");
        }
        state.history()
                .perform(
                        step,
                        objects.stream()
                                .map(now -> new UndoableChange.OfObject(
                                        now.id(), now, PortalSource.droppedIfRetargeted(now, change.apply(now))))
                                .toList());
    }

    /** Gives a property to those of the selected objects that lack it. Throws a {@link TerraceException} if none does. */
    public void addProperty(String name, Property value) {
        if (selected().stream().allMatch(object -> object.properties().containsKey(name))) {
            throw new TerraceException("there is a property named " + name + " already");
        }
        changeProperties("add the property " + name, all -> all.putIfAbsent(name, value));
    }

    public void removeProperty(String name) {
        changeProperties("remove the property " + name, all -> all.remove(name));
    }

    public void delete() {
        delete(selected());
    }

    public void delete(List<MapObject> objects) {
        state.history()
                .perform(
                        "delete " + inWords(objects.size()),
                        objects.stream()
                                .map(object -> new UndoableChange.OfObject(object.id(), object, null))
                                .toList());
    }

    /** Throws a {@link TerraceException} if nothing is selected. */
    public ObjectCopies copy() {
        List<MapObject> objects = selected();
        if (objects.isEmpty()) {
            throw new TerraceException("select some objects first");
        }
        return ObjectCopies.of(state.map().name(), objects);
    }

    /** Adds copies with their top left corner in a cell, and selects them. */
    public void paste(ObjectCopies copies, CellPos cell) {
        add("add", copies, cell);
    }

    /** Paints a stamp around a cell and adds its objects, as one step. Those that an earlier click put there are left out. */
    void stamp(Stamp stamp, CellPos centre) {
        Map<LayerCell, TileStack> cells =
                state.selected(stamp.trace(List.of(centre), state.paintableLayerId(), state::at));
        String map = state.map().name();
        boolean keepsReferences =
                stamp.contents() != null && stamp.contents().map().equals(map);
        waiting.add(new Paste(
                map, StampObjects.at(stamp, centre, state), keepsReferences, copies -> addWithTiles(copies, cells)));
        update();
    }

    /** Adds copies of the selected objects, one cell down and to the right. */
    public void duplicate() {
        ObjectCopies copies = copy();
        add("duplicate", copies, copies.corner().plus(1, 1, 0));
    }

    /** Keeps the selected objects as a template, in place of any of that name. */
    public void saveTemplate(String name) {
        putPreset(new Preset.Template(name, copy().objects()));
        state.setTemplate(name);
    }

    /** Replaces the preset of its kind and name, or removes that if it is empty. */
    public void putPreset(Preset preset) {
        String what = preset instanceof Preset.Template ? " the template " : " the choices of ";
        state.history()
                .perform(
                        (preset.isEmpty() ? "remove" : "set") + what + preset.name(),
                        new UndoableChange.OfPreset(state.map().presetLike(preset), preset));
    }

    /** How many ids the copies that wait for some need. Stairs need another for their far end. */
    public int idsWanted() {
        List<MapObject> drafts =
                waiting.isEmpty() ? List.of() : waiting.element().drafts();
        return drafts.size()
                + (int) drafts.stream().filter(HouseBuilder::isStairs).count();
    }

    /** Adds the copies whose ids have come. */
    public void update() {
        if (waiting.removeIf(paste -> !paste.map().equals(state.map().name()))) {
            state.tell("The map was left before the objects could be added.");
        }
        while (!waiting.isEmpty() && idsWanted() <= state.map().news().objectIdsLeft()) {
            finish(waiting.remove());
        }
    }

    /** Such as "an object" or "3 objects". */
    public static String inWords(int count) {
        return count == 1 ? "an object" : count + " objects";
    }

    /** Has players find every object of this map as it was authored, as one step. */
    public void putBack() {
        List<UndoableChange.InPlay> changes = changesToPutBack();
        state.history().perform("put back what play changed", changes);
        state.tell("Put back " + inWords(changes.size()) + " for players.");
    }

    /** How many objects {@link #putBack} would change. Throws a {@link TerraceException} if there are none. */
    public int countToPutBack() {
        return changesToPutBack().size();
    }

    private List<UndoableChange.InPlay> changesToPutBack() {
        ListedObjects listed = state.map().news().objects();
        List<UndoableChange.InPlay> changes = new ArrayList<>();
        listed.changedInPlay().forEach((id, played) -> {
            MapObject authored = state.map().object(id);
            if (authored != null) {
                changes.add(new UndoableChange.InPlay(authored, played.orElse(null), authored));
            }
        });
        if (changes.isEmpty()) {
            throw new TerraceException("play has changed no object of this map");
        }
        return changes;
    }

    /** Tells the builder if players find the map's objects otherwise than the editor shows them. */
    public void tellOfPlay() {
        int count = state.map().news().objects().changedInPlay().size();
        if (count > 0) {
            state.tell("Play has changed " + inWords(count)
                    + " of this map. You see what was authored, and Shift+F5 puts that back for players.");
        }
    }

    private void changeProperties(String step, Consumer<Map<String, Property>> change) {
        change(step, selected().stream().map(MapObject::id).toList(), now -> {
            Map<String, Property> all = new HashMap<>(now.properties());
            change.accept(all);
            return now.withProperties(all);
        });
    }

    private void add(String verb, ObjectCopies copies, CellPos cell) {
        String map = state.map().name();
        String step = verb + " " + inWords(copies.objects().size());
        waiting.add(new Paste(map, copies.at(cell, state), copies.map().equals(map), objects -> {
            state.history()
                    .perform(
                            step,
                            objects.stream()
                                    .map(object -> new UndoableChange.OfObject(object.id(), null, object))
                                    .toList());
            select(objects.stream().map(MapObject::id).toList());
        }));
        update();
    }

    private void addWithTiles(List<MapObject> copies, Map<LayerCell, TileStack> cells) {
        Set<List<Object>> present =
                state.map().objects().stream().map(ObjectEditor::likeness).collect(Collectors.toSet());
        state.history().asOneStep("paste", () -> {
            List<Edit.Swap> painted = new ArrayList<>();
            Stroke stroke = state.history().startStroke();
            stroke.paint(cells);
            stroke.finish(painted::addAll);
            // The objects come before the paint is followed, or painted stairs would get a second portal.
            state.construction()
                    .addWithTheirWalls(copies.stream()
                            .filter(copy -> !present.contains(likeness(copy)))
                            .toList());
            if (!painted.isEmpty()) {
                state.construction().followPaint(painted);
            }
        });
    }

    /** What two copies in one place share. A door's tile is not part of it, since a door turns to suit its wall. */
    private static List<Object> likeness(MapObject object) {
        String picture = object.role() instanceof Role.Door ? "" : ObjectSearch.pictureOf(object);
        return List.of(
                object.placement(), object.name(), object.kind(), object.role().getClass(), picture);
    }

    /** Copies refer to each other as their originals did. A reference that would hit a stranger is cleared. */
    private void finish(Paste paste) {
        Map<Integer, Integer> ids = new LinkedHashMap<>();
        paste.drafts().forEach(draft -> ids.put(draft.id(), state.map().news().takeObjectId()));
        paste.add()
                .accept(paste.drafts().stream()
                        .map(draft -> ObjectCopies.renumbered(
                                draft, id -> ids.getOrDefault(id, paste.keepsReferences() ? id : 0)))
                        .toList());
    }
}
