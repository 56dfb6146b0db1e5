package dev.terrace.formats.internal.source;

import java.nio.file.Path;

/**
 * Counts the heap that an import takes, so that a source which is too large is refused before the heap runs out. That
 * could end any thread, also those of a server or an editor in the same process. Use it from one thread.
 */
public final class ImportMemory {
    private final long maxBytes = FormatLimits.MAX_MEMORY.bytes();
    private long heldBytes;

    /** Counts what is held from now on, and refuses the file if that is too much. */
    public void hold(Path file, long bytes) {
        count(bytes);
        checkRoom(file, 0);
    }

    /** Refuses the file unless there is room for something that is held only briefly. */
    public void checkRoom(Path file, long bytes) {
        if (heldBytes + bytes > maxBytes) {
            throw new FileException(file, FormatLimits.MAX_MEMORY.refusalOf("the import"));
        }
    }

    /**
     * Counts without refusing. A reader that then finds no {@link #hasRoom room} can skim the rest of its file, so that
     * it names a limit that no heap would lift, if the file is past one.
     */
    public void count(long bytes) {
        heldBytes += bytes;
    }

    public boolean hasRoom() {
        return heldBytes <= maxBytes;
    }

    public void release(long bytes) {
        heldBytes -= bytes;
    }
}
