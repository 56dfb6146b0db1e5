package dev.terrace.store.internal.sqlite;

import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.FileErrors;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Keeps a second writer out of a world. The system frees it when its process ends, however that happens. */
final class WriterLock implements AutoCloseable {
    private final Path file;
    private final FileChannel channel;

    WriterLock(Path folder) {
        file = folder.resolve("world.lock");
        try {
            channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (!tryLock(channel)) {
                channel.close();
                throw new TerraceException(folder + ": another Terrace has this world open; stop it first");
            }
        } catch (IOException e) {
            throw FileErrors.of(file, e);
        }
    }

    private static boolean tryLock(FileChannel channel) throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw FileErrors.of(file, e);
        }
    }
}
