package dev.terrace.editor.internal.ui.panel;

import com.kotcrab.vis.ui.widget.VisTable;
import dev.terrace.editor.internal.edit.UndoableChange;
import dev.terrace.editor.internal.session.Editor;
import dev.terrace.editor.internal.tool.EditorState;
import dev.terrace.editor.internal.tool.RoleNames;
import dev.terrace.editor.internal.ui.widget.Form;
import dev.terrace.editor.internal.ui.widget.LiveTable;
import dev.terrace.editor.internal.ui.widget.Theme;
import dev.terrace.editor.internal.ui.widget.Widgets;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The properties of the selected object. Each change is a step of the history. */
final class ObjectPanel extends LiveTable {
    private final Editor editor;
    private final EditorState state;
    private Runnable apply = () -> {};

    ObjectPanel(Editor editor) {
        this.editor = editor;
        state = editor.state();
        pad(6);
    }

    @Override
    protected Object contentKey() {
        return Optional.ofNullable(state.object());
    }

    @Override
    protected void populate() {
        MapObject object = state.object();
        if (object == null || !editor.isReady()) {
            add(Widgets.paragraph(
                            "Select an object or a wall (S), or place one (O), to edit its properties here.",
                            Theme.QUIET))
                    .growX()
                    .pad(4);
            return;
        }
        Form form = new Form(() -> editor.attempt(apply));
        form.note("This " + RoleNames.wordFor(object.role()) + " has the id " + object.id() + ".");
        Supplier<String> name = form.text("Name", object.name());
        Supplier<String> kind = form.text("Kind", object.kind());
        Supplier<Role> role = roleFields(form, object.role());
        Supplier<String> tile = object.role() instanceof Role.Wall
                ? () -> ""
                : form.text("Tile", object.tile() == null ? "" : object.tile().type());
        Supplier<Placement> placement = placementFields(form, object.placement());
        Supplier<Boolean> visible = form.flag("Visible", object.visible());
        Supplier<Map<String, Property>> properties = PropertyFields.addTo(form, object.properties());
        apply = () -> {
            change(
                    object.id(),
                    now -> new MapObject(
                            now.id(),
                            name.get(),
                            kind.get(),
                            placement.get(),
                            state.map().tileNamed(tile.get(), now.tile()),
                            visible.get(),
                            role.get(),
                            properties.get()));
            keep();
        };
        VisTable buttons = new VisTable();
        buttons.add(Widgets.button(
                        "Add a property…",
                        () -> PropertyFields.askForNew(
                                getStage(), (key, value) -> changeProperties(object.id(), all -> all.put(key, value)))))
                .padRight(6);
        if (!object.properties().isEmpty()) {
            buttons.add(Widgets.button(
                    "Remove one…",
                    () -> PropertyFields.askToRemove(
                            getStage(),
                            object.properties().keySet(),
                            key -> changeProperties(object.id(), all -> all.remove(key)))));
        }
        add(form).growX().row();
        add(buttons).left().pad(8, 3, 0, 0);
    }

    private void changeProperties(int id, Consumer<Map<String, Property>> change) {
        change(id, now -> {
            Map<String, Property> all = new HashMap<>(now.properties());
            change.accept(all);
            return now.withProperties(all);
        });
    }

    private void change(int id, UnaryOperator<MapObject> change) {
        MapObject now = state.map().object(id);
        if (now != null) {
            state.history().perform("change an object", new UndoableChange.OfObject(id, now, change.apply(now)));
        }
    }

    private Supplier<Role> roleFields(Form form, Role role) {
        if (role instanceof Role.Portal portal) {
            List<String> maps = Stream.of(
                            Stream.of(""), Stream.ofNullable(portal.map()), state.map().news().maps().names().stream())
                    .flatMap(names -> names)
                    .distinct()
                    .toList();
            Supplier<String> map = form.choice(
                    "To map",
                    maps,
                    each -> each.isEmpty() ? "This map" : each,
                    Objects.requireNonNullElse(portal.map(), ""));
            Supplier<CellPos> target = form.cell("To x, y, level", portal.target());
            form.addRow("", Widgets.button("Pick the target  (K)", () -> editor.attempt(editor.portals()::start)));
            return () -> new Role.Portal(map.get().isEmpty() ? null : map.get(), target.get());
        }
        if (role instanceof Role.Light light) {
            Supplier<Integer> radius = form.whole("Radius", light.radiusCells(), 1, WorldLimits.MAX_LIGHT_RADIUS_CELLS);
            return () -> new Role.Light(radius.get());
        }
        if (role instanceof Role.Door door) {
            Supplier<Boolean> open = form.flag("Open", door.open());
            Supplier<Boolean> secret = form.flag("Secret", door.secret());
            Supplier<String> tile = form.text(
                    "Open tile", door.openTile() == null ? "" : door.openTile().type());
            return () -> new Role.Door(open.get(), state.map().tileNamed(tile.get(), door.openTile()), secret.get());
        }
        if (role instanceof Role.Wall wall) {
            Supplier<Integer> width = form.whole("Width", wall.widthUnits(), 0, WorldLimits.MAX_WALL_WIDTH_UNITS);
            Supplier<Boolean> seeThrough = form.flag("See-through", wall.seeThrough());
            return () -> new Role.Wall(width.get(), seeThrough.get());
        }
        return () -> role;
    }

    private Supplier<Placement> placementFields(Form form, Placement old) {
        Supplier<Double> x = form.real("x", (double) old.anchor().x() / Point.SUBUNITS_PER_CELL);
        Supplier<Double> y = form.real("y", (double) old.anchor().y() / Point.SUBUNITS_PER_CELL);
        Supplier<Double> rotation = form.real("Rotation", old.rotationDegrees());
        Map<Integer, String> layers = new LinkedHashMap<>();
        state.level().layers().forEach(layer -> layers.put(layer.id(), layer.name()));
        layers.putIfAbsent(old.layerId(), "none");
        Supplier<Integer> layer =
                form.choice("Layer", List.copyOf(layers.keySet()), id -> layers.getOrDefault(id, ""), old.layerId());
        return () -> {
            Point anchor = new Point(
                    Math.round(x.get() * Point.SUBUNITS_PER_CELL), Math.round(y.get() * Point.SUBUNITS_PER_CELL));
            return new Placement(anchor.cell(old.z()).z(), layer.get(), anchor, old.shape(), rotation.get());
        };
    }
}
