package dev.terrace.server.internal.game;

import dev.terrace.protocol.internal.codec.GameCodec;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.Npc;
import dev.terrace.server.internal.map.SavedMapState;
import dev.terrace.server.internal.storage.SavedValues;
import dev.terrace.store.internal.MapEntry;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import java.util.Collection;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A map's data and timers as the game uses them, whichever server runs the map. */
interface StatefulMap extends GameMap {
    SavedMapState state();

    long clockTicks();

    /** A number that no other instance of this name has had on this server, or 0 for a stored map. */
    long openingNumber();

    /**
     * Its objects by id, which for another server's map may be out of date. A change may start from them, as that server
     * refuses one that conflicts. The caller must not change them.
     */
    Map<Integer, MapObject> lastKnownObjects();

    @Override
    default <T> void set(int objectId, DataKey<T> key, T value) {
        MapObject object = lastKnownObjects().get(objectId);
        if (object == null) {
            throw new TerraceException("map " + name() + " has no object " + objectId);
        }
        edit(new Edit.PutObject(object.withProperties(GameCodec.checkSize(key.write(object.properties(), value)))));
    }

    @Override
    default boolean once(String name) {
        DataKey<Boolean> done = new DataKey<>("once:" + name, Boolean.class, false, Audience.NOBODY);
        if (get(done)) {
            return false;
        }
        set(done, true);
        return true;
    }

    @Override
    default <T> T get(DataKey<T> key) {
        return key.read(dataOf(key));
    }

    /** An entry holds all that its key writes, so that the key finds there what it would find on an actor. */
    @Override
    default <T> void set(DataKey<T> key, T value) {
        Map<String, Property> before = dataOf(key);
        Map<String, Property> after = GameCodec.checkSize(key.write(before, value));
        // Games set data on a timer, mostly to what it already is. Another server's map may have changed since it was
        // read.
        if (this instanceof RemoteMap || !after.equals(before)) {
            state().change(MapEntry.data(nameOf(key), new Property.Group("", after)));
        }
    }

    @Override
    default void clear(DataKey<?> key) {
        state().change(MapEntry.removal(MapEntry.Kind.DATA, nameOf(key)));
    }

    @Override
    default void schedule(String name, int ticks, @Nullable Object value) {
        long dueTick = clockTicks() + WorldLimits.checkRange("a timer's ticks", ticks, 1, Integer.MAX_VALUE);
        state().change(MapEntry.timer(timerName(name), dueTick, value == null ? null : SavedValues.of(value)));
    }

    @Override
    default void unschedule(String name) {
        state().change(MapEntry.removal(MapEntry.Kind.TIMER, timerName(name)));
    }

    @Override
    default OptionalLong ticksUntil(String name) {
        MapEntry timer = state().find(MapEntry.Kind.TIMER, name);
        return timer == null ? OptionalLong.empty() : OptionalLong.of(Math.max(0, timer.dueTick() - clockTicks()));
    }

    private Map<String, Property> dataOf(DataKey<?> key) {
        MapEntry entry = state().find(MapEntry.Kind.DATA, key.name());
        return entry != null && entry.value() instanceof Property.Group data ? data.members() : Map.of();
    }

    private static String nameOf(DataKey<?> key) {
        return SavedValues.checkName("a key's name", key.name());
    }

    private static String timerName(String name) {
        return SavedValues.checkName("a timer's name", name);
    }

    @Override
    default void moveGroup(Collection<? extends Npc> npcs, int x, int y) {
        GroupMoves.send(name(), npcs, x, y);
    }
}
