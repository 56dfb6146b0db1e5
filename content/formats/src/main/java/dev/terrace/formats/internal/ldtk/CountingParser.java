package dev.terrace.formats.internal.ldtk;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.databind.JsonNode;
import dev.terrace.formats.internal.source.ImportMemory;
import dev.terrace.world.internal.HeapEstimates;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Counts the heap that a tree of its tokens takes, and refuses the file when that is too much. */
final class CountingParser extends JsonParserDelegate {
    private static final int OBJECT_BYTES = 160;
    private static final int ARRAY_BYTES = 104;
    private static final int MEMBER_BYTES = 40;
    private static final int TEXT_BYTES = 64;
    private static final int NUMBER_BYTES = 24;
    private static final int REFERENCE_BYTES = 10;

    /** Jackson shares the nodes of the numbers up to this, which are most of a grid. */
    private static final int MAX_SHARED_NUMBER = 10;

    private final Path file;
    private final ImportMemory memory;
    private long heldBytes;

    CountingParser(JsonParser parser, Path file, ImportMemory memory) {
        super(parser);
        this.file = file;
        this.memory = memory;
    }

    /** An estimate of the heap that a tree takes. */
    static long heapBytesOf(JsonNode tree) {
        long own = tree.isObject()
                ? OBJECT_BYTES + (long) MEMBER_BYTES * tree.size()
                : tree.isArray()
                        ? ARRAY_BYTES
                        : tree.isTextual() ? TEXT_BYTES + HeapEstimates.of(tree.textValue()) : NUMBER_BYTES;
        return own + tree.valueStream().mapToLong(CountingParser::heapBytesOf).sum();
    }

    @Override
    public @Nullable JsonToken nextToken() throws IOException {
        JsonToken token = super.nextToken();
        long bytes = token == null ? 0 : bytesOf(token);
        heldBytes += bytes;
        memory.hold(file, bytes);
        return token;
    }

    /** Call it when the tree that was read is no longer held. */
    void release() {
        memory.release(heldBytes);
        heldBytes = 0;
    }

    private long bytesOf(JsonToken token) throws IOException {
        return switch (token) {
            case START_OBJECT -> OBJECT_BYTES;
            case START_ARRAY -> ARRAY_BYTES;
            case END_OBJECT, END_ARRAY -> 0;
            case FIELD_NAME -> MEMBER_BYTES;
            case VALUE_STRING -> TEXT_BYTES + (long) Character.BYTES * getTextLength();
            case VALUE_NUMBER_INT ->
                getNumberType() == NumberType.INT && getIntValue() >= 0 && getIntValue() <= MAX_SHARED_NUMBER
                        ? REFERENCE_BYTES
                        : NUMBER_BYTES;
            default -> NUMBER_BYTES;
        };
    }
}
