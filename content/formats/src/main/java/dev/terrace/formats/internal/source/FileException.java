package dev.terrace.formats.internal.source;

import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.FileErrors;
import java.io.IOException;
import java.nio.file.Path;

/** An error that names the file which caused it. Its message is one line, even if the names in it hold line breaks. */
public final class FileException extends TerraceException {
    private static final long serialVersionUID = 1;

    public FileException(Path file, String cause) {
        super(SourceNames.oneLine(file + ": " + cause));
    }

    public FileException(Path file, int line, String cause) {
        super(SourceNames.oneLine(file + ":" + line + ": " + cause));
    }

    public static FileException of(Path file, IOException failure) {
        FileException fault = new FileException(file, FileErrors.causeOf(failure));
        fault.initCause(failure);
        return fault;
    }
}
