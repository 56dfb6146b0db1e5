package dev.terrace.server.internal.map;

import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.EditExpander;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Edits in the order in which they were made, with a rough measure of the memory that they take. */
final class EditLog {
    private static final int EDIT_BYTES = 4096;
    private static final int CELL_BYTES = 64;

    private final List<Edit> edits = new ArrayList<>();
    private long heapBytes;

    /** The fixed part stands for an object, or for a chunk that is loaded for the edit. */
    static long heapBytesOf(Edit edit) {
        return (long) EDIT_BYTES * Math.max(1, EditExpander.chunksOf(edit).size())
                + (long) CELL_BYTES * EditExpander.cellsOf(edit).size();
    }

    void add(Edit edit) {
        edits.add(edit);
        heapBytes += heapBytesOf(edit);
    }

    List<Edit> edits() {
        return Collections.unmodifiableList(edits);
    }

    long heapBytes() {
        return heapBytes;
    }
}
