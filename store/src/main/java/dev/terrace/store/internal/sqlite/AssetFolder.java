package dev.terrace.store.internal.sqlite;

import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.FileErrors;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** Images as files that are named by their hash, so no name from outside ever becomes a path. */
record AssetFolder(Path folder) {
    static AssetFolder of(Path world) {
        return new AssetFolder(world.resolve("assets"));
    }

    ContentHash put(byte[] png) {
        WorldLimits.checkRange("an image's size in bytes", png.length, 1, WorldLimits.MAX_ASSET_BYTES);
        ContentHash hash = ContentHash.of(png);
        Path draft = folder.resolve(hash + ".part");
        try {
            Files.createDirectories(folder);
            Files.write(
                    draft,
                    png,
                    StandardOpenOption.CREATE,
                    StandardOpenOption.TRUNCATE_EXISTING,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.SYNC);
            Files.move(draft, fileOf(hash), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw FileErrors.of(draft, e);
        }
        return hash;
    }

    byte[] get(ContentHash hash) {
        Path file = fileOf(hash);
        try (InputStream in = Files.newInputStream(file)) {
            byte[] png = in.readNBytes(WorldLimits.MAX_ASSET_BYTES);
            if (!ContentHash.of(png).equals(hash)) {
                throw new TerraceException(file + ": its content does not match its name; import its map again");
            }
            return png;
        } catch (IOException e) {
            throw FileErrors.of(file, e);
        }
    }

    boolean has(ContentHash hash) {
        return Files.exists(fileOf(hash));
    }

    void remove(ContentHash hash) {
        try {
            Files.deleteIfExists(fileOf(hash));
        } catch (IOException e) {
            throw FileErrors.of(fileOf(hash), e);
        }
    }

    private Path fileOf(ContentHash hash) {
        return folder.resolve(hash + ".png");
    }
}
