package dev.terrace.editor.internal.manage;

import static java.util.Objects.requireNonNull;

import dev.terrace.editor.internal.edit.UndoableChange;
import dev.terrace.editor.internal.paint.Stamp;
import dev.terrace.editor.internal.tool.EditorState;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileType;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Adds tilesets from files, and uploads each again whenever its file changes. */
public final class TilesetUploader {
    private record Key(String map, String name) {}

    private record Watched(TilesetFile file, FileTime saved) {}

    private final EditorState state;
    private final WorldRequests requests;
    private final BackgroundTasks tasks;
    private final TilesetLinks links;
    private final Map<Key, Watched> watched = new HashMap<>();
    private String recalledMap = "";

    /** {@code linksFile} is where the source files are recorded, for the next time that the editor is opened. */
    public TilesetUploader(EditorState state, WorldRequests requests, BackgroundTasks tasks, Path linksFile) {
        links = new TilesetLinks(linksFile);
        this.state = state;
        this.requests = requests;
        this.tasks = tasks;
    }

    /** Adds a tileset. A tile that the map already has gets the new image and keeps everything else. */
    public void add(TilesetFile file) {
        read(file, cut -> true);
    }

    /**
     * Uploads the tilesets whose files have changed. Call it about once a second, and only when all the map's tiles
     * have arrived.
     */
    public void lookForChanges() {
        String map = state.map().name();
        if (!map.equals(recalledMap)) {
            recalledMap = map;
            links.read().stream()
                    .filter(link -> link.map().equals(map) && isShown(link))
                    .forEach(link -> read(
                            link.file(),
                            cut -> !ContentHash.of(cut.png()).toString().equals(link.image())));
        }
        Map.copyOf(watched).forEach((key, known) -> {
            if (key.map().equals(map) && !savedAt(known.file()).equals(known.saved())) {
                add(known.file());
            }
        });
    }

    /**
     * Whether the map still shows the image that this builder last uploaded. If not, someone else has uploaded another,
     * which this builder's file must not replace unasked.
     */
    private boolean isShown(TilesetLinks.Link link) {
        return state.map().types().stream()
                .anyMatch(type -> PaletteSheet.tilesetOf(type.name()).equals(link.name())
                        && type.images().stream()
                                .anyMatch(image -> image.toString().equals(link.image())));
    }

    private void read(TilesetFile file, Predicate<TilesetFile.Cut> isNew) {
        String map = state.map().name();
        watched.put(new Key(map, file.name()), new Watched(file, savedAt(file)));
        tasks.run(file::cut, cut -> {
            if (isNew.test(cut)) {
                requests.storeImage(cut.png(), () -> tasks.later(() -> put(map, file, cut)));
            }
        });
    }

    private void put(String map, TilesetFile file, TilesetFile.Cut cut) {
        if (state.map().name().equals(map)) {
            state.map()
                    .putTypes(cut.types().stream().map(this::withPresentTraits).toList());
            state.tell("Tileset " + file.name() + " is up to date with "
                    + file.path().getFileName() + ".");
            links.put(map, file, ContentHash.of(cut.png()));
        }
    }

    /** Changes the types of the foreground brush's tiles, as one step. */
    public void changeTypes(UnaryOperator<TileType> change) {
        List<TileType> types = brushTypes();
        state.history()
                .perform(
                        "change tiles",
                        new UndoableChange.Types(
                                types, types.stream().map(change).toList()));
    }

    /** The types of the foreground brush's tiles. Throws a {@link TerraceException} if it has none. */
    public List<TileType> brushTypes() {
        List<TileType> types = state.paint(false) instanceof Stamp stamp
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

    private TileType withPresentTraits(TileType cut) {
        TileType old = state.map().type(cut.name());
        if (old == null || old.picture() == null) {
            return cut;
        }
        Picture was = old.picture();
        Frame fresh = requireNonNull(cut.picture()).frames().get(0);
        List<Frame> frames = !was.isAnimated()
                ? List.of(fresh)
                : was.frames().stream()
                        .map(frame -> new Frame(
                                fresh.image(),
                                frame.xPx(),
                                frame.yPx(),
                                frame.widthPx(),
                                frame.heightPx(),
                                frame.durationMs()))
                        .toList();
        return new TileType(
                old.name(),
                new Picture(frames, was.offsetXPx(), was.offsetYPx(), was.fitsGrid(), was.keepsAspect()),
                old.traits(),
                old.form(),
                old.side());
    }

    private static FileTime savedAt(TilesetFile file) {
        return FileTime.fromMillis(file.path().toFile().lastModified());
    }
}
