package dev.terrace.formats.internal.tiled.document;

import dev.terrace.formats.internal.cells.CellStore;
import dev.terrace.formats.internal.source.FileFault;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.MeteredStream;
import dev.terrace.formats.internal.source.SourceFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.DoubleConsumer;

/** Opens Tiled's files. This is the one place that knows their syntax. */
public final class Documents {
    private static final Set<String> JSON_EXTENSIONS = Set.of("json", "tmj", "tsj", "tj");

    private final CellStore cells;

    public Documents(CellStore cells) {
        this.cells = cells;
    }

    public static boolean canRead(Path file) {
        return !JSON_EXTENSIONS.contains(SourceFiles.extension(file));
    }

    public static FileFault unreadable(Path file) {
        return new FileFault(file, "Tiled's JSON files cannot be imported; in Tiled, save it as XML (.tmx, .tsx, .tx)");
    }

    /** Reads a file, which must hold a {@code rootTag}: "map", "tileset" or "template". */
    public Element read(Path file, String rootTag) {
        return read(file, rootTag, share -> {});
    }

    public Element read(Path file, String rootTag, DoubleConsumer progress) {
        if (!canRead(file)) {
            throw unreadable(file);
        }
        try (InputStream in = Files.newInputStream(file)) {
            long sizeBytes = SourceFiles.checkSize(file, FormatLimits.MAX_FILE_BYTES);
            return new XmlTree(new XmlCursor(file, new MeteredStream(in, sizeBytes, progress)), cells).read(rootTag);
        } catch (IOException e) {
            throw FileFault.of(file, e);
        }
    }
}
