package dev.terrace.formats.internal.tiled.objects;

import dev.terrace.formats.internal.tiled.document.Documents;
import dev.terrace.formats.internal.tiled.document.Element;
import dev.terrace.formats.internal.tiled.tiles.GidTable;
import dev.terrace.formats.internal.tiled.tiles.Tilesets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** The object templates of a source, each read once. */
final class Templates {
    record Template(Element object, GidTable gids) {}

    private record Reference(Path holder, String path) {}

    private final Documents documents;
    private final Tilesets tilesets;
    private final Map<Reference, Template> known = new HashMap<>();

    Templates(Documents documents, Tilesets tilesets) {
        this.documents = documents;
        this.tilesets = tilesets;
    }

    Template of(Element instance) {
        return known.computeIfAbsent(new Reference(instance.file(), instance.string("template")), unused -> {
            Element template = documents.read(instance.referredFile("template", "template"), "template");
            Element object = template.child("object");
            if (object == null) {
                throw template.fault("the template has no <object>");
            }
            return new Template(object, tilesets.tableOf(template));
        });
    }
}
