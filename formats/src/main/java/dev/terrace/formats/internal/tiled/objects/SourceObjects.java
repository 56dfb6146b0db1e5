package dev.terrace.formats.internal.tiled.objects;

import static java.util.Objects.requireNonNull;

import dev.terrace.formats.internal.convention.ObjectRoles;
import dev.terrace.formats.internal.convention.Values;
import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.formats.internal.source.Words;
import dev.terrace.formats.internal.tiled.document.Documents;
import dev.terrace.formats.internal.tiled.document.Element;
import dev.terrace.formats.internal.tiled.document.Ids;
import dev.terrace.formats.internal.tiled.document.TiledFiles;
import dev.terrace.formats.internal.tiled.geometry.Site;
import dev.terrace.formats.internal.tiled.tiles.GidTable;
import dev.terrace.formats.internal.tiled.tiles.Tilesets;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Tile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers the objects of all maps of a source, and gives them their roles once all that they can refer to is known. */
public final class SourceObjects {
    /** One of Tiled's object layers, and where its objects go. */
    public record Group(Element source, Host host) {}

    private record Entry(MapObject object, Layer layer) {}

    private record Page(Site site, List<Entry> entries) {}

    private final Templates templates;
    private final Tilesets tilesets;
    private final ImportJob job;
    private final List<Page> pages = new ArrayList<>();
    private final Map<String, Site> sitesByName = new HashMap<>();
    private int lastId;

    public SourceObjects(Documents documents, Tilesets tilesets, ImportJob job) {
        this.templates = new Templates(documents, tilesets);
        this.tilesets = tilesets;
        this.job = job;
    }

    /** Adds all object layers of one map. */
    public void add(Site site, GidTable gids, List<Group> groups) {
        Ids ids = new Ids(groups.stream()
                .flatMap(group -> group.source().children("object").stream())
                .toList());
        int idsBefore = lastId;
        // The maps of a world have ids of their own, while a single map stays the same under a new file name.
        String prefix = TiledFiles.isWorld(job.source()) ? site.name() + "/" : "";
        ObjectReader reader = new ObjectReader(site, gids, templates, idsBefore, job.omitted());
        List<Entry> entries = new ArrayList<>();
        for (Group group : groups) {
            int tiles = 0;
            for (Element stated : group.source().children("object")) {
                MapObject object = stated.blame(() -> reader.read(ids.of(stated), stated, group.host()));
                entries.add(new Entry(object, group.host().layer()));
                if (stated.has("id")) {
                    job.identify(object.id(), prefix + (object.id() - idsBefore));
                }
                lastId = Math.max(lastId, object.id());
                tiles += object.tile() == null ? 0 : 1;
            }
            if (tiles > 1 && group.source().string("draworder").equals("index")) {
                job.omitted()
                        .add(
                                "the manual drawing order of objects, in layers",
                                Words.quote(group.source().string("name")));
            }
        }
        pages.add(new Page(site, entries));
        sitesByName.putIfAbsent(Words.fold(site.name()), site);
    }

    /** All objects, in the order of the files. */
    public List<MapObject> withRoles() {
        List<MapObject> objects = new ArrayList<>();
        for (Page page : pages) {
            Targets targets = new Targets(page.site(), page.entries());
            for (Entry entry : page.entries()) {
                objects.add(page.site()
                        .map()
                        .blame(() -> ObjectRoles.assign(entry.object(), entry.layer(), targets, job.warnings())));
            }
        }
        return objects;
    }

    /** What the objects of one map can refer to. */
    private final class Targets implements ObjectRoles.Surroundings {
        private final Site site;
        private final Map<Property, MapObject> objects = new HashMap<>();

        Targets(Site site, List<Entry> entries) {
            this.site = site;
            for (Entry entry : entries) {
                objects.put(new Property.Reference(entry.object().id()), entry.object());
                objects.putIfAbsent(new Property.Text(entry.object().name()), entry.object());
            }
            objects.remove(new Property.Text(""));
        }

        @Override
        public @Nullable MapObject object(Property reference) {
            return objects.get(reference);
        }

        @Override
        public Role.Portal portal(@Nullable String map, CellPos target) {
            String name = map == null || !TiledFiles.isMap(map) ? map : SourceFiles.stem(SourceFiles.lastPart(map));
            Site goal = name == null ? site : sitesByName.get(Words.fold(name));
            if (goal != null) {
                return new Role.Portal(null, goal.cellUnder(target.x(), target.y(), target.z()));
            }
            job.warnings()
                    .add(
                            "portals lead to other maps; import each with --map and its name",
                            Words.quote(requireNonNull(name)));
            return new Role.Portal(name, target);
        }

        @Override
        public @Nullable Tile tile(Property reference, @Nullable Tile own) {
            Tile named = reference instanceof Property.Text text ? tilesets.named(text.value()) : null;
            Integer id = Values.integer(reference, 0, Integer.MAX_VALUE);
            String type = named != null
                    ? named.type()
                    : own != null && id != null ? tilesets.registry().sibling(own.type(), id) : null;
            return type == null ? null : Tile.of(type, own == null ? 0 : own.flips());
        }
    }
}
