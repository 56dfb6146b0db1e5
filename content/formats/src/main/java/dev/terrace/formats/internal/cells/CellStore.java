package dev.terrace.formats.internal.cells;

import dev.terrace.formats.internal.source.FileException;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.FileErrors;
import dev.terrace.world.space.ChunkPos;
import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Holds a source's cells between reading and writing. Sources give a whole layer at a time, while a chunk needs a part
 * of every layer, so nothing can be written until all is read. The least recently used blocks go to a scratch file,
 * which keeps the heap small for a map of any size. Use it from one thread at a time.
 */
public final class CellStore implements AutoCloseable {
    private static final int BLOCK_BYTES = ChunkPos.CELLS * Integer.BYTES;

    /** This many blocks take 16 MiB, and hold one whole row of a layer that is 131,072 cells wide. */
    private static final int BLOCKS_IN_MEMORY = 4096;

    private static final class Block {
        final int[] values = new int[ChunkPos.CELLS];
        boolean unsaved;
    }

    private final int blocksInMemory;
    private final Int2ObjectLinkedOpenHashMap<Block> recent = new Int2ObjectLinkedOpenHashMap<>();
    private final ByteBuffer transfer = ByteBuffer.allocateDirect(BLOCK_BYTES).order(ByteOrder.nativeOrder());
    private @Nullable FileChannel scratch;
    private int blockCount;
    private long cellCount;

    public CellStore() {
        this(BLOCKS_IN_MEMORY);
    }

    CellStore(int blocksInMemory) {
        this.blocksInMemory = blocksInMemory;
    }

    /** Opens a new temporary file that is deleted when it is closed. */
    public static FileChannel openScratchFile() {
        try {
            return FileChannel.open(
                    Files.createTempFile("terrace-cells", null),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw scratchFault(e);
        }
    }

    public SourceGrid newGrid() {
        return new SourceGrid(this);
    }

    /** Counts cells against the limit before they are read. */
    void reserve(long cells) {
        cellCount += cells;
        WorldLimits.checkRange("the number of cells in all layers", cellCount, 0, FormatLimits.MAX_CELLS);
    }

    /** Allocates a block of zeros, and returns its number. */
    int newBlock() {
        WorldLimits.checkRange("the number of chunks in all layers", blockCount + 1L, 0, FormatLimits.MAX_LAYER_CHUNKS);
        Block block = vacantBlock();
        Arrays.fill(block.values, 0);
        block.unsaved = true;
        recent.putAndMoveToLast(blockCount, block);
        return blockCount++;
    }

    /** A block's values, which are valid until the next call to this store. */
    int[] values(int number, boolean toChange) {
        Block block = recent.getAndMoveToLast(number);
        if (block == null) {
            block = vacantBlock();
            load(number, block);
            recent.putAndMoveToLast(number, block);
        }
        block.unsaved |= toChange;
        return block.values;
    }

    @Override
    public void close() {
        try {
            if (scratch != null) {
                scratch.close();
            }
        } catch (IOException e) {
            throw scratchFault(e);
        }
    }

    private Block vacantBlock() {
        if (recent.size() < blocksInMemory) {
            return new Block();
        }
        int number = recent.firstIntKey();
        Block block = recent.removeFirst();
        if (block.unsaved) {
            save(number, block);
            block.unsaved = false;
        }
        return block;
    }

    private void save(int number, Block block) {
        transfer.clear().asIntBuffer().put(block.values);
        try {
            while (transfer.hasRemaining()) {
                scratch().write(transfer, (long) number * BLOCK_BYTES + transfer.position());
            }
        } catch (IOException e) {
            throw scratchFault(e);
        }
    }

    private void load(int number, Block block) {
        transfer.clear();
        try {
            while (transfer.hasRemaining()) {
                if (scratch().read(transfer, (long) number * BLOCK_BYTES + transfer.position()) < 0) {
                    throw new IOException("it was cut short");
                }
            }
        } catch (IOException e) {
            throw scratchFault(e);
        }
        transfer.flip().asIntBuffer().get(block.values);
    }

    private FileChannel scratch() {
        if (scratch == null) {
            scratch = openScratchFile();
        }
        return scratch;
    }

    private static FileException scratchFault(IOException failure) {
        return new FileException(
                Path.of(System.getProperty("java.io.tmpdir")),
                "the map needs a scratch file here: " + FileErrors.causeOf(failure));
    }
}
