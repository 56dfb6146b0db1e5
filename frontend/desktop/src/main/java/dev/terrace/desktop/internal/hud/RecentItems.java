package dev.terrace.desktop.internal.hud;

import static java.util.Objects.requireNonNull;

import dev.terrace.desktop.internal.DesktopLimits;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A cache that lets go of what has not been used for longest. A hit allocates nothing. */
final class RecentItems<V> {
    private final Map<String, V> items = new LinkedHashMap<>(16, 0.75f, true);
    private final Consumer<V> whenDropped;

    RecentItems(Consumer<V> whenDropped) {
        this.whenDropped = whenDropped;
    }

    @Nullable
    V get(String key) {
        return items.get(key);
    }

    void put(String key, V item) {
        V replaced = items.put(key, item);
        if (replaced != null) {
            whenDropped.accept(replaced);
        } else if (items.size() > DesktopLimits.MAX_CACHED_HUD_ITEMS) {
            whenDropped.accept(
                    requireNonNull(items.remove(items.keySet().iterator().next())));
        }
    }

    void clear() {
        items.values().forEach(whenDropped);
        items.clear();
    }
}
