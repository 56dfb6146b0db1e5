package dev.terrace.play.internal.view;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.terrain.ChunkSlot;
import dev.terrace.client.internal.terrain.KnownChunk;
import dev.terrace.client.internal.terrain.KnownMap;
import dev.terrace.world.map.Layout;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileType;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Decides the parts of a level's {@link LevelLook} that its map leaves open, by the tiles around the place where the
 * player arrives. It decides once for each map, so that nothing changes as the player walks.
 */
final class LevelLookDefaults {
    /** The built-in people are one cell high, and the doors of most top-down tilesets two. */
    private static final double BUILT_IN_ACTOR_SCALE = 1.5;

    private final KnownMap map;
    private boolean decided;
    private long triedVersion = -1;
    private boolean topDown;
    private boolean hasBlocks;

    LevelLookDefaults(KnownMap map) {
        this.map = map;
    }

    void forgetMap() {
        decided = false;
    }

    /** Decides, once the player's own chunk and anything with a picture have arrived. */
    void update(RemoteActor self) {
        if (decided
                || triedVersion == map.chunks().version()
                || map.chunks().content(ChunkPos.keyContaining(self.x(), self.y(), self.z())) == null) {
            return;
        }
        triedVersion = map.chunks().version();
        List<TileType> types = terrainTypeNames().stream()
                .map(map.definitions()::find)
                .filter(type -> type != null && type.picture() != null)
                .toList();
        decided = !types.isEmpty();
        // Art that was made for the isometric view says how its floors and walls stand. An imported tileset says
        // nothing,
        // or is only pictures that lie over the map's rules.
        List<TileType.Form> forms = types.stream()
                .filter(type -> type.traits().floor() || type.traits().solid())
                .map(TileType::form)
                .toList();
        topDown = decided && 2 * Collections.frequency(forms, TileType.Form.AUTO) >= forms.size();
        hasBlocks = forms.contains(TileType.Form.BLOCK);
    }

    boolean suitsIsometricView(Level level) {
        return switch (level.look().isometricView()) {
            case ON -> true;
            case OFF -> false;
            case AUTO -> !isTopDown(level) || hasBlocks;
        };
    }

    /** A game's own sprites were drawn for its map, so only the built-in ones are enlarged without being asked. */
    double actorScale(Level level, boolean builtInSprite) {
        if (level.look().actorScale() != 0) {
            return level.look().actorScale();
        }
        return builtInSprite && isTopDown(level) ? BUILT_IN_ACTOR_SCALE : 1;
    }

    private boolean isTopDown(Level level) {
        return topDown && level.grid().layout() instanceof Layout.Orthogonal;
    }

    private Set<String> terrainTypeNames() {
        Set<String> names = new HashSet<>();
        for (ChunkSlot slot : map.chunks().slots()) {
            KnownChunk known = slot.content();
            if (known != null) {
                names.addAll(known.chunk().typeNames());
            }
        }
        for (Level level : map.definitions().levels()) {
            if (level.fill() != null) {
                names.add(level.fill().type());
            }
            level.layers().forEach(layer -> layer.images().forEach(image -> names.add(image.type())));
        }
        return names;
    }
}
