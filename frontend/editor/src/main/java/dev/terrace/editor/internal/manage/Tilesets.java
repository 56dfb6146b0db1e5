package dev.terrace.editor.internal.manage;

import static java.util.Objects.requireNonNull;

import dev.terrace.editor.internal.ink.Stamp;
import dev.terrace.editor.internal.tool.Bench;
import dev.terrace.editor.internal.work.Change;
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

/** Adds tilesets from files, and brings each in again whenever its file has changed. */
public final class Tilesets {
    private record Key(String map, String name) {}

    private record Watched(TilesetFile file, FileTime saved) {}

    private final Bench bench;
    private final Errands errands;
    private final Background background;
    private final TilesetLinks links;
    private final Map<Key, Watched> watched = new HashMap<>();
    private String recalledMap = "";

    /** {@code linksFile} is where it notes the files, for the next time that the editor is opened. */
    public Tilesets(Bench bench, Errands errands, Background background, Path linksFile) {
        links = new TilesetLinks(linksFile);
        this.bench = bench;
        this.errands = errands;
        this.background = background;
    }

    /** A tile that the map already has keeps all but its image. */
    public void add(TilesetFile file) {
        read(file, cut -> true);
    }

    /** Call it about once a second, while all the map's tiles are there. */
    public void lookForChanges() {
        String map = bench.map().name();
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

    /** If it is not, someone has since brought in another version, which this builder's file must not replace unasked. */
    private boolean isShown(TilesetLinks.Link link) {
        return bench.map().types().stream()
                .anyMatch(type -> Sheet.tilesetOf(type.name()).equals(link.name())
                        && type.images().stream()
                                .anyMatch(image -> image.toString().equals(link.image())));
    }

    private void read(TilesetFile file, Predicate<TilesetFile.Cut> isNew) {
        String map = bench.map().name();
        watched.put(new Key(map, file.name()), new Watched(file, savedAt(file)));
        background.run(file::cut, cut -> {
            if (isNew.test(cut)) {
                errands.storeImage(cut.png(), () -> background.later(() -> put(map, file, cut)));
            }
        });
    }

    private void put(String map, TilesetFile file, TilesetFile.Cut cut) {
        if (bench.map().name().equals(map)) {
            bench.map()
                    .putTypes(cut.types().stream().map(this::withPresentTraits).toList());
            bench.tell("Tileset " + file.name() + " is up to date with "
                    + file.path().getFileName() + ".");
            links.put(map, file, ContentHash.of(cut.png()));
        }
    }

    /** Changes the types of the foreground brush's tiles, as one step. */
    public void changeTypes(UnaryOperator<TileType> change) {
        List<TileType> types = brushTypes();
        bench.history()
                .perform(new Change.Types(types, types.stream().map(change).toList()));
    }

    /** Throws a {@link TerraceException} if the foreground brush has none. */
    public List<TileType> brushTypes() {
        List<TileType> types = bench.ink(false) instanceof Stamp stamp
                ? stamp.topTiles().stream()
                        .map(Tile::type)
                        .distinct()
                        .flatMap(name -> Stream.ofNullable(bench.map().type(name)))
                        .toList()
                : List.of();
        if (types.isEmpty()) {
            throw new TerraceException("choose a tile in the palette first");
        }
        return types;
    }

    private TileType withPresentTraits(TileType cut) {
        TileType old = bench.map().type(cut.name());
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
