package dev.terrace.formats.internal.source;

import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.FileErrors;
import java.io.IOException;
import java.nio.file.Path;

/** A refusal that already names its file. Its message is one line, whatever the names in it hold. */
public final class FileFault extends TerraceException {
    private static final long serialVersionUID = 1;

    public FileFault(Path file, String cause) {
        super(Words.oneLine(file + ": " + cause));
    }

    public FileFault(Path file, int line, String cause) {
        super(Words.oneLine(file + ":" + line + ": " + cause));
    }

    public static FileFault of(Path file, IOException failure) {
        FileFault fault = new FileFault(file, FileErrors.causeOf(failure));
        fault.initCause(failure);
        return fault;
    }
}
