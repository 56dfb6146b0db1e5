package dev.terrace.server.internal.editor;

import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.game.MapLifecycle;
import dev.terrace.server.internal.map.MapContent;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.server.internal.replace.MapReplacer;
import dev.terrace.server.internal.storage.Saver;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.Write;
import dev.terrace.store.internal.folder.WorldSettings;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.PlainText;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.tile.TileType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Creates, renames and deletes maps: first in the store, and then among those that run. */
final class MapManager {
    private static final Logger LOG = LoggerFactory.getLogger(MapManager.class);

    private final RequestLock lock = new RequestLock("creating, renaming or deleting a map");
    private final MapLifecycle lifecycle;
    private final RunningMaps maps;
    private final Saver saver;
    private final MapReplacer replacer;
    private final WorldSettings settings;

    MapManager(RunningMaps maps, MapLifecycle lifecycle, Saver saver, MapReplacer replacer, WorldSettings settings) {
        this.lifecycle = lifecycle;
        this.saver = saver;
        this.replacer = replacer;
        this.settings = settings;
        this.maps = maps;
    }

    void create(EditorRequest request, ByteString upload) {
        request.hold(lock);
        long stored = maps.addresses().stream().filter(map -> !map.isInstance()).count();
        WorldLimits.checkRange("the number of maps", stored + 1, 1, ServerLimits.MAX_MAPS);
        request.read(store -> UploadedMap.read(upload, store), added -> {
            String name = checkFree(added.map().name());
            saver.write(new Write.NewMap(
                    withTileProperties(added.map(), request.builder().map().definition()),
                    added.chunks(),
                    added.objects()));
            if (maps.deployment().startsMapsElsewhere()) {
                request.whenDurable(() -> {
                    maps.remote().announce(MapAddress.ofStored(name));
                    request.done();
                });
            } else {
                request.whenDurable(() -> request.read(store -> MapContent.read(store, name), content -> {
                    lifecycle.replace(content);
                    request.whenDurable(request::done);
                }));
            }
        });
    }

    void rename(EditorRequest request, String from, String to) {
        request.hold(lock);
        maps.deployment().checkCanRenameMaps();
        checkNoInstances(from);
        RunningMap old = maps.get(from);
        checkFree(to);
        if (from.equals(settings.startMap())) {
            throw new TerraceException("world.toml names " + from + " as start_map; take that line out first");
        }
        replacer.start(new MapReplacer.Replacement(
                List.of(from), List.of(to), new Write.RenameMap(from, to), renamed -> {
                    lifecycle.rename(old, renamed.get(0));
                    maps.all().forEach(map -> redirectPortals(request.builder().name(), map, from, to));
                    request.whenDurable(request::done);
                }));
    }

    void delete(EditorRequest request, String name) {
        request.hold(lock);
        checkNoInstances(name);
        if (name.equals(maps.startName())) {
            throw new TerraceException("new players start on " + name + "; name another start_map in world.toml first");
        }
        lifecycle.drop(name);
        saver.write(new Write.DeleteMap(name));
        request.whenDurable(request::done);
    }

    private void redirectPortals(String builder, RunningMap map, String from, String to) {
        for (MapObject object : List.copyOf(map.objects().values())) {
            if (object.role() instanceof Role.Portal portal && from.equals(portal.map())) {
                map.edits()
                        .submit(
                                builder,
                                UUID.randomUUID(),
                                new Edit.PutObject(object.withRole(new Role.Portal(to, portal.target()))),
                                refusal -> {
                                    if (refusal != null) {
                                        LOG.error(
                                                "Portal {} still leads to the map's old name: {}",
                                                object.id(),
                                                PlainText.of(refusal));
                                    }
                                });
            }
        }
    }

    private String checkFree(String name) {
        WorldLimits.checkName("a map's name", name);
        if (!name.equals(PlainText.of(name).strip())) {
            throw new TerraceException("a map's name has no control character, and no space at either end");
        }
        replacer.checkUntouched(name);
        if (maps.findAddress(name) != null) {
            throw new TerraceException("the world already has a map named " + name);
        }
        return name;
    }

    private void checkNoInstances(String name) {
        replacer.checkUntouched(name);
        if (maps.address(name).isInstance()
                || maps.addresses().stream()
                        .anyMatch(other ->
                                other.isInstance() && other.storedName().equals(name))) {
            throw new TerraceException("map " + name + " is an instance, or the game runs instances of it");
        }
    }

    /** An editor is not sent the properties of tiles, so a map that it makes with another's tiles gets them here. */
    private static MapDefinition withTileProperties(MapDefinition added, MapDefinition model) {
        Map<String, Map<String, Property>> properties = new HashMap<>(model.tileProperties());
        properties.keySet().removeIf(name -> {
            TileType type = added.tiles().find(name);
            return type == null || !type.equals(model.tiles().find(name));
        });
        return added.withTileProperties(properties);
    }
}
