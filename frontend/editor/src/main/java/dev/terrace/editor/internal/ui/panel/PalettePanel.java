package dev.terrace.editor.internal.ui.panel;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import com.kotcrab.vis.ui.widget.VisLabel;
import com.kotcrab.vis.ui.widget.VisScrollPane;
import com.kotcrab.vis.ui.widget.VisSelectBox;
import com.kotcrab.vis.ui.widget.VisTable;
import dev.terrace.client.internal.terrain.KnownDefinitions;
import dev.terrace.editor.internal.edit.LayerCell;
import dev.terrace.editor.internal.manage.PaletteSheet;
import dev.terrace.editor.internal.manage.TilesetEditor;
import dev.terrace.editor.internal.paint.Paint;
import dev.terrace.editor.internal.paint.Stamp;
import dev.terrace.editor.internal.paint.TerrainPaint;
import dev.terrace.editor.internal.session.Editor;
import dev.terrace.editor.internal.tool.EditorState;
import dev.terrace.editor.internal.ui.command.EditorActions;
import dev.terrace.editor.internal.ui.widget.LiveTable;
import dev.terrace.editor.internal.ui.widget.SheetView;
import dev.terrace.editor.internal.ui.widget.Theme;
import dev.terrace.editor.internal.ui.widget.TileTextures;
import dev.terrace.editor.internal.ui.widget.Widgets;
import dev.terrace.protocol.internal.message.MapOutline;
import dev.terrace.world.map.Tileset;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Edges;
import dev.terrace.world.tile.TerrainSet;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The palette: the two brushes, the terrains, and either one tileset or all the tiles whose names match the search
 * field.
 */
final class PalettePanel extends VisTable {
    private static final float USUAL_SIDE = 34;
    private static final float LEAST_SIDE = 18;
    private static final float SCROLL_BAR_WIDTH = 12;

    private final Editor editor;
    private final EditorState state;
    private final TileTextures pictures;
    private final TextField filter = Widgets.textField("");
    private final VisSelectBox<String> tilesetBox = new VisSelectBox<>();
    private final VisLabel hovered = Widgets.label("", Theme.QUIET);
    private final Sheets sheets = new Sheets();
    private NavigableMap<String, List<TileType>> tilesets = new TreeMap<>();
    private List<TerrainPaint> terrains = List.of();
    private List<Object> catalogKey = List.of();
    /** The names of the tilesets, as the box lists them. */
    private List<String> names = List.of();

    private String shownTileset = TilesetEditor.NO_TILESET;
    private String suppliedMap = "";
    private @Nullable Paint supplied;

    PalettePanel(Editor editor, EditorActions actions, TileTextures pictures) {
        this.editor = editor;
        this.pictures = pictures;
        state = editor.state();
        filter.setMessageText("Find  (Ctrl+F)");
        Widgets.onEnter(filter, this::pickFound);
        tilesetBox.getSelection().setProgrammaticChangeEvents(false);
        Widgets.onChange(tilesetBox, () -> editor.tilesets().choose(names.get(tilesetBox.getSelectedIndex())));
        VisTable paints = new VisTable();
        Stream.of(false, true)
                .forEach(secondary -> paints.add(new PaintSwatch(state, pictures, secondary))
                        .growX()
                        .minWidth(0)
                        .prefWidth(0));
        VisTable controls = new VisTable();
        controls.add(tilesetBox).growX().minWidth(0).prefWidth(0).height(24).padRight(6);
        controls.add(filter).growX().minWidth(0).prefWidth(0).height(24).padRight(4);
        actions.buttonsOf("Tiles").get(0).forEach(controls::add);
        add(paints).growX().pad(8).row();
        add(controls).growX().pad(0, 8, 4, 6).row();
        add(sheets).grow().minSize(0).padLeft(7).row();
        add(hovered).growX().minWidth(0).height(24).padLeft(8);
    }

    void focusFilter() {
        filter.setText("");
        getStage().setKeyboardFocus(filter);
    }

    String shownTileset() {
        return shownTileset;
    }

    @Override
    public void act(float seconds) {
        KnownDefinitions definitions = editor.client().map().definitions();
        List<TerrainSet> sets = state.map().news().terrainSets();
        MapOutline outline = state.map().news().outline();
        List<String> worlds = outline == null ? List.of() : outline.tilesets();
        List<Object> key = List.of(definitions.typesVersion(), sets, worlds);
        if (!key.equals(catalogKey)) {
            catalogKey = key;
            readCatalog(definitions, sets, worlds);
        }
        if (editor.isReady() && !names.isEmpty()) {
            followChoice();
            supplyBrush();
        }
        super.act(seconds);
    }

    private void readCatalog(KnownDefinitions definitions, List<TerrainSet> sets, List<String> worlds) {
        tilesets = PaletteSheet.byTileset(definitions.types(), sets);
        terrains = sets.stream()
                .flatMap(set -> IntStream.rangeClosed(1, set.materials().size())
                        .mapToObj(material -> new TerrainPaint(set, material)))
                .filter(paint -> sampleOf(paint) != null)
                .toList();
        List<String> now = Stream.concat(tilesets.keySet().stream(), worlds.stream())
                .distinct()
                .sorted()
                .toList();
        if (!now.equals(names)) {
            names = now;
            tilesetBox.setItems(names.stream()
                    .map(name -> name.equals(TilesetEditor.NO_TILESET) ? "Map's own" : Widgets.plain(name))
                    .toArray(String[]::new));
        }
    }

    /** Shows the tileset that the builder chose. Until there is one, it is the one that the map's start lies on. */
    private void followChoice() {
        String chosen = editor.tilesets().chosen();
        if (chosen != null && names.contains(chosen)) {
            shownTileset = chosen;
        } else if (!names.contains(shownTileset)
                || !suppliedMap.equals(state.map().name())) {
            CellPos start = requireNonNull(state.map().spawn());
            shownTileset = state.level().layers().stream()
                    .flatMap(layer -> Stream.ofNullable(state.map().at(new LayerCell(start, layer.id()))))
                    .flatMap(stack -> stack.tiles().stream())
                    .map(tile -> TilesetEditor.tilesetOf(tile.type()))
                    .filter(names::contains)
                    .findFirst()
                    .orElse(names.get(0));
        }
        if (tilesetBox.getSelectedIndex() != names.indexOf(shownTileset)) {
            tilesetBox.setSelectedIndex(names.indexOf(shownTileset));
        }
    }

    /** The brushes start as erasers, so a tile is chosen to keep the first click on a map from erasing. */
    private void supplyBrush() {
        if (suppliedMap.equals(state.map().name())) {
            return;
        }
        Paint paint = state.brushes().paint(false);
        List<TileType> types = tilesets.getOrDefault(shownTileset, List.of());
        if (!types.isEmpty() && (paint.equals(Paint.Eraser.ALL) || paint.equals(supplied))) {
            supplied = Stamp.of(types.get(0).name());
            state.brushes().setPaint(false, supplied);
        }
        if (!types.isEmpty() && editor.isLoaded()) {
            suppliedMap = state.map().name();
        }
    }

    private @Nullable TileType sampleOf(TerrainPaint paint) {
        Tile sample = paint.sample();
        return sample == null ? null : state.map().type(sample.type());
    }

    private String sought() {
        return filter.getText().strip().toLowerCase(Locale.ROOT);
    }

    private List<TerrainPaint> foundTerrains() {
        return terrains.stream()
                .filter(paint -> paint.name().toLowerCase(Locale.ROOT).contains(sought()))
                .sorted(Comparator.comparing(paint -> !shownTileset.equals(
                        Objects.requireNonNullElse(Tileset.nameOf(paint.set()), TilesetEditor.NO_TILESET))))
                .toList();
    }

    private List<TileType> foundTypes() {
        return tilesets.values().stream()
                .flatMap(List::stream)
                .filter(type -> type.name().toLowerCase(Locale.ROOT).contains(sought()))
                .toList();
    }

    /**
     * Picks the search result with the shortest name, which is the exact match if there is one. A terrain wins a tie
     * with a tile.
     */
    private void pickFound() {
        Stream.concat(
                        foundTerrains().stream().map(paint -> Map.<String, Paint>entry(paint.name(), paint)),
                        foundTypes().stream().map(type -> Map.<String, Paint>entry(type.name(), Stamp.of(type.name()))))
                .min(Comparator.comparingInt(found -> found.getKey().length()))
                .ifPresentOrElse(
                        found -> {
                            editor.tools().choose(found.getValue(), false);
                            if (found.getValue() instanceof Stamp) {
                                editor.tilesets().choose(TilesetEditor.tilesetOf(found.getKey()));
                            }
                        },
                        () -> state.tell(nothingMatches()));
        filter.setText("");
        Widgets.dropFocus(getStage());
    }

    private String nothingMatches() {
        return "No tile or terrain matches \"" + filter.getText().strip() + "\".";
    }

    private static String describe(TileType type) {
        Traits traits = type.traits();
        return Stream.of(
                        type.name(),
                        traits.floor()
                                ? traits.terrain().stream()
                                                .map(Widgets::word)
                                                .collect(Collectors.joining(" and "))
                                                .toLowerCase(Locale.ROOT)
                                        + " floor"
                                : "",
                        traits.solid() ? "solid" : "",
                        traits.opaque() ? "opaque" : "",
                        traits.seal() ? "seal" : "",
                        traits.edges().equals(Edges.OPEN) ? "" : "closed sides",
                        type.picture() != null && type.picture().isAnimated() ? "animated" : "",
                        traits.lightRadiusCells() > 0 ? "light " + traits.lightRadiusCells() : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
    }

    private final class Sheets extends LiveTable {
        @Override
        protected Object contentKey() {
            return List.of(catalogKey, sought(), shownTileset, getWidth());
        }

        @Override
        protected void populate() {
            float room = Math.max(USUAL_SIDE, getWidth() - SCROLL_BAR_WIDTH);
            int columns = (int) (room / USUAL_SIDE);
            List<TerrainPaint> paints = foundTerrains();
            if (!sought().isEmpty() && paints.isEmpty() && foundTypes().isEmpty()) {
                add(Widgets.paragraph(nothingMatches(), Theme.QUIET))
                        .width(room)
                        .expand()
                        .top()
                        .left()
                        .padTop(4);
                return;
            }
            if (!paints.isEmpty()) {
                PaletteSheet samples = PaletteSheet.inRows(
                        paints.stream()
                                .map(paint -> requireNonNull(sampleOf(paint)))
                                .toList(),
                        columns);
                addHeading("Terrains, which fit their borders themselves");
                add(Widgets.scrolling(new SheetView(samples, USUAL_SIDE, pictures, new TerrainPicks(paints, columns))))
                        .growX()
                        .height(Math.min(3, samples.rows()) * USUAL_SIDE)
                        .row();
                addHeading("Tiles");
            }
            PaletteSheet sheet = sought().isEmpty()
                    ? PaletteSheet.of(tilesets.getOrDefault(shownTileset, List.of()), columns)
                    : PaletteSheet.inRows(foundTypes(), columns);
            float side = Math.max(LEAST_SIDE, Math.min(USUAL_SIDE, (int) (room / sheet.columns())));
            VisScrollPane pane = Widgets.scrolling(new SheetView(sheet, side, pictures, new TilePicks(sheet)));
            pane.setScrollingDisabled(sheet.columns() * side <= room, false);
            add(pane).grow().minSize(0);
        }

        private void addHeading(String text) {
            VisLabel label = new VisLabel(text, "small");
            label.setColor(Theme.colour(Theme.QUIET));
            add(label).left().pad(4, 1, 3, 0).row();
        }
    }

    private final class TilePicks implements SheetView.Owner {
        private final PaletteSheet sheet;
        private final IdentityHashMap<Paint, Set<String>> typesOfPaints = new IdentityHashMap<>();

        TilePicks(PaletteSheet sheet) {
            this.sheet = sheet;
        }

        @Override
        public void pick(CellBox places, boolean secondary) {
            Stamp stamp = sheet.stamp(places);
            editor.tools().choose(stamp.pieces().isEmpty() ? Paint.Eraser.ALL : stamp, secondary);
        }

        @Override
        public boolean isPicked(int column, int row, boolean secondary) {
            if (typesOfPaints.size() > 2) {
                typesOfPaints.clear();
            }
            return typesOfPaints
                    .computeIfAbsent(
                            state.brushes().paint(secondary),
                            paint -> paint instanceof Stamp stamp
                                    ? stamp.topTiles().stream().map(Tile::type).collect(Collectors.toSet())
                                    : Set.of())
                    .contains(sheet.at(column, row).orElseThrow().name());
        }

        @Override
        public void hover(int column, int row) {
            hovered.setText(Widgets.plain(
                    sheet.at(column, row).map(PalettePanel::describe).orElse("")));
        }
    }

    private final class TerrainPicks implements SheetView.Owner {
        private final List<TerrainPaint> paints;
        private final int columns;

        TerrainPicks(List<TerrainPaint> paints, int columns) {
            this.paints = paints;
            this.columns = columns;
        }

        @Override
        public void pick(CellBox places, boolean secondary) {
            at(places.minX(), places.minY()).ifPresent(paint -> editor.tools().choose(paint, secondary));
        }

        @Override
        public boolean isPicked(int column, int row, boolean secondary) {
            return at(column, row)
                    .filter(state.brushes().paint(secondary)::equals)
                    .isPresent();
        }

        @Override
        public void hover(int column, int row) {
            hovered.setText(Widgets.plain(
                    at(column, row).map(paint -> paint.name() + " · terrain").orElse("")));
        }

        private Optional<TerrainPaint> at(int column, int row) {
            return paints.stream().skip((long) row * columns + column).findFirst();
        }
    }
}
