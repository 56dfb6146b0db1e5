package dev.terrace.server.internal.game;

import dev.terrace.protocol.internal.codec.GameCodec;
import dev.terrace.server.game.Actor;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.Projectile;
import dev.terrace.world.TerraceException;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.game.Ray;
import dev.terrace.world.game.Shot;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.Property;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A projectile as the game sees it. */
final class ProjectileHandle implements Projectile {
    private final GameMap map;
    private final Shot shot;
    private final @Nullable Actor owner;
    private Map<String, Property> data = Map.of();
    private Consumer<Map<String, Property>> watcher = changed -> {};

    ProjectileHandle(GameMap map, Shot shot, @Nullable Actor owner) {
        checkLevels(map.definition(), shot.ray());
        this.map = map;
        this.shot = shot;
        this.owner = owner;
    }

    /** Throws a {@link TerraceException} if a ray starts or ends on a level that the map does not have. */
    static void checkLevels(MapDefinition map, Ray ray) {
        for (int z : List.of(ray.z(), ray.toZ())) {
            if (map.level(z) == null) {
                throw new TerraceException("map " + map.name() + " has no level " + z);
            }
        }
    }

    void setData(Map<String, Property> data) {
        this.data = data;
        watcher.accept(data);
    }

    void watchData(Consumer<Map<String, Property>> watcher) {
        this.watcher = watcher;
    }

    @Override
    public GameMap map() {
        return map;
    }

    @Override
    public Shot shot() {
        return shot;
    }

    @Override
    public @Nullable Actor owner() {
        return owner;
    }

    @Override
    public <T> T get(DataKey<T> key) {
        return key.read(data);
    }

    @Override
    public <T> void set(DataKey<T> key, T value) {
        setData(GameCodec.checkSize(key.write(data, value)));
    }

    @Override
    public void clear(DataKey<?> key) {
        setData(key.clear(data));
    }

    @Override
    public String toString() {
        return "on " + map.name();
    }
}
