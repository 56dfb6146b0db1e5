package dev.terrace.editor.internal.ui.command;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Button;
import dev.terrace.editor.internal.paint.Stamp;
import dev.terrace.editor.internal.session.Clipboard;
import dev.terrace.editor.internal.session.Editor;
import dev.terrace.editor.internal.tool.EditorState;
import dev.terrace.editor.internal.tool.ToolKind;
import dev.terrace.editor.internal.ui.canvas.MapCanvas;
import dev.terrace.editor.internal.ui.canvas.ViewOption;
import dev.terrace.editor.internal.ui.dialog.LevelDialogs;
import dev.terrace.editor.internal.ui.dialog.MapDialogs;
import dev.terrace.editor.internal.ui.dialog.ObjectDialogs;
import dev.terrace.editor.internal.ui.dialog.SnapshotDialogs;
import dev.terrace.editor.internal.ui.dialog.TileDialogs;
import dev.terrace.editor.internal.ui.dialog.TransferDialogs;
import dev.terrace.editor.internal.ui.widget.Icon;
import dev.terrace.editor.internal.ui.widget.Widgets;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** All the editor's actions, by menu. */
public final class EditorActions {
    /** What actions ask of the window itself. */
    public interface Window {
        void play();

        void findTile();

        /** The name of the tileset that the palette shows. */
        String shownTileset();

        void findObject();

        void showFindings();

        void showHistory();

        void quit();
    }

    private final Editor editor;
    private final EditorState state;
    private final MapCanvas canvas;
    private final Map<String, List<List<EditorAction>>> menus = new LinkedHashMap<>();

    public EditorActions(
            Editor editor, MapCanvas canvas, Stage stage, TileDialogs tiles, TransferDialogs transfers, Window window) {
        this.editor = editor;
        this.canvas = canvas;
        state = editor.state();
        MapDialogs maps = new MapDialogs(editor, stage);
        LevelDialogs levels = new LevelDialogs(editor, stage);
        menus.put("Map", mapMenu(maps, transfers, stage, window));
        menus.put("Edit", editMenu());
        menus.put("Tools", List.of(tools(), houseTools(), stampActions()));
        menus.put("Tiles", tilesMenu(tiles, window));
        menus.put("Objects", objectMenu(new ObjectDialogs(editor, stage), transfers, window));
        menus.put("Layer", layerMenu(levels));
        menus.put("Level", levelMenu(levels));
        menus.put("View", viewMenu(maps));
    }

    /** The menus by title, each as a list of groups of actions. */
    public Map<String, List<List<EditorAction>>> menus() {
        return menus;
    }

    public Stream<EditorAction> all() {
        return menus.values().stream().flatMap(List::stream).flatMap(List::stream);
    }

    /** Buttons for those of a menu's actions that have an icon, group by group. */
    public List<List<Button>> buttonsOf(String menu) {
        return requireNonNull(menus.get(menu)).stream()
                .map(group -> group.stream()
                        .filter(action -> action.icon() != null)
                        .map(this::button)
                        .toList())
                .filter(group -> !group.isEmpty())
                .toList();
    }

    public EditorAction withShortcut(String shortcut) {
        return all().filter(action -> action.shortcut().equals(shortcut))
                .findAny()
                .orElseThrow();
    }

    public void perform(EditorAction action) {
        if (editor.isReady()) {
            state.attempt(action.run());
        }
    }

    private Button button(EditorAction action) {
        return Widgets.iconButton(
                requireNonNull(action.icon()),
                action.label() + (action.shortcut().isEmpty() ? "" : "  (" + action.shortcut() + ")"),
                action.isOn(),
                () -> perform(action));
    }

    private List<List<EditorAction>> mapMenu(MapDialogs maps, TransferDialogs transfers, Stage stage, Window window) {
        return List.of(
                List.of(
                        EditorAction.of("New map…", "Ctrl+N", maps::create).with(Icon.ADD),
                        EditorAction.of("Generate an island…", "Ctrl+I", maps::generateIsland)
                                .with(Icon.TERRAIN),
                        EditorAction.of("Rename this map…", "F2", maps::rename).with(Icon.SETTINGS),
                        EditorAction.of("Delete this map…", "", maps::delete).with(Icon.REMOVE)),
                List.of(
                        EditorAction.of("Import a map…", "Ctrl+O", transfers::chooseImport),
                        EditorAction.of("Export this map for Tiled…", "Ctrl+E", transfers::export)),
                List.of(
                        EditorAction.of("Take a snapshot…", "Ctrl+S", () -> SnapshotDialogs.take(editor, stage)),
                        EditorAction.of("History", "F8", window::showHistory)),
                List.of(
                        EditorAction.of("Play from here", "F5", window::play),
                        EditorAction.of(
                                "Put back what play changed",
                                "Shift+F5",
                                () -> new ObjectDialogs(editor, stage).putBack(transfers.isWorldOnServer())),
                        EditorAction.of("Check the world", "F7", () -> {
                            editor.requests().check();
                            window.showFindings();
                        }),
                        EditorAction.of("Clean empty chunks", "", editor.requests()::clean)),
                List.of(EditorAction.of("Quit", "Ctrl+Q", window::quit)));
    }

    private List<List<EditorAction>> editMenu() {
        Clipboard clipboard = editor.clipboard();
        return List.of(
                List.of(
                        EditorAction.of("Undo", "Ctrl+Z", editor.tools()::undo).with(Icon.UNDO),
                        EditorAction.of("Redo", "Ctrl+Y", editor.tools()::redo).with(Icon.REDO)),
                List.of(
                        EditorAction.of("Cut", "Ctrl+X", clipboard::cut),
                        EditorAction.of("Copy", "Ctrl+C", clipboard::copy),
                        EditorAction.of("Cut all layers", "Ctrl+Shift+X", () -> clipboard.cutTiles(true)),
                        EditorAction.of("Copy all layers", "Ctrl+Shift+C", () -> clipboard.copyTiles(true)),
                        EditorAction.of("Paste", "Ctrl+V", clipboard::paste),
                        EditorAction.of("Delete", "Delete", clipboard::delete)),
                List.of(
                        EditorAction.of("Finish the wall", "Enter", editor.tools()::endGesture),
                        EditorAction.of("Cancel, or select nothing", "Escape", editor.tools()::cancel)));
    }

    private List<List<EditorAction>> objectMenu(ObjectDialogs dialogs, TransferDialogs transfers, Window window) {
        return List.of(
                List.of(
                        EditorAction.of("Find an object", "Ctrl+Shift+F", window::findObject),
                        EditorAction.of("Select all on this level", "Ctrl+A", () -> {
                            editor.tools().choose(ToolKind.OBJECTS);
                            state.objects().selectAll();
                        }),
                        EditorAction.of("Duplicate", "Ctrl+D", () -> {
                            editor.tools().choose(ToolKind.OBJECTS);
                            state.objects().duplicate();
                        }),
                        EditorAction.of("Pick the portal's target", "K", editor.portals()::start)),
                List.of(
                        EditorAction.of("Save as a template…", "", dialogs::saveTemplate),
                        EditorAction.of("Remove a template…", "", dialogs::removeTemplate),
                        EditorAction.of("Take the types of a Tiled project…", "", transfers::takeTypes)));
    }

    private List<EditorAction> tools() {
        return List.of(
                tool("Brush", "B", ToolKind.BRUSH),
                tool("Terrain brush", "T", ToolKind.TERRAIN),
                tool("Eraser", "E", ToolKind.ERASER),
                tool("Line", "L", ToolKind.LINE),
                tool("Rectangle", "P", ToolKind.RECTANGLE),
                tool("Flood fill", "F", ToolKind.FILL),
                tool("Picker", "I", ToolKind.PICKER),
                tool("Select cells", "R", ToolKind.SELECT),
                tool("Select objects", "S", ToolKind.OBJECTS),
                tool("Place objects", "O", ToolKind.PLACE),
                tool("Wall spine", "W", ToolKind.WALL),
                tool("Wall polygon", "G", ToolKind.POLYGON));
    }

    private List<EditorAction> houseTools() {
        return List.of(
                tool("Room", "H", ToolKind.ROOM),
                tool("Door", "D", ToolKind.DOOR),
                tool("Stairs", "U", ToolKind.STAIRS),
                tool("Roof", "A", ToolKind.ROOF));
    }

    private EditorAction tool(String label, String key, ToolKind kind) {
        return EditorAction.of(label, key, () -> editor.tools().choose(kind))
                .with(Icon.valueOf(kind.name()))
                .onWhen(() -> editor.tools().kind() == kind);
    }

    private List<EditorAction> stampActions() {
        return List.of(
                EditorAction.of("Flip across", "X", () -> state.brushes().changeStamp(Stamp::flippedHorizontally))
                        .with(Icon.FLIP_ACROSS),
                EditorAction.of("Flip down", "Y", () -> state.brushes().changeStamp(Stamp::flippedVertically))
                        .with(Icon.FLIP_DOWN),
                EditorAction.of("Turn right", "Z", () -> turnStamp(true)).with(Icon.TURN),
                EditorAction.of("Turn left", "Shift+Z", () -> turnStamp(false)),
                EditorAction.of("Swap the two brushes", "Shift+X", state.brushes()::swap));
    }

    private List<List<EditorAction>> tilesMenu(TileDialogs tiles, Window window) {
        return List.of(
                List.of(
                        EditorAction.of("Find a tile", "Ctrl+F", window::findTile),
                        EditorAction.of("Add a tileset…", "Ctrl+T", tiles::chooseTileset)
                                .with(Icon.ADD),
                        EditorAction.of(
                                        "Terrain sets of this tileset…",
                                        "Ctrl+Shift+T",
                                        () -> tiles.editTerrainSets(window.shownTileset()))
                                .with(Icon.TERRAIN),
                        EditorAction.of("Traits of the brush…", "F4", tiles::editTraits)
                                .with(Icon.SETTINGS),
                        EditorAction.of("Animation of the brush…", "Shift+F4", tiles::editAnimation)),
                List.of(
                        EditorAction.of("Add the built-in tiles to this map", "", editor.tilesets()::addBuiltInTiles),
                        EditorAction.of(
                                "Remove this tileset",
                                "",
                                () -> editor.tilesets().remove(window.shownTileset()))));
    }

    private List<List<EditorAction>> layerMenu(LevelDialogs dialogs) {
        return List.of(
                List.of(
                        EditorAction.of("New layer…", "Ctrl+Shift+N", dialogs::addLayer)
                                .with(Icon.ADD),
                        EditorAction.of(
                                        "Raise",
                                        "Ctrl+Shift+Up",
                                        () -> editor.structure().moveLayer(1))
                                .with(Icon.UP),
                        EditorAction.of(
                                        "Lower",
                                        "Ctrl+Shift+Down",
                                        () -> editor.structure().moveLayer(-1))
                                .with(Icon.DOWN),
                        EditorAction.of("Layer settings…", "F3", dialogs::editLayer)
                                .with(Icon.SETTINGS),
                        EditorAction.of("Remove this layer…", "", dialogs::removeLayer)
                                .with(Icon.REMOVE)),
                List.of(
                        EditorAction.of(
                                "Next layer up",
                                "Ctrl+Page Up",
                                () -> editor.levels().stepLayer(1)),
                        EditorAction.of(
                                "Next layer down",
                                "Ctrl+Page Down",
                                () -> editor.levels().stepLayer(-1)),
                        EditorAction.of(
                                "Hide or show",
                                "Ctrl+H",
                                () -> state.setShown(state.layer(), !state.shows(state.layer())))));
    }

    private List<List<EditorAction>> levelMenu(LevelDialogs dialogs) {
        return List.of(
                List.of(
                        EditorAction.of("Add a level above", "Ctrl+U", () -> addLevel(1))
                                .with(Icon.ADD_ABOVE),
                        EditorAction.of("Add a level below", "Ctrl+J", () -> addLevel(-1))
                                .with(Icon.ADD_BELOW),
                        EditorAction.of("Policy, fog and light…", "F6", dialogs::editLevel)
                                .with(Icon.SETTINGS),
                        EditorAction.of("Remove this level…", "", dialogs::removeLevel)
                                .with(Icon.REMOVE)),
                List.of(
                        EditorAction.of(
                                "Go up", "Page Up", () -> editor.levels().stepLevel(1)),
                        EditorAction.of(
                                "Go down", "Page Down", () -> editor.levels().stepLevel(-1))));
    }

    private void addLevel(int way) {
        editor.tools().endGesture();
        editor.structure().addLevel(way);
    }

    private List<List<EditorAction>> viewMenu(MapDialogs maps) {
        return List.of(
                List.of(
                        option("Tile grid", "Ctrl+G", ViewOption.TILE_GRID),
                        option("Chunk grid", "Ctrl+Shift+G", ViewOption.CHUNK_GRID),
                        option("Wall-cell grid", "Ctrl+Shift+W", ViewOption.WALL_GRID)),
                List.of(
                        option("Solid cells", "1", ViewOption.SOLID_CELLS),
                        option("Floors", "2", ViewOption.FLOORS),
                        option("Open flight columns", "3", ViewOption.FLIGHT_COLUMNS),
                        option("Object outlines", "4", ViewOption.OBJECT_MARKS),
                        option("Lighting", "5", ViewOption.LIGHTING),
                        option("Isometric", "V", ViewOption.ISOMETRIC)),
                List.of(
                        EditorAction.of(
                                "Zoom in",
                                "=",
                                () -> canvas.cameraController().zoom().step(1)),
                        EditorAction.of(
                                "Zoom out",
                                "-",
                                () -> canvas.cameraController().zoom().step(-1)),
                        EditorAction.of("Go to a cell…", "Ctrl+L", () -> maps.goTo(canvas.middle(), canvas::lookAt)),
                        EditorAction.of(
                                "Go to the start",
                                "Home",
                                () -> canvas.lookAt(requireNonNull(state.map().spawn())))),
                List.of(
                        chunkStep("Left", Direction.W),
                        chunkStep("Right", Direction.E),
                        chunkStep("Up", Direction.N),
                        chunkStep("Down", Direction.S)));
    }

    private EditorAction option(String label, String shortcut, ViewOption option) {
        return EditorAction.of(label, shortcut, () -> canvas.toggle(option)).onWhen(() -> canvas.shows(option));
    }

    private EditorAction chunkStep(String key, Direction way) {
        return EditorAction.of(
                "A chunk " + key.toLowerCase(Locale.ROOT),
                "Shift+" + key,
                () -> canvas.lookAt(
                        canvas.middle().plus(way.dx() * ChunkPos.SIDE_CELLS, way.dy() * ChunkPos.SIDE_CELLS, 0)));
    }

    private void turnStamp(boolean right) {
        state.brushes().turnStamp(right, state.level().grid().layout());
    }
}
