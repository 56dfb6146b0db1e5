package dev.terrace.server.game;

import dev.terrace.world.game.DataKey;
import dev.terrace.world.game.Shot;
import org.jspecify.annotations.Nullable;

/**
 * A projectile, from its launch until its {@link GameEvent.Hit}. Neither it nor its data is saved or sent to clients.
 * Terrace implements this, and may add to it.
 */
public interface Projectile {
    GameMap map();

    Shot shot();

    /** Who launched it, or null. That actor may be {@linkplain Actor#isGone gone} by now. */
    @Nullable
    Actor owner();

    <T> T get(DataKey<T> key);

    <T> void set(DataKey<T> key, T value);

    void clear(DataKey<?> key);
}
