package dev.terrace.store.internal.sql;

import dev.terrace.store.internal.ImportRequest;
import dev.terrace.world.ContentHash;
import dev.terrace.world.edit.TilesetSource;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.Tileset;
import java.io.File;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The images and tilesets that an import stores before its maps are swapped in. */
final class StagedAssets {
    private final Database database;
    private final ImageStore images;
    private final Path world;
    private final TilesetRows tilesets;
    private final Set<ContentHash> oldImages;
    private final Set<ContentHash> storedImages = new HashSet<>();
    private final Set<ContentHash> oldVersions;

    /** The world's tilesets as they will be after the import. */
    private final Map<String, TilesetRows.Entry> entries;

    private final Map<String, List<String>> sourcesByClaimedName = new HashMap<>();
    private final Map<String, TilesetRows.Entry> imported = new TreeMap<>();

    StagedAssets(TilesetRows tilesets, ImageStore images, Path world) {
        this.database = tilesets.database();
        this.tilesets = tilesets;
        this.images = images;
        this.world = world;
        oldImages = Set.copyOf(images.hashes());
        oldVersions = Set.copyOf(
                database.query("SELECT hash FROM tileset_versions", row -> ContentHash.fromBytes(row.getBytes(1))));
        entries = tilesets.entries();
    }

    ContentHash putImage(byte[] png) {
        ContentHash hash = ImageStore.hashOf(png);
        return storedImages.add(hash) ? images.put(png) : hash;
    }

    /**
     * A tileset keeps the name that the world knows its file by. A new one gets the first of "name", "name~2" and so on
     * that no other tileset needs.
     */
    String nameTileset(String map, TilesetSource tileset) {
        List<String> source = ImportRequest.ofFile(Path.of(tileset.file()), world, false)
                .forPart(tileset.tile().widthPx() + "x" + tileset.tile().heightPx())
                .source();
        Pattern numbered = Pattern.compile(Pattern.quote(tileset.name()) + "(~\\d+)?");
        String name = Stream.concat(sourcesByClaimedName.keySet().stream(), entries.keySet().stream())
                .filter(known -> !Collections.disjoint(sourceOf(known), source)
                        && numbered.matcher(known).matches())
                .findFirst()
                .orElseGet(() -> IntStream.iterate(1, count -> count + 1)
                        .mapToObj(count -> count == 1 ? tileset.name() : tileset.name() + "~" + count)
                        .filter(candidate -> givesWay(candidate, map, tileset))
                        .findFirst()
                        .orElseThrow());
        sourcesByClaimedName.put(name, source);
        return name;
    }

    void putTileset(Tileset tileset) {
        TilesetRows.Entry entry =
                new TilesetRows.Entry(tileset.name(), sourceOf(tileset.name()), tilesets.putVersion(tileset));
        entries.put(entry.name(), entry);
        imported.put(entry.name(), entry);
    }

    List<TilesetRows.Entry> importedTilesets() {
        return List.copyOf(imported.values());
    }

    /** A definition as it is to be stored. */
    String write(MapDefinition map) {
        return new MapDefinitions(tilesets).write(map, entries);
    }

    /** Removes what the world did not have before. */
    void discard() {
        imported.values().stream()
                .map(TilesetRows.Entry::hash)
                .filter(hash -> !oldVersions.contains(hash))
                .forEach(hash -> database.execute(
                        "DELETE FROM tileset_versions WHERE hash = ? AND hash NOT IN (SELECT hash FROM tilesets)",
                        new Object[] {hash.toBytes()}));
        storedImages.stream().filter(hash -> !oldImages.contains(hash)).forEach(images::remove);
    }

    private List<String> sourceOf(String name) {
        TilesetRows.Entry entry = entries.get(name);
        return sourcesByClaimedName.getOrDefault(name, entry == null ? List.of() : entry.source());
    }

    /**
     * Whether a name is free for a tileset from a file that the world does not know. It also is if that tileset succeeds
     * the one that has the name, as when its file has moved.
     */
    private boolean givesWay(String name, String map, TilesetSource successor) {
        TilesetRows.Entry entry = entries.get(name);
        if (entry == null || sourcesByClaimedName.containsKey(name)) {
            return !sourcesByClaimedName.containsKey(name);
        }
        MapRow old = MapRow.find(database, map);
        boolean wasOwn = old != null && uses(old, name);
        if (entry.source().isEmpty()) {
            return wasOwn || isCutAlike(entry, successor);
        }
        return wasOwn
                && (isGone(entry)
                        || MapRow.all(database).stream().noneMatch(other -> !other.equals(old) && uses(other, name)));
    }

    private boolean uses(MapRow row, String tileset) {
        MapDefinition map = new MapDefinitions(tilesets).readUnlessDamaged(row.id());
        return map != null && Tileset.namesIn(map.tiles()).contains(tileset);
    }

    private boolean isCutAlike(TilesetRows.Entry entry, TilesetSource other) {
        Tileset tileset = tilesets.unlessDamaged(entry);
        return tileset != null
                && tileset.tiles().types().stream()
                        .flatMap(type -> Stream.ofNullable(type.picture()))
                        .map(picture -> picture.frames().get(0))
                        .anyMatch(frame -> frame.image().equals(other.image())
                                && frame.widthPx() == other.tile().widthPx()
                                && frame.heightPx() == other.tile().heightPx());
    }

    private static boolean isGone(TilesetRows.Entry entry) {
        String source = entry.source().get(0);
        return !new File(source.substring(0, source.lastIndexOf('#'))).exists();
    }
}
