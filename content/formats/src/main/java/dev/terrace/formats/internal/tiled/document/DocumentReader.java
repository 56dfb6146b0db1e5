package dev.terrace.formats.internal.tiled.document;

import dev.terrace.formats.internal.cells.CellStore;
import dev.terrace.formats.internal.source.FileException;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.ImportMemory;
import dev.terrace.formats.internal.source.MeteredStream;
import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.world.TerraceException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/** Opens Tiled's files, in XML or in JSON as their extension says. */
public final class DocumentReader {
    private static final Set<String> JSON_EXTENSIONS = Set.of("json", "tmj", "tsj", "tj", "world");

    private final CellStore cells;
    private final ImportMemory memory;
    private final Consumer<Path> reads;

    /** {@code reads} is told of each file before it is read. */
    public DocumentReader(CellStore cells, ImportMemory memory, Consumer<Path> reads) {
        this.memory = memory;
        this.reads = reads;
        this.cells = cells;
    }

    /** Reads a file, which must hold a {@code rootTag}: "map", "tileset", "template" or "world". */
    public TiledElement read(Path file, String rootTag) {
        return read(file, rootTag, share -> {});
    }

    public TiledElement read(Path file, String rootTag, DoubleConsumer progress) {
        reads.accept(file);
        try (InputStream raw = Files.newInputStream(file)) {
            InputStream in = new MeteredStream(raw, SourceFiles.checkSize(file, FormatLimits.MAX_FILE_BYTES), progress);
            if (!JSON_EXTENSIONS.contains(SourceFiles.extension(file))) {
                return new XmlTree(new XmlCursor(file, in), cells, memory).read(rootTag);
            }
            try (JsonTree tree = new JsonTree(file, memory)) {
                return new JsonDocument(tree, cells).read(in, rootTag);
            }
        } catch (IOException e) {
            throw FileException.of(file, e);
        }
    }

    static void checkLimits(int depth, int elementCount) {
        if (depth > FormatLimits.MAX_NESTING) {
            throw new TerraceException("elements are nested deeper than the limit of " + FormatLimits.MAX_NESTING);
        }
        if (elementCount > FormatLimits.MAX_ELEMENTS) {
            throw new TerraceException("there are more elements than the limit of " + FormatLimits.MAX_ELEMENTS);
        }
    }
}
