package dev.terrace.formats.internal.job;

import java.nio.file.Path;

/** A kind of source that can be imported. */
public interface SourceFormat {
    /** Names what this format reads, in words that can follow "Terrace imports" in a message. */
    String description();

    /** Whether an existing file or folder is of this kind. Its content may still be invalid. */
    boolean recognises(Path source);

    /** Reads the job's source, stores its images and chunks through the job, and returns the rest. */
    ImportedMap read(ImportJob job);
}
