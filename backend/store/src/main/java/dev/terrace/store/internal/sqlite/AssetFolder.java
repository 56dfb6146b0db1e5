package dev.terrace.store.internal.sqlite;

import dev.terrace.store.internal.sql.ImageStore;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.DiskSync;
import dev.terrace.world.internal.FileErrors;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Images as files that are named by their hash, so no name from outside ever becomes a path. */
record AssetFolder(Path folder) implements ImageStore {
    private static final Pattern FILE_NAME = Pattern.compile("([0-9a-f]{32})\\.png");

    static AssetFolder of(Path world) {
        return new AssetFolder(world.resolve("assets"));
    }

    @Override
    public ContentHash put(byte[] png) {
        ContentHash hash = ImageStore.hashOf(png);
        Path draft = folder.resolve(hash + ".part");
        try {
            DiskSync.createFolders(folder);
            Files.write(draft, png);
            DiskSync.file(draft);
            Files.move(draft, fileOf(hash), StandardCopyOption.ATOMIC_MOVE);
            // The commit that names the image comes next, and must not outlast the image's name in a power cut.
            DiskSync.folder(folder);
        } catch (IOException e) {
            TerraceException failure = FileErrors.of(fileOf(hash), e);
            try {
                Files.deleteIfExists(draft);
            } catch (IOException alsoFailed) {
                failure.addSuppressed(alsoFailed);
            }
            throw failure;
        }
        return hash;
    }

    @Override
    public byte[] get(ContentHash hash) {
        Path file = fileOf(hash);
        try (InputStream in = Files.newInputStream(file)) {
            return ImageStore.checked(in.readNBytes(WorldLimits.MAX_ASSET_BYTES), hash, file);
        } catch (IOException e) {
            throw FileErrors.of(file, e);
        }
    }

    @Override
    public List<ContentHash> hashes() {
        if (!Files.exists(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> FILE_NAME.matcher(file.getFileName().toString()))
                    .filter(Matcher::matches)
                    .map(name -> ContentHash.parse(name.group(1)))
                    .toList();
        } catch (IOException e) {
            throw FileErrors.of(folder, e);
        }
    }

    @Override
    public void remove(ContentHash hash) {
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
