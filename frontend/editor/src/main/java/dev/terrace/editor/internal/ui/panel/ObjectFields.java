package dev.terrace.editor.internal.ui.panel;

import static java.util.Objects.requireNonNull;

import dev.terrace.editor.internal.session.Editor;
import dev.terrace.editor.internal.tool.EditorState;
import dev.terrace.editor.internal.tool.RoleNames;
import dev.terrace.editor.internal.ui.widget.Form;
import dev.terrace.editor.internal.ui.widget.Widgets;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The fields of a form for an object, but for its own properties. */
final class ObjectFields {
    private final Editor editor;
    private final EditorState state;
    private final Form form;

    ObjectFields(Editor editor, Form form) {
        this.editor = editor;
        this.form = form;
        state = editor.state();
    }

    /** Adds fields with the values of the first of these objects, and returns a supplier of that object as they describe it. */
    Supplier<MapObject> add(List<MapObject> objects) {
        MapObject first = objects.get(0);
        boolean oneRole = objects.stream()
                .allMatch(each -> each.role().getClass() == first.role().getClass());
        Supplier<String> name = form.text("Name", first.name());
        Supplier<String> kind = form.text("Kind", first.kind());
        Supplier<Role> role = oneRole ? role(first.role()) : first::role;
        String tileName = first.tile() == null ? "" : first.tile().type();
        boolean hasNoPicture = first.role() instanceof Role.Wall || first.role() instanceof Role.Npc;
        Supplier<String> tile = hasNoPicture && tileName.isEmpty() ? () -> "" : form.text("Tile", tileName);
        Supplier<Placement> placement = placementFields(first.placement(), objects.size() == 1);
        Supplier<Boolean> visible =
                first.role() instanceof Role.Npc ? first::visible : form.flag("Visible", first.visible());
        return () -> new MapObject(
                first.id(),
                name.get(),
                kind.get(),
                placement.get(),
                state.map().tileNamed(tile.get(), first.tile()),
                visible.get(),
                role.get(),
                first.properties());
    }

    private Supplier<Role> role(Role old) {
        Map<String, Role> roles = RoleNames.choices(state);
        String oldName = roles.keySet().stream()
                .filter(name -> old.getClass().isInstance(roles.get(name)))
                .findAny()
                .orElseThrow();
        Supplier<String> name = form.choice("Role", List.copyOf(roles.keySet()), each -> each, oldName);
        Supplier<Role> settings = roleFields(old);
        return () -> name.get().equals(oldName) ? settings.get() : requireNonNull(roles.get(name.get()));
    }

    private Supplier<Role> roleFields(Role role) {
        if (role instanceof Role.Npc npc) {
            List<String> sprites = Stream.concat(editor.sprites().names().stream(), Stream.of(npc.sprite()))
                    .distinct()
                    .toList();
            Supplier<String> sprite = form.choice("Sprite", sprites, each -> each, npc.sprite());
            Supplier<Integer> count = form.whole("Count", npc.count(), 1, WorldLimits.MAX_NPCS_PER_OBJECT);
            Supplier<Integer> wander = form.whole("Wander, cells", npc.wanderCells(), 0, WorldLimits.MAX_WANDER_CELLS);
            Supplier<Integer> respawn =
                    form.whole("Respawn, s", npc.respawnSeconds(), 0, WorldLimits.MAX_RESPAWN_SECONDS);
            Supplier<Boolean> flies = form.flag("Flies", npc.flies());
            return () -> new Role.Npc(sprite.get(), count.get(), wander.get(), respawn.get(), flies.get());
        }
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
            form.addRow("", Widgets.button("Pick the target  (K)", () -> state.attempt(editor.portals()::start)));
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

    private Supplier<Placement> placementFields(Placement old, boolean withAnchor) {
        Supplier<Long> x = withAnchor ? coordinate("x", old.anchor().x()) : old.anchor()::x;
        Supplier<Long> y = withAnchor ? coordinate("y", old.anchor().y()) : old.anchor()::y;
        Supplier<Double> rotation = form.real("Rotation", old.rotationDegrees());
        Map<Integer, String> layers = new LinkedHashMap<>();
        state.level().layers().forEach(layer -> layers.put(layer.id(), layer.name()));
        layers.putIfAbsent(old.layerId(), "none");
        Supplier<Integer> layer =
                form.choice("Layer", List.copyOf(layers.keySet()), id -> layers.getOrDefault(id, ""), old.layerId());
        return () -> {
            Point anchor = new Point(x.get(), y.get());
            return new Placement(anchor.cell(old.z()).z(), layer.get(), anchor, old.shape(), rotation.get());
        };
    }

    private Supplier<Long> coordinate(String label, long subunits) {
        Supplier<Double> cells = form.real(label, (double) subunits / Point.SUBUNITS_PER_CELL);
        return () -> Math.round(cells.get() * Point.SUBUNITS_PER_CELL);
    }
}
