package dev.terrace.formats.internal.tiled;

import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.job.ImportedMap;
import dev.terrace.formats.internal.job.SourceFormat;
import dev.terrace.formats.internal.source.FileException;
import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.formats.internal.tiled.document.DocumentReader;
import dev.terrace.formats.internal.tiled.document.TiledFiles;
import dev.terrace.formats.internal.tiled.geometry.PositionedMap;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Maps and worlds from the Tiled editor. docs/tiled.md gives the conventions. */
public final class TiledFormat implements SourceFormat {
    @Override
    public String description() {
        return "Tiled maps and worlds (.tmx, .tmj, .json, .world)";
    }

    @Override
    public boolean recognises(Path source) {
        return Files.isRegularFile(source)
                && (TiledFiles.isMap(SourceFiles.name(source)) || TiledFiles.isWorld(source));
    }

    @Override
    public ImportedMap read(ImportJob job) {
        if (job.tileset() != null) {
            throw new FileException(job.source(), "a Tiled map names its own tilesets, so it takes no other");
        }
        DocumentReader documents = new DocumentReader(job.cells(), job.memory(), job::willRead);
        List<PositionedMap> positionedMaps = TiledFiles.isWorld(job.source())
                ? WorldFile.read(documents, job)
                : List.of(PositionedMap.of(documents.read(job.source(), "map", job::haveRead)));
        return positionedMaps.get(0).map().withLocation(() -> new TiledImport(positionedMaps, documents, job).run());
    }
}
