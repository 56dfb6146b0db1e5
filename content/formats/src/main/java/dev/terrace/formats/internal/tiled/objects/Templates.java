package dev.terrace.formats.internal.tiled.objects;

import dev.terrace.formats.internal.source.FileFinder;
import dev.terrace.formats.internal.tiled.document.DocumentReader;
import dev.terrace.formats.internal.tiled.document.TiledElement;
import dev.terrace.formats.internal.tiled.tiles.GidTable;
import dev.terrace.formats.internal.tiled.tiles.TilesetLoader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** The object templates of a source, each read once. */
final class Templates {
    record Template(TiledElement object, GidTable gids) {}

    private record Reference(Path holder, String path) {}

    private final DocumentReader documents;
    private final TilesetLoader tilesets;
    private final FileFinder files;
    private final Map<Reference, Template> known = new HashMap<>();

    Templates(DocumentReader documents, TilesetLoader tilesets, FileFinder files) {
        this.files = files;
        this.documents = documents;
        this.tilesets = tilesets;
    }

    Template of(TiledElement instance) {
        return known.computeIfAbsent(new Reference(instance.file(), instance.string("template")), unused -> {
            TiledElement template = documents.read(instance.referredFile("template", "template", files), "template");
            TiledElement object = template.child("object");
            if (object == null) {
                throw template.fault("the template has no <object>");
            }
            return new Template(object, tilesets.tableOf(template));
        });
    }
}
