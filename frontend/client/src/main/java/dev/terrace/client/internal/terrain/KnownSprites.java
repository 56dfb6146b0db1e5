package dev.terrace.client.internal.terrain;

import dev.terrace.client.internal.net.MemoryBudget;
import dev.terrace.client.internal.net.MemoryCharges;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.media.GameSprite;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The game's sprites that the server has sent on this map. Their images come through {@link KnownMap#images}, as those
 * of tiles do. Frame thread only.
 */
public final class KnownSprites {
    private final Map<String, GameSprite> byName = new HashMap<>();
    private final Set<String> coming = new HashSet<>();
    private final MemoryCharges<String> charges;
    private long version;

    KnownSprites(MemoryBudget budget) {
        charges = new MemoryCharges<>(budget, "sprites");
    }

    /** The sprite as it is now, or null. It is a new object each time that its file is saved. */
    public @Nullable GameSprite find(String name) {
        return byName.get(name);
    }

    public Set<String> names() {
        return Collections.unmodifiableSet(byName.keySet());
    }

    /** Whether the server has a sprite of this name on its way, so that nothing should be drawn in its place. */
    public boolean isComing(String name) {
        return coming.contains(name);
    }

    /** A counter that grows whenever a sprite is added, replaced or removed. */
    public long version() {
        return version;
    }

    public void expect(String name) {
        if (!byName.containsKey(WorldLimits.checkName("a sprite's name", name)) && coming.add(name)) {
            charges.set(name, MemoryBudget.OVERHEAD_BYTES + 2L * name.length());
        }
    }

    void put(GameSprite sprite, long heapBytes) {
        charges.set(sprite.name(), heapBytes);
        coming.remove(sprite.name());
        byName.put(sprite.name(), sprite);
        version++;
    }

    void remove(String name) {
        charges.remove(name);
        coming.remove(name);
        byName.remove(name);
        version++;
    }

    void clear() {
        charges.clear();
        coming.clear();
        byName.clear();
        version++;
    }
}
