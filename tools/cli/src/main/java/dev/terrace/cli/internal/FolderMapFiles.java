package dev.terrace.cli.internal;

import dev.terrace.editor.internal.files.MapFiles;
import dev.terrace.formats.Exporter;
import dev.terrace.formats.GameImporter;
import dev.terrace.formats.Importer;
import dev.terrace.formats.internal.tiled.document.TiledProject;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.store.internal.media.MapWithSprites;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.object.Preset;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Does for the editor what the import and export commands do, on the folder of the world that it has open. */
record FolderMapFiles(WorldFolder world) implements MapFiles {
    @Override
    public List<String> importMap(Path source, String name) {
        if (GameImporter.recognises(source)) {
            throw new TerraceException(source + ": it is a whole game; bring that in with terrace import");
        }
        try (WorldStore store = world.openToRead()) {
            if (store.mapNames().contains(name)) {
                throw new TerraceException("the world already has a map named " + name);
            }
        }
        return printedBy(
                out -> ImportCommand.importInto(Importer.of(source).withMapName(name), world, false, out, file -> {}));
    }

    @Override
    public List<String> exportMap(String name, Path destination, boolean overwrite) {
        try (WorldStore store = world.openToRead()) {
            Exporter.Report report = Exporter.toTmx(
                    new MapWithSprites(store.authoredMap(name), world.path()), null, destination, overwrite);
            return printedBy(out -> ExportCommand.print(report, name, destination, out));
        }
    }

    @Override
    public List<Preset> presetsOf(Path project) {
        return TiledProject.presetsOf(project);
    }

    private static List<String> printedBy(Consumer<PrintWriter> work) {
        StringWriter text = new StringWriter();
        work.accept(new PrintWriter(text));
        return text.toString().lines().toList();
    }
}
