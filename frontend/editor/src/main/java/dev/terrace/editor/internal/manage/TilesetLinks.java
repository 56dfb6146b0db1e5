package dev.terrace.editor.internal.manage;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.FileErrors;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.tile.Traits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Remembers which files a builder has made one world's tilesets from. The list is kept on the builder's own machine.
 */
final class TilesetLinks {
    /**
     * The source of one tileset.
     *
     * @param image the hash of the file when it was last uploaded
     */
    record Link(
            String name,
            String path,
            PixelSize tile,
            int marginPx,
            int spacingPx,
            boolean fillsCell,
            Traits traits,
            String image) {
        TilesetFile file() {
            return new TilesetFile(Path.of(path), name, new Slicing(tile, marginPx, spacingPx), fillsCell, traits);
        }
    }

    record Saved(List<Link> tilesets) {}

    /** A list from the time when each map had its own tilesets also names the map. */
    private final TomlMapper toml = TomlMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private final Path file;

    TilesetLinks(Path file) {
        this.file = file;
    }

    List<Link> read() {
        try {
            return Files.exists(file)
                    ? Objects.requireNonNullElse(
                            toml.readValue(file.toFile(), Saved.class).tilesets(), List.of())
                    : List.of();
        } catch (IOException e) {
            throw new TerraceException(file + ": it cannot be read; delete it, and add your tilesets again", e);
        }
    }

    /** Records a tileset's source file, replacing any earlier record for that tileset. */
    void put(TilesetFile source, ContentHash image) {
        List<Link> links = new ArrayList<>(read());
        links.removeIf(link -> link.name().equals(source.name()));
        links.add(new Link(
                source.name(),
                source.path().toAbsolutePath().toString(),
                source.slicing().tile(),
                source.slicing().marginPx(),
                source.slicing().spacingPx(),
                source.fillsCell(),
                source.traits(),
                image.toString()));
        try {
            Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
            toml.writeValue(file.toFile(), new Saved(links));
        } catch (IOException e) {
            throw FileErrors.of(file, e);
        }
    }
}
