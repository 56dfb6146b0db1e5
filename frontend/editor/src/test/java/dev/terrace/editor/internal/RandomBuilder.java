package dev.terrace.editor.internal;

import dev.terrace.editor.internal.manage.NewMaps;
import dev.terrace.editor.internal.manage.Slicing;
import dev.terrace.editor.internal.manage.SnapshotBrowser;
import dev.terrace.editor.internal.manage.TerrainSets;
import dev.terrace.editor.internal.manage.TilesetEditor;
import dev.terrace.editor.internal.manage.TilesetFile;
import dev.terrace.editor.internal.tool.ObjectEditor;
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
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.map.Policy;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileShape;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import javax.imageio.ImageIO;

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
            builder.state.brushes().setPaint(false, builder.terrain(random.nextBoolean() ? "path" : "stone-wall"));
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
                        .tools()
                        .endGesture());
        kinds.put(
                "move object",
                builder -> onObject(
                        builder, cells -> builder.drag(cells.minX(), cells.minY(), coordinate(), coordinate())));
        kinds.put(
                "delete object",
                builder -> onObject(
                        builder,
                        cells -> builder.click(cells.minX(), cells.minY())
                                .editor
                                .clipboard()
                                .delete()));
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

        addObjectKinds();
        addHouseKinds();
        addArtKinds();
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

    private void addObjectKinds() {
        kinds.put(
                "property",
                builder -> withSelection(
                        builder, objects -> objects.addProperty(newName(), new Property.Whole(random.nextInt(9)))));
        kinds.put(
                "role",
                builder -> withSelection(
                        builder,
                        objects -> objects.change(
                                "change the role",
                                objects.selected().stream().map(MapObject::id).toList(),
                                object -> object.withRole(new Role.Light(random.nextInt(1, 9))))));
        kinds.put("duplicate", builder -> withSelection(builder, ObjectEditor::duplicate));
        kinds.put(
                "paste objects",
                builder -> withSelection(
                        builder,
                        objects -> objects.paste(
                                objects.copy(), new CellPos(coordinate(), coordinate(), builder.state.z()))));
        kinds.put("delete objects", builder -> withSelection(builder, ObjectEditor::delete));
        kinds.put(
                "template",
                builder -> withSelection(builder, objects -> objects.saveTemplate("template " + random.nextInt(2))));
    }

    private void addHouseKinds() {
        kinds.put(
                "room", builder -> builder.use(ToolKind.ROOM).drag(-4, -4, random.nextInt(1, 5), random.nextInt(1, 5)));
        kinds.put("door", builder -> builder.use(ToolKind.DOOR).click(random.nextInt(-3, 1), -4));
        kinds.put("stairs", builder -> builder.use(ToolKind.STAIRS).click(random.nextInt(-3, 1), -2));
        kinds.put("roof", builder -> builder.use(ToolKind.ROOF).drag(-4, -4, random.nextInt(1, 5), 2));
    }

    private void addArtKinds() {
        kinds.put("add tileset", builder -> builder.editor.tilesets().add(sheet("sheet" + random.nextInt(3))));
        kinds.put("remove tileset", builder -> onTileset(builder, builder.editor.tilesets()::remove));
        kinds.put(
                "paint own art",
                builder -> onTileset(builder, name -> drag(builder.use(ToolKind.LINE, name + "/0,0"))));
        kinds.put(
                "animate",
                builder -> onTileset(builder, name -> {
                    List<TileType> types = builder.editor.tilesets().tiles(name).types();
                    builder.editor
                            .tilesets()
                            .animate(
                                    types.get(0),
                                    types.stream()
                                            .map(type -> TilesetEditor.withDuration(
                                                    type.picture().frames().get(0), random.nextInt(50, 500)))
                                            .toList());
                }));
        kinds.put(
                "terrain set",
                builder -> onTileset(
                        builder,
                        name -> builder.editor
                                .tilesets()
                                .changeTerrainSets(
                                        name,
                                        List.of(),
                                        List.of(TerrainSets.withLabels(
                                                TerrainSets.named(newName()),
                                                name + "/1,0",
                                                List.of(Direction.NE),
                                                1)))));
    }

    static MapDefinition withFence(MapDefinition map) {
        TileShape rail = new TileShape(List.of(new TileShape.Vertex(2, 16), new TileShape.Vertex(30, 20)), false);
        TileType fence = TileType.of(FENCE, map.tiles().find("sand").picture(), Traits.NONE.withShapes(List.of(rail)));
        return map.withTiles(map.tiles().with(List.of(fence)));
    }

    /** Each kind once in a random order, after some that give the others something to work on. */
    List<String> shuffledKinds() {
        List<String> all = new ArrayList<>(kinds.keySet());
        Collections.shuffle(all, random);
        all.addAll(0, List.of("add tileset", "create map", "add level", "room", "door", "place"));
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
        builder.editor
                .levels()
                .goToLevel((kind.equals("remove level") ? levels.get(levels.size() - 1) : oneOf(levels)).z());
        if (!builder.state.level().layers().isEmpty()) {
            Layer layer = oneOf(builder.state.level().layers());
            builder.state.setLayerId(layer.id());
            builder.state.setShown(layer, true);
        }
        world.settle();
    }

    void change(EditorDriver builder, String kind) {
        builder.editor.state().attempt(() -> kinds.get(kind).accept(builder));
        builder.editor.tools().endGesture();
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

    private void withSelection(EditorDriver builder, Consumer<ObjectEditor> action) {
        ObjectEditor objects = builder.use(ToolKind.OBJECTS).state.objects();
        objects.select(
                objects.shown().limit(random.nextInt(1, 4)).map(MapObject::id).toList());
        if (!objects.selected().isEmpty()) {
            action.accept(objects);
        }
    }

    private void onTileset(EditorDriver builder, Consumer<String> action) {
        List<String> tilesets = builder.state.map().news().outline().tilesets();
        if (!tilesets.isEmpty()) {
            action.accept(oneOf(tilesets));
        }
    }

    private TilesetFile sheet(String name) {
        BufferedImage image = new BufferedImage(32, 16, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, random.nextInt());
        Path png = world.folder.path().resolveSibling(newName() + ".png");
        try {
            ImageIO.write(image, "png", png.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new TilesetFile(png, name, new Slicing(new PixelSize(16, 16), 0, 0), true, Traits.GROUND);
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
