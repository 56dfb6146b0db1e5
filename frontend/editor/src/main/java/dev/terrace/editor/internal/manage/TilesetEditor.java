package dev.terrace.editor.internal.manage;

import static java.util.Objects.requireNonNull;

import dev.terrace.client.internal.terrain.EditorFeed;
import dev.terrace.editor.internal.edit.UndoableChange;
import dev.terrace.editor.internal.paint.Paint;
import dev.terrace.editor.internal.paint.Stamp;
import dev.terrace.editor.internal.tool.EditorState;
import dev.terrace.protocol.internal.message.MapOutline;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.map.Tileset;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.TerrainSet;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Adds, changes and removes the world's tilesets, each time as one step of the history. A change holds on every map. The
 * tiles that are of no tileset, as the built-in ones are, go by the name {@link #NO_TILESET} and are changed for one map.
 */
public final class TilesetEditor {
    public static final String NO_TILESET = "";

    private final EditorState state;
    private final WorldRequests requests;
    private final TilesetUploader uploader;
    private final Set<String> asked = new HashSet<>();
    private @Nullable EditorFeed askedIn;
    private @Nullable Paint lookedAt;
    private List<TerrainSet> terrainSets = List.of();
    private @Nullable String chosen;

    /** {@code linksFile} is where the source files are recorded, for the next time that the editor is opened. */
    public TilesetEditor(EditorState state, WorldRequests requests, BackgroundTasks tasks, Path linksFile) {
        this.state = state;
        this.requests = requests;
        uploader = new TilesetUploader(state, requests, tasks, linksFile);
    }

    public static String tilesetOf(String type) {
        return Objects.requireNonNullElse(Tileset.nameOf(type), NO_TILESET);
    }

    /** The tileset that the builder last added or chose in the palette, or null. It may be gone since. */
    public @Nullable String chosen() {
        return chosen;
    }

    public void choose(String tileset) {
        chosen = tileset;
    }

    /** Asks for the tilesets that the palette and the brush need. Call it only once the map's levels have arrived. */
    public void update() {
        EditorFeed news = state.map().news();
        if (!news.equals(askedIn)) {
            askedIn = news;
            asked.clear();
            lookedAt = null;
        }
        if (chosen != null) {
            askFor(chosen);
        }
        if (!state.brushes().paint(false).equals(lookedAt)) {
            lookedAt = state.brushes().paint(false);
            if (lookedAt instanceof Stamp stamp) {
                stamp.pieces().forEach(piece -> piece.stack().tiles().forEach(tile -> askFor(tilesetOf(tile.type()))));
            }
        }
        MapOutline outline = requireNonNull(news.outline());
        if (!terrainSets.equals(news.terrainSets()) && news.terrainSets().size() >= outline.terrainSetCount()) {
            terrainSets = news.terrainSets();
            state.brushes().followTerrainSets(terrainSets);
        }
    }

    /**
     * Uploads the tilesets whose files have changed. Call it about once a second, and only when all the map's tiles have
     * arrived.
     */
    public void lookForChanges() {
        uploader.lookForChanges();
    }

    /** Adds a tileset. A tile that the world already has gets the new picture and keeps everything else. */
    public void add(TilesetFile file) {
        checkArrived(file.name());
        uploader.add(file);
        chosen = file.name();
    }

    /** Gives an imported map the built-in tiles, scaled to its cells. */
    public void addBuiltInTiles() {
        checkArrived(NO_TILESET);
        uploader.addBuiltInTiles();
        chosen = NO_TILESET;
    }

    /** Removes a tileset from the world. The server refuses while a map uses one of its tiles, and there is then no step. */
    public void remove(String tileset) {
        if (tileset.equals(NO_TILESET)) {
            throw new TerraceException("these tiles are the map's own, and of no tileset");
        }
        Edit.SwapTiles swap = new Edit.SwapTiles(tiles(tileset), TileCatalog.EMPTY);
        state.history()
                .changeTileset(
                        "remove the tileset " + tileset,
                        new UndoableChange.OfTileset(tileset, swap),
                        () -> state.tell("Tileset " + tileset + " is removed. Undo brings it back."));
    }

    /** A tileset's types, in the order of its image, and its terrain sets. */
    public TileCatalog tiles(String tileset) {
        checkArrived(tileset);
        return new TileCatalog(
                state.map().types().stream()
                        .filter(type -> tilesetOf(type.name()).equals(tileset))
                        .sorted(PaletteSheet.IMAGE_ORDER)
                        .toList(),
                state.map().news().terrainSets().stream()
                        .filter(set -> Objects.requireNonNullElse(Tileset.nameOf(set), NO_TILESET)
                                .equals(tileset))
                        .toList());
    }

    /** The tiles of this map that another map would not gain from the world's tilesets. */
    public TileCatalog mapsOwnTiles() {
        Set<String> worlds =
                new HashSet<>(requireNonNull(state.map().news().outline()).tilesets());
        return new TileCatalog(
                state.map().types().stream()
                        .filter(type -> !worlds.contains(Tileset.nameOf(type.name())))
                        .sorted(PaletteSheet.IMAGE_ORDER)
                        .toList(),
                state.map().news().terrainSets().stream()
                        .filter(set -> !worlds.contains(Tileset.nameOf(set)))
                        .toList());
    }

    /** Changes the types of the foreground brush's tiles. */
    public void changeTypes(UnaryOperator<TileType> change) {
        changeTypes("change tiles", brushTypes(), change);
    }

    /** Gives a tile an animation, or with one frame a still picture. */
    public void animate(TileType tile, List<Frame> frames) {
        Picture was = requireNonNull(tile.picture());
        Picture picture = new Picture(
                frames.size() == 1 ? List.of(withDuration(frames.get(0), 0)) : frames,
                was.offsetXPx(),
                was.offsetYPx(),
                was.fitsGrid(),
                was.keepsAspect());
        changeTypes(
                "animate " + tile.name(),
                List.of(tile),
                type -> new TileType(type.name(), picture, type.traits(), type.form(), type.side()));
    }

    public static Frame withDuration(Frame frame, int durationMs) {
        return new Frame(frame.image(), frame.xPx(), frame.yPx(), frame.widthPx(), frame.heightPx(), durationMs);
    }

    /** Replaces a tileset's terrain sets. Those that are in both lists are left alone, whatever has become of them. */
    public void changeTerrainSets(String tileset, List<TerrainSet> from, List<TerrainSet> to) {
        Set<String> names = new HashSet<>();
        for (TerrainSet set : to) {
            boolean isNew = !from.contains(set);
            if (isNew && set.members().isEmpty()) {
                throw new TerraceException("terrain set " + set.name() + " has no tile; mark some, or remove it");
            }
            if (!names.add(set.name()) && isNew) {
                throw new TerraceException("two terrain sets are named " + set.name());
            }
        }
        Edit.SwapTiles swap = new Edit.SwapTiles(
                new TileCatalog(
                        List.of(),
                        from.stream().filter(set -> !to.contains(set)).toList()),
                new TileCatalog(
                        List.of(),
                        to.stream().filter(set -> !from.contains(set)).toList()));
        state.history().perform("change terrain sets", new UndoableChange.OfTileset(tileset, swap));
    }

    /** The types of the foreground brush's tiles. Throws a {@link TerraceException} if it has none. */
    public List<TileType> brushTypes() {
        List<TileType> types = state.brushes().paint(false) instanceof Stamp stamp
                ? stamp.topTiles().stream()
                        .map(Tile::type)
                        .distinct()
                        .flatMap(name -> Stream.ofNullable(state.map().type(name)))
                        .toList()
                : List.of();
        if (types.isEmpty()) {
            throw new TerraceException("choose a tile in the palette first");
        }
        return types;
    }

    private void changeTypes(String step, List<TileType> types, UnaryOperator<TileType> change) {
        List<UndoableChange> changes = new ArrayList<>();
        types.stream()
                .collect(Collectors.groupingBy(type -> tilesetOf(type.name())))
                .forEach((tileset, from) -> changes.add(new UndoableChange.OfTileset(
                        tileset,
                        new Edit.SwapTiles(
                                new TileCatalog(from),
                                new TileCatalog(from.stream().map(change).toList())))));
        state.history().perform(step, changes);
    }

    private void checkArrived(String tileset) {
        MapOutline outline = state.map().news().outline();
        if (outline == null
                || askFor(tileset)
                || state.map().types().size() < outline.tileTypeCount()
                || state.map().news().terrainSets().size() < outline.terrainSetCount()) {
            throw new TerraceException("the tiles have not all come yet; try again in a moment");
        }
    }

    /** Asks for a tileset if it is sent only on request, and returns whether it is. */
    private boolean askFor(String tileset) {
        MapOutline outline = state.map().news().outline();
        boolean unsent = outline != null && outline.unsentTilesets().contains(tileset);
        if (unsent && asked.add(tileset)) {
            requests.askForTileset(tileset);
        }
        return unsent;
    }
}
