package dev.terrace.editor.internal;

import dev.terrace.editor.internal.manage.NewMaps;
import dev.terrace.editor.internal.manage.SnapshotBrowser;
import dev.terrace.editor.internal.tool.Placeable;
import dev.terrace.editor.internal.tool.ToolKind;
import dev.terrace.protocol.internal.message.MapList;
import dev.terrace.world.edit.MapSettings;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Policy;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileShape;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;

/** Makes one random change at a time, of every kind that an editor can. */
final class RandomBuilder {
    /** A tile with a collision shape, for which the server makes walls. */
    static final String FENCE = "shaped-fence";

    private static final List<String> TYPES = List.of("sand", "moss", "crate", "plank-floor", FENCE);

    private final EditorTestWorld world;
    private final Random random;
    private final Map<String, Consumer<EditorDriver>> kinds = new LinkedHashMap<>();
    private int names;

    RandomBuilder(EditorTestWorld world, Random random) {
        this.world = world;
        this.random = random;
        for (ToolKind tool :
                List.of(ToolKind.BRUSH, ToolKind.ERASER, ToolKind.LINE, ToolKind.RECTANGLE, ToolKind.FILL)) {
            kinds.put(tool.name(), builder -> drag(builder.use(tool, oneOf(TYPES))));
        }
        kinds.put("terrain", builder -> {
            builder.state.setPaint(false, builder.terrain(random.nextBoolean() ? "path" : "stone-wall"));
            drag(builder.use(ToolKind.TERRAIN));
        });
        kinds.put("place", builder -> {
            builder.state.setPlacing(oneOf(List.of(Placeable.values())));
            builder.use(ToolKind.PLACE, oneOf(TYPES)).click(coordinate(), coordinate());
        });
        kinds.put(
                "wall",
                builder -> builder.use(ToolKind.WALL)
                        .click(coordinate(), 3)
                        .click(coordinate(), 8)
                        .editor
                        .endGesture());
        kinds.put(
                "move object",
                builder -> onObject(
                        builder, cells -> builder.drag(cells.minX(), cells.minY(), coordinate(), coordinate())));
        kinds.put(
                "delete object",
                builder -> onObject(
                        builder,
                        cells ->
                                builder.click(cells.minX(), cells.minY()).editor.delete()));
        kinds.put(
                "traits",
                builder -> builder.use(ToolKind.BRUSH, "crate")
                        .editor
                        .tilesets()
                        .changeTypes(type -> new TileType(
                                type.name(),
                                type.picture(),
                                type.traits().withLight(random.nextInt(9)),
                                type.form(),
                                type.side())));

        kinds.put("add layer", builder -> builder.editor.structure().addLayer(newName()));
        kinds.put(
                "rename layer",
                builder -> builder.editor
                        .structure()
                        .changeLayer(layer -> new Layer(
                                layer.id(),
                                newName(),
                                random.nextBoolean(),
                                layer.solid(),
                                layer.depth(),
                                layer.style())));
        kinds.put("move layer", builder -> builder.editor.structure().moveLayer(way()));
        kinds.put("remove layer", builder -> builder.editor.structure().removeLayer());
        kinds.put("add level", builder -> builder.editor.structure().addLevel(way()));
        kinds.put("remove level", builder -> builder.editor.structure().removeLevel());
        kinds.put(
                "link",
                builder ->
                        builder.editor.structure().link(builder.state.z(), random.nextBoolean(), random.nextBoolean()));
        kinds.put(
                "light",
                builder -> builder.editor
                        .structure()
                        .changeLevel(level -> level.withPolicy(
                                new Policy(random.nextBoolean(), false, Fog.OPEN, random.nextInt(1, 255)))));
        kinds.put(
                "settings",
                builder -> builder.editor
                        .structure()
                        .changeSettings(now -> new MapSettings(
                                now.spawn(), random.nextBoolean() ? builder.state.z() : null, random.nextBoolean())));

        kinds.put(
                "create map",
                builder -> builder.editor.createMap(() -> NewMaps.like(
                        newName(),
                        new Extent.Unbounded(),
                        builder.state.level(),
                        new TileCatalog(
                                List.copyOf(builder.state.map().types()),
                                builder.state.map().news().terrainSets()))));
        kinds.put(
                "rename map",
                builder -> builder.editor.requests().rename(builder.state.map().name(), newName()));
        kinds.put(
                "delete map",
                builder -> builder.editor.requests().delete(builder.state.map().name()));
        kinds.put("restore", this::restoreSnapshot);
    }

    static MapDefinition withFence(MapDefinition map) {
        TileShape rail = new TileShape(List.of(new TileShape.Vertex(2, 16), new TileShape.Vertex(30, 20)), false);
        TileType fence = TileType.of(FENCE, map.tiles().find("sand").picture(), Traits.NONE.withShapes(List.of(rail)));
        return map.withTiles(map.tiles().with(List.of(fence)));
    }

    /** Each kind once, in a random order. */
    List<String> shuffledKinds() {
        List<String> all = new ArrayList<>(kinds.keySet());
        Collections.shuffle(all, random);
        return all;
    }

    /** Takes a builder to any map, level and layer, and more often to where there is something to remove. */
    void wander(EditorDriver builder, String kind) {
        MapList maps = builder.state.map().news().maps();
        String map = kind.equals("delete map")
                ? maps.names().get(maps.names().size() - 1)
                : random.nextInt(3) == 0 ? oneOf(maps.names()) : maps.start();
        builder.goTo(map);
        world.settle();
        List<Level> levels = builder.state.map().levels();
        builder.editor.goToLevel((kind.equals("remove level") ? levels.get(levels.size() - 1) : oneOf(levels)).z());
        if (!builder.state.level().layers().isEmpty()) {
            Layer layer = oneOf(builder.state.level().layers());
            builder.state.setLayerId(layer.id());
            builder.state.setShown(layer, true);
        }
        world.settle();
    }

    void change(EditorDriver builder, String kind) {
        builder.editor.attempt(() -> kinds.get(kind).accept(builder));
        builder.editor.endGesture();
        world.settle();
    }

    private void restoreSnapshot(EditorDriver builder) {
        SnapshotBrowser snapshots = builder.editor.snapshots();
        snapshots.outdate();
        snapshots.refresh();
        world.settle();
        if (!snapshots.listed().isEmpty()) {
            snapshots.restore(oneOf(snapshots.listed()));
        }
    }

    private void onObject(EditorDriver builder, Consumer<CellBox> action) {
        List<MapObject> objects = builder.state.map().objectsOn(builder.state.z()).stream()
                .filter(object -> !(object.role() instanceof Role.Wall))
                .toList();
        if (!objects.isEmpty()) {
            builder.use(ToolKind.OBJECTS);
            action.accept(oneOf(objects).placement().cells());
        }
    }

    private void drag(EditorDriver builder) {
        builder.drag(coordinate(), coordinate(), coordinate(), coordinate());
    }

    private int coordinate() {
        return random.nextInt(-5, 6);
    }

    private int way() {
        return random.nextBoolean() ? 1 : -1;
    }

    private String newName() {
        return "name " + ++names;
    }

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
