package dev.terrace.editor.internal.ui.command;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Button;
import dev.terrace.editor.internal.ink.Stamp;
import dev.terrace.editor.internal.session.Clipboard;
import dev.terrace.editor.internal.session.Editor;
import dev.terrace.editor.internal.tool.Bench;
import dev.terrace.editor.internal.tool.ToolKind;
import dev.terrace.editor.internal.ui.canvas.Aid;
import dev.terrace.editor.internal.ui.canvas.Canvas;
import dev.terrace.editor.internal.ui.dialog.LevelDialogs;
import dev.terrace.editor.internal.ui.dialog.MapDialogs;
import dev.terrace.editor.internal.ui.dialog.TileDialogs;
import dev.terrace.editor.internal.ui.kit.Icon;
import dev.terrace.editor.internal.ui.kit.Widgets;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** All the editor's actions, by menu. */
public final class Actions {
    /** What actions ask of the window itself. */
    public interface Window {
        void play();

        void findTile();

        void showFindings();

        void quit();
    }

    private final Editor editor;
    private final Bench bench;
    private final Canvas canvas;
    private final Map<String, List<List<Action>>> menus = new LinkedHashMap<>();

    public Actions(Editor editor, Canvas canvas, Stage stage, TileDialogs tiles, Window window) {
        this.editor = editor;
        this.canvas = canvas;
        bench = editor.bench();
        MapDialogs maps = new MapDialogs(editor, stage);
        LevelDialogs levels = new LevelDialogs(editor, stage);
        menus.put("Map", mapMenu(maps, window));
        menus.put("Edit", editMenu());
        menus.put("Tools", List.of(tools(), stampActions()));
        menus.put(
                "Tiles",
                List.of(List.of(
                        Action.of("Find a tile", "Ctrl+F", window::findTile),
                        Action.of("Add a tileset…", "Ctrl+T", tiles::chooseTileset)
                                .with(Icon.ADD),
                        Action.of("Traits of the brush…", "F4", tiles::editTraits)
                                .with(Icon.SETTINGS))));
        menus.put("Layer", layerMenu(levels));
        menus.put("Level", levelMenu(levels));
        menus.put("View", viewMenu(maps));
    }

    /** Each with its groups. */
    public Map<String, List<List<Action>>> menus() {
        return menus;
    }

    public Stream<Action> all() {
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

    public Action withShortcut(String shortcut) {
        return all().filter(action -> action.shortcut().equals(shortcut))
                .findAny()
                .orElseThrow();
    }

    public void perform(Action action) {
        if (editor.isReady()) {
            editor.attempt(action.run());
        }
    }

    private Button button(Action action) {
        return Widgets.iconButton(
                requireNonNull(action.icon()),
                action.label() + (action.shortcut().isEmpty() ? "" : "  (" + action.shortcut() + ")"),
                action.isOn(),
                () -> perform(action));
    }

    private List<List<Action>> mapMenu(MapDialogs maps, Window window) {
        return List.of(
                List.of(
                        Action.of("New map…", "Ctrl+N", maps::create).with(Icon.ADD),
                        Action.of("Generate an island…", "Ctrl+I", maps::generateIsland)
                                .with(Icon.TERRAIN),
                        Action.of("Rename this map…", "F2", maps::rename).with(Icon.SETTINGS),
                        Action.of("Delete this map…", "", maps::delete).with(Icon.REMOVE)),
                List.of(
                        Action.of("Play from here", "F5", window::play),
                        Action.of("Check the world", "F7", () -> {
                            editor.errands().check();
                            window.showFindings();
                        }),
                        Action.of("Clean empty chunks", "", editor.errands()::clean)),
                List.of(Action.of("Quit", "Ctrl+Q", window::quit)));
    }

    private List<List<Action>> editMenu() {
        Clipboard clipboard = editor.clipboard();
        return List.of(
                List.of(
                        Action.of("Undo", "Ctrl+Z", editor::undo).with(Icon.UNDO),
                        Action.of("Redo", "Ctrl+Y", editor::redo).with(Icon.REDO)),
                List.of(
                        Action.of("Cut", "Ctrl+X", () -> clipboard.cut(false)),
                        Action.of("Copy", "Ctrl+C", () -> clipboard.copy(false)),
                        Action.of("Cut all layers", "Ctrl+Shift+X", () -> clipboard.cut(true)),
                        Action.of("Copy all layers", "Ctrl+Shift+C", () -> clipboard.copy(true)),
                        Action.of("Paste", "Ctrl+V", editor::paste),
                        Action.of("Delete", "Delete", editor::delete)),
                List.of(
                        Action.of("Finish the wall", "Enter", editor::endGesture),
                        Action.of("Cancel, or select nothing", "Escape", editor::cancel)));
    }

    private List<Action> tools() {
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

    private Action tool(String label, String key, ToolKind kind) {
        return Action.of(label, key, () -> editor.choose(kind))
                .with(Icon.valueOf(kind.name()))
                .onWhen(() -> editor.toolKind() == kind);
    }

    private List<Action> stampActions() {
        return List.of(
                Action.of("Flip across", "X", () -> editor.changeStamp(Stamp::flippedHorizontally))
                        .with(Icon.FLIP_ACROSS),
                Action.of("Flip down", "Y", () -> editor.changeStamp(Stamp::flippedVertically))
                        .with(Icon.FLIP_DOWN),
                Action.of("Turn right", "Z", () -> editor.turnStamp(true)).with(Icon.TURN),
                Action.of("Turn left", "Shift+Z", () -> editor.turnStamp(false)),
                Action.of("Swap the two brushes", "Shift+X", editor::swapInks));
    }

    private List<List<Action>> layerMenu(LevelDialogs dialogs) {
        return List.of(
                List.of(
                        Action.of("New layer…", "Ctrl+Shift+N", dialogs::addLayer)
                                .with(Icon.ADD),
                        Action.of(
                                        "Raise",
                                        "Ctrl+Shift+Up",
                                        () -> editor.structure().moveLayer(1))
                                .with(Icon.UP),
                        Action.of(
                                        "Lower",
                                        "Ctrl+Shift+Down",
                                        () -> editor.structure().moveLayer(-1))
                                .with(Icon.DOWN),
                        Action.of("Layer settings…", "F3", dialogs::editLayer).with(Icon.SETTINGS),
                        Action.of("Remove this layer…", "", dialogs::removeLayer)
                                .with(Icon.REMOVE)),
                List.of(
                        Action.of("Next layer up", "Ctrl+Page Up", () -> editor.stepLayer(1)),
                        Action.of("Next layer down", "Ctrl+Page Down", () -> editor.stepLayer(-1)),
                        Action.of(
                                "Hide or show",
                                "Ctrl+H",
                                () -> bench.setShown(bench.layer(), !bench.shows(bench.layer())))));
    }

    private List<List<Action>> levelMenu(LevelDialogs dialogs) {
        return List.of(
                List.of(
                        Action.of("Add a level above", "Ctrl+U", () -> addLevel(1))
                                .with(Icon.ADD_ABOVE),
                        Action.of("Add a level below", "Ctrl+J", () -> addLevel(-1))
                                .with(Icon.ADD_BELOW),
                        Action.of("Policy, fog and light…", "F6", dialogs::editLevel)
                                .with(Icon.SETTINGS),
                        Action.of("Remove this level…", "", dialogs::removeLevel)
                                .with(Icon.REMOVE)),
                List.of(
                        Action.of("Go up", "Page Up", () -> editor.stepLevel(1)),
                        Action.of("Go down", "Page Down", () -> editor.stepLevel(-1))));
    }

    private void addLevel(int way) {
        editor.endGesture();
        editor.structure().addLevel(way);
    }

    private List<List<Action>> viewMenu(MapDialogs maps) {
        return List.of(
                List.of(
                        aid("Tile grid", "Ctrl+G", Aid.TILE_GRID),
                        aid("Chunk grid", "Ctrl+Shift+G", Aid.CHUNK_GRID),
                        aid("Wall-cell grid", "Ctrl+Shift+W", Aid.WALL_GRID)),
                List.of(
                        aid("Solid cells", "1", Aid.SOLID_CELLS),
                        aid("Floors", "2", Aid.FLOORS),
                        aid("Open flight columns", "3", Aid.FLIGHT_COLUMNS),
                        aid("Object outlines", "4", Aid.OBJECT_MARKS),
                        aid("Lighting", "5", Aid.LIGHTING),
                        aid("Isometric", "V", Aid.ISOMETRIC)),
                List.of(
                        Action.of("Zoom in", "=", () -> canvas.eye().zoom().step(1)),
                        Action.of("Zoom out", "-", () -> canvas.eye().zoom().step(-1)),
                        Action.of("Go to a cell…", "Ctrl+L", () -> maps.goTo(canvas.middle(), canvas::lookAt)),
                        Action.of(
                                "Go to the start",
                                "Home",
                                () -> canvas.lookAt(requireNonNull(bench.map().spawn())))),
                List.of(
                        chunkStep("Left", Direction.W),
                        chunkStep("Right", Direction.E),
                        chunkStep("Up", Direction.N),
                        chunkStep("Down", Direction.S)));
    }

    private Action aid(String label, String shortcut, Aid aid) {
        return Action.of(label, shortcut, () -> canvas.toggle(aid)).onWhen(() -> canvas.shows(aid));
    }

    private Action chunkStep(String key, Direction way) {
        return Action.of(
                "A chunk " + key.toLowerCase(Locale.ROOT),
                "Shift+" + key,
                () -> canvas.lookAt(
                        canvas.middle().plus(way.dx() * ChunkPos.SIDE_CELLS, way.dy() * ChunkPos.SIDE_CELLS, 0)));
    }
}
