package dev.terrace.server.internal.disclosure;

import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.storage.WorldTilesets;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.Tileset;
import dev.terrace.world.tile.TileCatalog;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The tiles that an editor is offered: those of its map, and those of the world's tilesets that the map would gain if they
 * were placed. A large world's tilesets are included only as the editor asks for them.
 */
final class EditorCatalog {
    private final WorldTilesets world;
    private final Set<String> included = new HashSet<>();
    private List<Tileset> tilesets = List.of();
    private TileCatalog own = TileCatalog.EMPTY;
    private TileCatalog offered = TileCatalog.EMPTY;
    private boolean asked = true;

    EditorCatalog(WorldTilesets world) {
        this.world = world;
    }

    void include(String tileset) {
        asked |= world.all().stream().anyMatch(each -> each.name().equals(tileset)) && included.add(tileset);
    }

    @SuppressWarnings("ReferenceEquality") // What has changed is a new object, and comparing deeply is slow.
    boolean isOutdated(MapDefinition map) {
        return asked || own != map.tiles() || tilesets != world.all();
    }

    void update(MapDefinition map) {
        asked = false;
        own = map.tiles();
        tilesets = world.all();
        MapDefinition gained = map;
        for (Tileset tileset : tilesets) {
            int held = gained.tiles().types().size();
            int more = (int) tileset.tiles().types().stream()
                    .filter(type -> own.find(type.name()) == null)
                    .count();
            if (held - own.types().size() + more <= ServerLimits.MAX_UNASKED_TILE_TYPES || more == 0) {
                included.add(tileset.name());
            }
            if (included.contains(tileset.name()) && held + more <= WorldLimits.MAX_TILE_TYPES) {
                gained = tileset.addTo(gained);
            }
        }
        offered = gained.tiles();
    }

    TileCatalog offered() {
        return offered;
    }

    List<String> tilesets() {
        return tilesets.stream().map(Tileset::name).toList();
    }

    List<String> unsentTilesets() {
        return tilesets().stream().filter(name -> !included.contains(name)).toList();
    }
}
