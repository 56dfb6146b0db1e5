package dev.terrace.editor.internal.ui.dialog;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Button;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import com.badlogic.gdx.scenes.scene2d.utils.ClickListener;
import com.badlogic.gdx.scenes.scene2d.utils.UIUtils;
import com.kotcrab.vis.ui.widget.VisSelectBox;
import com.kotcrab.vis.ui.widget.VisTable;
import dev.terrace.editor.internal.manage.PaletteSheet;
import dev.terrace.editor.internal.manage.TerrainSets;
import dev.terrace.editor.internal.manage.TilesetEditor;
import dev.terrace.editor.internal.ui.widget.Form;
import dev.terrace.editor.internal.ui.widget.FormDialog;
import dev.terrace.editor.internal.ui.widget.Icon;
import dev.terrace.editor.internal.ui.widget.LiveTable;
import dev.terrace.editor.internal.ui.widget.ShapePainter;
import dev.terrace.editor.internal.ui.widget.SheetView;
import dev.terrace.editor.internal.ui.widget.Theme;
import dev.terrace.editor.internal.ui.widget.TileTextures;
import dev.terrace.editor.internal.ui.widget.Widgets;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.TerrainSet;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Edits the terrain sets of one tileset: their names, their materials, and the labels on their tiles' corners and edges. */
final class TerrainDialog extends LiveTable implements SheetView.Owner {
    private static final int LABEL_ALPHA = 0xA0;
    private static final List<TerrainSet.Kind> KINDS =
            List.of(TerrainSet.Kind.CORNER, TerrainSet.Kind.EDGE, TerrainSet.Kind.MIXED);

    private final ShapePainter painter = new ShapePainter();
    private final List<TerrainSet> sets;
    /** The sets as they were before each stroke on the sheet and each removal, latest first. */
    private final Deque<List<TerrainSet>> earlier = new ArrayDeque<>();

    private final Map<Tile, List<Integer>> labels = new HashMap<>();
    private final List<TextField> materialNames = new ArrayList<>();
    private @Nullable TextField setName;
    private int index;
    private int material = 1;
    private boolean inStroke;
    /** Grows when the fields must be made again. Typing does not change it, or a field would lose the focus. */
    private int version;

    private TerrainDialog(List<TerrainSet> present) {
        sets = new ArrayList<>(present);
        if (sets.isEmpty()) {
            addSet();
        }
        select(0);
        refresh();
    }

    static void show(Stage stage, TilesetEditor tilesets, TileTextures pictures, String tileset) {
        TileCatalog tiles = tilesets.tiles(tileset);
        TerrainDialog dialog = new TerrainDialog(tiles.terrainSets());
        SheetPane sheet = new SheetPane(
                PaletteSheet.of(tiles.types(), SheetPane.USUAL_COLUMNS),
                pictures,
                dialog,
                "Click or drag over the corners or edges that show the chosen terrain. Shift marks a whole tile, and the right button clears.");
        Form form = new Form();
        form.add(dialog).growX();
        FormDialog.show(
                stage,
                "Terrain sets of " + (tileset.equals(TilesetEditor.NO_TILESET) ? "this map's own tiles" : tileset),
                form.beside(sheet, stage),
                "Apply",
                () -> tilesets.changeTerrainSets(tileset, tiles.terrainSets(), dialog.sets));
        if (tiles.terrainSets().isEmpty() && dialog.setName != null) {
            stage.setKeyboardFocus(dialog.setName);
            dialog.setName.selectAll();
        }
    }

    @Override
    public void touch(TileType tile, double x, double y, boolean secondary) {
        if (sets.isEmpty() || set().materials().isEmpty()) {
            return;
        }
        TerrainSet.Kind kind = set().kind();
        List<Direction> sides = UIUtils.shift()
                ? Direction.ALL.stream().filter(kind::uses).toList()
                : List.of(TerrainSets.sideAt(kind, x, y));
        TerrainSet next =
                TerrainSets.withLabels(set(), tile.name(), sides, secondary ? TerrainSet.NO_MATERIAL : material);
        if (!inStroke && !next.equals(set())) {
            inStroke = true;
            earlier.push(List.copyOf(sets));
        }
        replace(next);
    }

    @Override
    public void release(CellBox places) {
        inStroke = false;
    }

    @Override
    public void decorate(Batch batch, TileType tile, float left, float bottom, float side) {
        List<Integer> own = labels.get(Tile.of(tile.name()));
        if (own == null) {
            return;
        }
        float mark = side * (set().kind() == TerrainSet.Kind.CORNER ? 0.4f : 0.3f);
        for (Direction where : Direction.ALL) {
            int label = own.get(where.code());
            if (label != TerrainSet.NO_MATERIAL && set().kind().uses(where)) {
                float x = left + (side - mark) * (where.dx() + 1) / 2;
                float y = bottom + (side - mark) * (1 - where.dy()) / 2;
                int argb = set().materials().get(label - 1).argb();
                painter.box(batch, x, y, mark, mark, Theme.withAlpha(argb, LABEL_ALPHA));
                painter.frame(batch, x, y, mark, mark, 1, Theme.withAlpha(argb, 0xFF));
            }
        }
    }

    @Override
    protected Object contentKey() {
        return version;
    }

    @Override
    protected void populate() {
        materialNames.clear();
        defaults().growX().minWidth(0).padBottom(4);
        VisSelectBox<String> choice = new VisSelectBox<>();
        choice.setItems(IntStream.range(0, sets.size())
                .mapToObj(i -> (i + 1) + ". " + Widgets.plain(sets.get(i).name()))
                .toArray(String[]::new));
        choice.setSelectedIndex(sets.isEmpty() ? -1 : index);
        Widgets.onChange(choice, () -> select(choice.getSelectedIndex()));
        VisTable top = new VisTable();
        top.add(choice).growX().minWidth(0).prefWidth(0).height(24).padRight(4);
        top.add(Widgets.iconButton(Icon.ADD, "Add a terrain set", () -> false, this::addSet));
        top.add(Widgets.iconButton(Icon.REMOVE, "Remove this terrain set", () -> false, this::removeSet));
        top.add(Widgets.iconButton(Icon.UNDO, "Undo the last marks or removal", () -> false, this::undo));
        add(top).row();
        if (!sets.isEmpty()) {
            addFields(choice);
        }
        // The field that had the keyboard is gone, and Enter and Escape must still reach the dialog.
        if (getStage() != null) {
            getStage().setKeyboardFocus(firstAscendant(FormDialog.class));
        }
    }

    private void addFields(VisSelectBox<String> choice) {
        VisSelectBox<String> kind = new VisSelectBox<>();
        kind.setItems("Corners, for areas", "Edges, for lines", "Corners and edges");
        kind.setSelectedIndex(KINDS.indexOf(set().kind()));
        Widgets.onChange(
                kind,
                () -> replace(new TerrainSet(
                        set().name(), KINDS.get(kind.getSelectedIndex()), set().materials(), set().members())));
        Form form = new Form();
        setName = nameField(set().name(), name -> {
            // The palette lists terrains by their own names, so the first follows its set's until it gets another.
            if (!materialNames.isEmpty() && set().materials().get(0).name().equals(set().name())) {
                replace(TerrainSets.withMaterialName(set(), 1, name));
                materialNames.get(0).setText(name);
            }
            replace(new TerrainSet(name, set().kind(), set().materials(), set().members()));
            choice.getSelection().setProgrammaticChangeEvents(false);
            choice.getItems().set(index, (index + 1) + ". " + Widgets.plain(name));
            choice.setSelectedIndex(index);
        });
        form.addRow("Name", setName);
        form.addRow("Joins at", kind);
        add(form).row();
        add(Widgets.label("Terrains", Theme.QUIET)).padTop(6).row();
        IntStream.rangeClosed(1, set().materials().size()).forEach(this::addMaterialRow);
        if (set().materials().size() < WorldLimits.MAX_TERRAIN_MATERIALS) {
            add(Widgets.button("Add a terrain", this::addMaterial)).row();
        }
    }

    private void addMaterialRow(int number) {
        TerrainSet.Material shown = set().materials().get(number - 1);
        Button swatch = Widgets.flat(() -> material == number, () -> material = number);
        swatch.add(new Image(Theme.fill(Theme.withAlpha(shown.argb(), 0xFF))))
                .size(18)
                .pad(4, 12, 4, 12);
        TextField name = nameField(shown.name(), typed -> replace(TerrainSets.withMaterialName(set(), number, typed)));
        materialNames.add(name);
        name.addListener(new ClickListener() {
            @Override
            public void clicked(InputEvent event, float x, float y) {
                material = number;
            }
        });
        VisTable row = new VisTable();
        row.add(swatch).padRight(4);
        row.add(name).growX().minWidth(0).height(24);
        row.add(Widgets.iconButton(Icon.REMOVE, "Remove this terrain", () -> false, () -> {
            earlier.push(List.copyOf(sets));
            replace(TerrainSets.withoutMaterial(set(), number));
            select(index);
        }));
        add(row).row();
    }

    private static TextField nameField(String name, Consumer<String> whenTyped) {
        TextField field = Widgets.textField(name);
        field.setMaxLength(WorldLimits.MAX_NAME_CHARS);
        Widgets.onChange(field, () -> whenTyped.accept(field.getText().strip()));
        return field;
    }

    private void addSet() {
        sets.add(TerrainSets.named(freeName(sets.stream().map(TerrainSet::name).toList())));
        select(sets.size() - 1);
    }

    private void removeSet() {
        if (!sets.isEmpty()) {
            earlier.push(List.copyOf(sets));
            sets.remove(index);
            select(index);
        }
    }

    private void addMaterial() {
        replace(TerrainSets.withMaterial(
                set(),
                freeName(set().materials().stream()
                        .map(TerrainSet.Material::name)
                        .toList())));
        material = set().materials().size();
        version++;
    }

    private void undo() {
        if (!earlier.isEmpty()) {
            int chosen = material;
            sets.clear();
            sets.addAll(earlier.pop());
            select(index);
            material = sets.isEmpty()
                    ? 1
                    : Math.max(1, Math.min(chosen, set().materials().size()));
        }
    }

    private void select(int next) {
        index = Math.max(0, Math.min(sets.size() - 1, next));
        material = 1;
        version++;
        indexLabels();
    }

    private void replace(TerrainSet next) {
        sets.set(index, next);
        indexLabels();
    }

    private void indexLabels() {
        labels.clear();
        if (!sets.isEmpty()) {
            set().members().forEach(member -> labels.put(member.tile(), member.labels()));
        }
    }

    private TerrainSet set() {
        return sets.get(index);
    }

    private static String freeName(List<String> taken) {
        return IntStream.iterate(1, i -> i + 1)
                .mapToObj(i -> i == 1 ? "terrain" : "terrain-" + i)
                .filter(name -> !taken.contains(name))
                .findFirst()
                .orElseThrow();
    }
}
