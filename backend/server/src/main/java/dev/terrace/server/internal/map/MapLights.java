package dev.terrace.server.internal.map;

import dev.terrace.world.internal.LightFade;
import dev.terrace.world.map.AmbientLight;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.Policy;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongSupplier;

/**
 * The ambient light that a game has set on the levels of one map, in place of what their policies say. It is kept apart
 * from the map's definition, so it is never saved and never makes a client mesh a level again. Tick thread only.
 */
public final class MapLights {
    /** One call of the game. Its serial number tells it from every other on this map. */
    private record Change(LightFade fade, long startTick, long serial) {}

    private final Map<Integer, Change> byLevel = new HashMap<>();

    /** Whether each level was dark when the simulation was last told. */
    private final Map<Integer, Boolean> darkness = new HashMap<>();

    private final LongSupplier clockTicks;
    private long lastSerial;

    /** The clock goes on while the map is idle, and so do its fades. */
    MapLights(LongSupplier clockTicks) {
        this.clockTicks = clockTicks;
    }

    /** A number that changes whenever the game sets a level's light, and is 0 if it never has. */
    public long serialOf(int z) {
        Change change = byLevel.get(z);
        return change == null ? 0 : change.serial();
    }

    /** A counter that grows whenever the game sets any level's light. */
    public long version() {
        return lastSerial;
    }

    /** A level's light from now on. */
    public LightFade fadeOf(Level level) {
        Change change = byLevel.get(level.z());
        if (change == null) {
            AmbientLight steady = AmbientLight.of(level.policy().ambientLight());
            return new LightFade(steady, steady, 0);
        }
        return change.fade().restAfter(clockTicks.getAsLong() - change.startTick());
    }

    void set(Level level, AmbientLight light, int fadeTicks) {
        set(level.z(), new LightFade(fadeOf(level).from(), light, fadeTicks));
    }

    public void set(int z, LightFade fade) {
        byLevel.put(z, new Change(fade, clockTicks.getAsLong(), ++lastSerial));
    }

    /** The light from now on of each level for which the game has set one. */
    public Map<Integer, LightFade> fades() {
        Map<Integer, LightFade> fades = new HashMap<>();
        byLevel.forEach(
                (z, change) -> fades.put(z, change.fade().restAfter(clockTicks.getAsLong() - change.startTick())));
        return fades;
    }

    void copyFrom(MapLights other) {
        byLevel.putAll(other.byLevel);
        lastSerial = other.lastSerial;
    }

    /** Notes which levels are dark now, and returns whether that has changed. */
    boolean updateDarkness() {
        boolean changed = false;
        for (Map.Entry<Integer, Change> entry : byLevel.entrySet()) {
            Change change = entry.getValue();
            Boolean dark = change.fade().levelAfter((double) (clockTicks.getAsLong() - change.startTick())) == 0;
            changed |= !dark.equals(darkness.put(entry.getKey(), dark));
        }
        return changed;
    }

    /** The map as its simulation must see it. The rules ask only whether a level has any light. */
    MapDefinition applyTo(MapDefinition map) {
        MapDefinition lit = map;
        for (Level level : map.levels()) {
            Boolean dark = darkness.get(level.z());
            if (dark != null) {
                lit = lit.withLevel(level.withPolicy(level.policy().withAmbientLight(dark ? 0 : Policy.DAYLIGHT)));
            }
        }
        return lit;
    }
}
