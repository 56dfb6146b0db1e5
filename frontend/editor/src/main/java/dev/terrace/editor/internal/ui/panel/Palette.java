package dev.terrace.editor.internal.ui.panel;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import com.kotcrab.vis.ui.widget.VisLabel;
import com.kotcrab.vis.ui.widget.VisScrollPane;
import com.kotcrab.vis.ui.widget.VisSelectBox;
import com.kotcrab.vis.ui.widget.VisTable;
import dev.terrace.client.internal.terrain.KnownDefinitions;
import dev.terrace.editor.internal.ink.Ink;
import dev.terrace.editor.internal.ink.Stamp;
import dev.terrace.editor.internal.ink.TerrainInk;
import dev.terrace.editor.internal.manage.Sheet;
import dev.terrace.editor.internal.session.Editor;
import dev.terrace.editor.internal.tool.Bench;
import dev.terrace.editor.internal.ui.command.Actions;
import dev.terrace.editor.internal.ui.kit.LiveTable;
import dev.terrace.editor.internal.ui.kit.Theme;
import dev.terrace.editor.internal.ui.kit.TilePictures;
import dev.terrace.editor.internal.ui.kit.Widgets;
import dev.terrace.world.space.CellBox;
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
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The two brushes, the terrains, and one tileset as a sheet or all the tiles whose names hold what is typed. */
final class Palette extends VisTable {
    private static final float USUAL_SIDE = 34;
    private static final float LEAST_SIDE = 18;
    private static final float SCROLL_BAR_WIDTH = 12;

    private final Editor editor;
    private final Bench bench;
    private final TilePictures pictures;
    private final TextField filter = Widgets.textField("");
    private final VisSelectBox<String> tilesetBox = new VisSelectBox<>();
    private final VisLabel hovered = Widgets.label("", Theme.QUIET);
    private final Sheets sheets = new Sheets();
    private NavigableMap<String, List<TileType>> tilesets = new TreeMap<>();
    private List<TerrainInk> terrains = List.of();
    private List<Object> catalogState = List.of();
    private String suppliedMap = "";

    Palette(Editor editor, Actions actions, TilePictures pictures) {
        this.editor = editor;
        this.pictures = pictures;
        bench = editor.bench();
        filter.setMessageText("Find  (Ctrl+F)");
        Widgets.onEnter(filter, this::pickFound);
        VisTable inks = new VisTable();
        Stream.of(false, true)
                .forEach(secondary -> inks.add(new InkSwatch(bench, pictures, secondary))
                        .growX()
                        .minWidth(0)
                        .prefWidth(0));
        VisTable controls = new VisTable();
        controls.add(tilesetBox).growX().minWidth(0).prefWidth(0).height(24).padRight(6);
        controls.add(filter).growX().minWidth(0).prefWidth(0).height(24).padRight(4);
        actions.buttonsOf("Tiles").get(0).forEach(controls::add);
        add(inks).growX().pad(8).row();
        add(controls).growX().pad(0, 8, 4, 6).row();
        add(sheets).grow().minSize(0).padLeft(7).row();
        add(hovered).growX().minWidth(0).height(24).padLeft(8);
    }

    void focusFilter() {
        filter.setText("");
        getStage().setKeyboardFocus(filter);
    }

    @Override
    public void act(float seconds) {
        KnownDefinitions definitions = editor.client().map().definitions();
        List<TerrainSet> sets = bench.map().news().terrainSets();
        List<Object> state = List.of(definitions.typesVersion(), sets.size());
        if (!state.equals(catalogState)) {
            catalogState = state;
            readCatalog(definitions, sets);
        }
        if (editor.isReady()
                && !tilesets.isEmpty()
                && !suppliedMap.equals(bench.map().name())) {
            // Or the first click on a map would erase.
            suppliedMap = bench.map().name();
            tilesets.getOrDefault(String.valueOf(tilesetBox.getSelected()), List.of()).stream()
                    .findFirst()
                    .ifPresent(type -> bench.setInk(false, Stamp.of(type.name())));
        }
        super.act(seconds);
    }

    private void readCatalog(KnownDefinitions definitions, List<TerrainSet> sets) {
        Set<String> before = tilesets.keySet();
        tilesets = Sheet.byTileset(definitions.types(), sets);
        terrains = sets.stream()
                .flatMap(set -> IntStream.rangeClosed(1, set.materials().size())
                        .mapToObj(material -> new TerrainInk(set, material)))
                .filter(ink -> sampleOf(ink) != null)
                .toList();
        if (!before.equals(tilesets.keySet())) {
            tilesetBox.setItems(tilesets.keySet().toArray(String[]::new));
            tilesets.keySet().stream()
                    .filter(name -> !before.contains(name))
                    .max(Comparator.comparingInt(
                            name -> requireNonNull(tilesets.get(name)).size()))
                    .ifPresent(tilesetBox::setSelected);
        }
    }

    private @Nullable TileType sampleOf(TerrainInk ink) {
        Tile sample = ink.sample();
        return sample == null ? null : bench.map().type(sample.type());
    }

    private String sought() {
        return filter.getText().strip().toLowerCase(Locale.ROOT);
    }

    private List<TerrainInk> foundTerrains() {
        return terrains.stream()
                .filter(ink -> ink.name().toLowerCase(Locale.ROOT).contains(sought()))
                .toList();
    }

    private List<TileType> foundTypes() {
        return tilesets.values().stream()
                .flatMap(List::stream)
                .filter(type -> type.name().toLowerCase(Locale.ROOT).contains(sought()))
                .toList();
    }

    /** The one with the shortest name, which is the exact one if that exists, and a terrain before a tile. */
    private void pickFound() {
        Stream.concat(
                        foundTerrains().stream().map(ink -> Map.<String, Ink>entry(ink.name(), ink)),
                        foundTypes().stream().map(type -> Map.<String, Ink>entry(type.name(), Stamp.of(type.name()))))
                .min(Comparator.comparingInt(found -> found.getKey().length()))
                .ifPresent(found -> editor.choose(found.getValue(), false));
        filter.setText("");
        Widgets.dropFocus(getStage());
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
                        traits.lightRadiusCells() > 0 ? "light " + traits.lightRadiusCells() : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
    }

    private final class Sheets extends LiveTable {
        @Override
        protected Object state() {
            return List.of(catalogState, sought(), String.valueOf(tilesetBox.getSelected()), getWidth());
        }

        @Override
        protected void populate() {
            float room = Math.max(USUAL_SIDE, getWidth() - SCROLL_BAR_WIDTH);
            int columns = (int) (room / USUAL_SIDE);
            List<TerrainInk> inks = foundTerrains();
            if (!inks.isEmpty()) {
                Sheet samples = Sheet.inRows(
                        inks.stream().map(ink -> requireNonNull(sampleOf(ink))).toList(), columns);
                addHeading("Terrains, which fit their borders themselves");
                add(Widgets.scrolling(new SheetView(samples, USUAL_SIDE, pictures, new TerrainPicks(inks, columns))))
                        .growX()
                        .height(Math.min(3, samples.rows()) * USUAL_SIDE)
                        .row();
                addHeading("Tiles");
            }
            Sheet sheet = sought().isEmpty()
                    ? Sheet.of(tilesets.getOrDefault(String.valueOf(tilesetBox.getSelected()), List.of()), columns)
                    : Sheet.inRows(foundTypes(), columns);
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
        private final Sheet sheet;
        private final IdentityHashMap<Ink, Set<String>> typesOfInks = new IdentityHashMap<>();

        TilePicks(Sheet sheet) {
            this.sheet = sheet;
        }

        @Override
        public void pick(CellBox places, boolean secondary) {
            Stamp stamp = sheet.stamp(places);
            editor.choose(stamp.pieces().isEmpty() ? Ink.Eraser.ALL : stamp, secondary);
        }

        @Override
        public boolean isPicked(int column, int row, boolean secondary) {
            if (typesOfInks.size() > 2) {
                typesOfInks.clear();
            }
            return typesOfInks
                    .computeIfAbsent(
                            bench.ink(secondary),
                            ink -> ink instanceof Stamp stamp
                                    ? stamp.topTiles().stream().map(Tile::type).collect(Collectors.toSet())
                                    : Set.of())
                    .contains(sheet.at(column, row).orElseThrow().name());
        }

        @Override
        public void hover(int column, int row) {
            hovered.setText(
                    Widgets.plain(sheet.at(column, row).map(Palette::describe).orElse("")));
        }
    }

    private final class TerrainPicks implements SheetView.Owner {
        private final List<TerrainInk> inks;
        private final int columns;

        TerrainPicks(List<TerrainInk> inks, int columns) {
            this.inks = inks;
            this.columns = columns;
        }

        @Override
        public void pick(CellBox places, boolean secondary) {
            at(places.minX(), places.minY()).ifPresent(ink -> editor.choose(ink, secondary));
        }

        @Override
        public boolean isPicked(int column, int row, boolean secondary) {
            return at(column, row).filter(bench.ink(secondary)::equals).isPresent();
        }

        @Override
        public void hover(int column, int row) {
            hovered.setText(Widgets.plain(
                    at(column, row).map(ink -> ink.name() + " · terrain").orElse("")));
        }

        private Optional<TerrainInk> at(int column, int row) {
            return inks.stream().skip((long) row * columns + column).findFirst();
        }
    }
}
