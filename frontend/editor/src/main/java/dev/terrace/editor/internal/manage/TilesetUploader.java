package dev.terrace.editor.internal.manage;

import static java.util.Objects.requireNonNull;

import dev.terrace.editor.internal.edit.UndoableChange;
import dev.terrace.editor.internal.tool.EditorState;
import dev.terrace.world.ContentHash;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.map.Tileset;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Brings tilesets in from their files, and again whenever a file changes. */
final class TilesetUploader {
    private final EditorState state;
    private final WorldRequests requests;
    private final BackgroundTasks tasks;
    private final TilesetLinks links;
    /** When each linked file had been saved as it was last read, by the name of its tileset. */
    private final Map<String, Long> savedMs = new HashMap<>();

    private List<TilesetLinks.Link> linked = List.of();
    private boolean recalled;

    TilesetUploader(EditorState state, WorldRequests requests, BackgroundTasks tasks, Path linksFile) {
        links = new TilesetLinks(linksFile);
        this.state = state;
        this.requests = requests;
        this.tasks = tasks;
    }

    /** Brings a file in as one step of the history. */
    void add(TilesetFile file) {
        read(
                file,
                "",
                cut -> state.history()
                        .changeTileset(
                                "add the tileset " + file.name(),
                                new UndoableChange.OfTileset(file.name(), swapFor(file, cut)),
                                () -> link(file, cut)));
    }

    /** Gives the map those of the built-in tiles and terrain sets that it lacks, as one step. */
    void addBuiltInTiles() {
        String map = state.map().name();
        PixelSize cell = state.level().grid().cell();
        tasks.run(() -> ScaledTiles.forCell(cell), art -> {
            TileCatalog lacking = new TileCatalog(
                    art.tiles().types().stream()
                            .filter(type -> state.map().type(type.name()) == null)
                            .toList(),
                    art.tiles().terrainSets().stream()
                            .filter(set -> state.map().news().terrainSets().stream()
                                    .noneMatch(own -> own.name().equals(set.name()) && Tileset.nameOf(own) == null))
                            .toList());
            if (lacking.equals(TileCatalog.EMPTY)) {
                state.tell("This map has all the built-in tiles.");
            } else if (state.map().name().equals(map)) {
                art.images().forEach(png -> requests.storeImage(png, () -> {}));
                state.history()
                        .perform(
                                "add the built-in tiles",
                                new UndoableChange.OfTileset(
                                        TilesetEditor.NO_TILESET, new Edit.SwapTiles(TileCatalog.EMPTY, lacking)));
            }
        });
    }

    /** What a file brings by itself is no step, since the builder would not expect Undo to take back their saved art. */
    void lookForChanges() {
        if (state.map().isReadOnly()) {
            return;
        }
        if (!recalled) {
            recalled = true;
            linked = links.read();
        }
        for (TilesetLinks.Link link : linked) {
            if (!Objects.equals(savedMs.get(link.name()), savedAtMs(link.file())) && isShown(link)) {
                TilesetFile file = link.file();
                read(
                        file,
                        link.image(),
                        cut -> state.sender().changeTileset(file.name(), swapFor(file, cut), () -> link(file, cut)));
            }
        }
    }

    /**
     * Whether the world still shows the image that this builder last uploaded. If not, someone has removed the tileset or
     * uploaded another image, which this builder's file must not replace unasked.
     */
    private boolean isShown(TilesetLinks.Link link) {
        return state.map().types().stream()
                .anyMatch(type -> link.name().equals(Tileset.nameOf(type.name()))
                        && type.images().stream()
                                .anyMatch(image -> image.toString().equals(link.image())));
    }

    private void read(TilesetFile file, String knownImage, Consumer<TilesetFile.Cut> whenStored) {
        savedMs.put(file.name(), savedAtMs(file));
        tasks.run(file::cut, cut -> {
            if (!ContentHash.of(cut.png()).toString().equals(knownImage)) {
                requests.storeImage(cut.png(), () -> tasks.later(() -> whenStored.accept(cut)));
            }
        });
    }

    private Edit.SwapTiles swapFor(TilesetFile file, TilesetFile.Cut cut) {
        List<TileType> expected = new ArrayList<>();
        List<TileType> types = new ArrayList<>();
        for (TileType fresh : cut.types()) {
            TileType old = state.map().type(fresh.name());
            if (old != null) {
                expected.add(old);
                types.add(withPictureOf(fresh, old));
            } else if (!cut.clear().contains(fresh.name())) {
                types.add(fresh);
            }
        }
        expected.addAll(leftOverFromOtherSize(file, cut));
        return new Edit.SwapTiles(new TileCatalog(expected), new TileCatalog(types));
    }

    /** The tiles that an earlier, finer slicing made beyond the columns and rows of this one. */
    private List<TileType> leftOverFromOtherSize(TilesetFile file, TilesetFile.Cut cut) {
        Pattern placed = Pattern.compile(Pattern.quote(file.name()) + "/\\d+,\\d+");
        Set<String> names = cut.types().stream().map(TileType::name).collect(Collectors.toSet());
        return state.map().types().stream()
                .filter(type -> !names.contains(type.name())
                        && placed.matcher(type.name()).matches())
                .filter(type -> Stream.ofNullable(type.picture())
                        .map(picture -> picture.frames().get(0))
                        .anyMatch(frame ->
                                !file.slicing().tile().equals(new PixelSize(frame.widthPx(), frame.heightPx()))))
                .toList();
    }

    private void link(TilesetFile file, TilesetFile.Cut cut) {
        tasks.later(() -> {
            state.tell("Tileset " + file.name() + " is up to date with "
                    + file.path().getFileName() + ".");
            links.put(file, ContentHash.of(cut.png()));
            linked = links.read();
        });
    }

    /** A tile keeps all but its picture. It also keeps its animation, unless the image is now cut to another size. */
    private static TileType withPictureOf(TileType fresh, TileType old) {
        Picture picture = requireNonNull(fresh.picture());
        Picture was = Objects.requireNonNullElse(old.picture(), picture);
        Frame still = picture.frames().get(0);
        boolean keepsAnimation = was.isAnimated()
                && was.frames().stream()
                        .allMatch(frame -> frame.widthPx() == still.widthPx() && frame.heightPx() == still.heightPx());
        List<Frame> frames = !keepsAnimation
                ? picture.frames()
                : was.frames().stream()
                        .map(frame -> new Frame(
                                still.image(),
                                frame.xPx(),
                                frame.yPx(),
                                frame.widthPx(),
                                frame.heightPx(),
                                frame.durationMs()))
                        .toList();
        return new TileType(
                old.name(),
                new Picture(frames, was.offsetXPx(), was.offsetYPx(), picture.fitsGrid(), was.keepsAspect()),
                old.traits(),
                old.form(),
                old.side());
    }

    private static long savedAtMs(TilesetFile file) {
        return file.path().toFile().lastModified();
    }
}
