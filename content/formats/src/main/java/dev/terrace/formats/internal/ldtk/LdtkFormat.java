package dev.terrace.formats.internal.ldtk;

import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.job.ImportedMap;
import dev.terrace.formats.internal.job.SourceFormat;
import dev.terrace.formats.internal.source.FileException;
import dev.terrace.formats.internal.source.SourceFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** LDtk projects. docs/ldtk.md says what becomes of each part. */
public final class LdtkFormat implements SourceFormat {
    @Override
    public String description() {
        return "LDtk projects (.ldtk)";
    }

    @Override
    public boolean recognises(Path source) {
        return Files.isRegularFile(source) && List.of("ldtk", "ldtkl").contains(SourceFiles.extension(source));
    }

    @Override
    public ImportedMap read(ImportJob job) {
        if (SourceFiles.extension(job.source()).equals("ldtkl")) {
            throw new FileException(
                    job.source(), "it is one level of an LDtk project; import the project's .ldtk file");
        }
        if (job.tileset() != null) {
            throw new FileException(job.source(), "an LDtk project names its own tilesets, so it takes no other");
        }
        return new LdtkImport(job, new LdtkProject(job.source(), job.memory(), job::willRead), Map.of()).read();
    }
}
