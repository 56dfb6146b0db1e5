package dev.terrace.server.internal.map;

import dev.terrace.protocol.internal.codec.PropertyCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.sim.internal.model.Actor;
import dev.terrace.world.actor.Profile;
import dev.terrace.world.actor.Status;
import dev.terrace.world.internal.CustomData;
import dev.terrace.world.space.Point;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.IdentityHashMap;

/**
 * The actors of one map as clients get them, each encoded at most once a tick. Only the id, which is per connection, is
 * left out.
 */
public final class ActorMessages {
    private final IdentityHashMap<Actor, byte[]> entering = new IdentityHashMap<>();
    private final IdentityHashMap<Actor, byte[]> changed = new IdentityHashMap<>();
    private final Int2ObjectOpenHashMap<Profile> profiles = new Int2ObjectOpenHashMap<>();
    private final IntSet restyled = new IntOpenHashSet();

    public Profile profileOf(Actor actor) {
        return profiles.getOrDefault(actor.id(), Profile.DEFAULT);
    }

    public void setProfile(int actorId, Profile profile) {
        Profile before = profiles.put(actorId, profile);
        // A change of secrets must not even show as a message that says nothing new.
        if (before != null && !shownOf(before).equals(shownOf(profile))) {
            restyled.add(actorId);
        }
    }

    /** Whether what others know of its profile changed in this tick. */
    public boolean isRestyled(Actor actor) {
        return !restyled.isEmpty() && restyled.contains(actor.id());
    }

    /** All of it. */
    public byte[] entering(Actor actor) {
        return entering.computeIfAbsent(actor, key -> {
            Profile shown = shownOf(profileOf(key));
            return stateOf(key)
                    .setName(key.name())
                    .setAppearance(shown.appearance())
                    .setSizeCells(key.sizeCells())
                    .setTeam(shown.team())
                    .addAllData(PropertyCodec.encode(shown.data()))
                    .build()
                    .toByteArray();
        });
    }

    /** Its place and pose. */
    public byte[] changed(Actor actor) {
        return changed.computeIfAbsent(actor, key -> stateOf(key).build().toByteArray());
    }

    void forget(int actorId) {
        profiles.remove(actorId);
    }

    void endTick() {
        entering.clear();
        changed.clear();
        restyled.clear();
    }

    private static Profile shownOf(Profile profile) {
        return profile.withData(CustomData.only(profile.data(), CustomData.FOR_EVERYONE));
    }

    private static Wire.Actor.Builder stateOf(Actor actor) {
        Point middle = Point.centreOf(actor.x(), actor.y());
        return Wire.Actor.newBuilder()
                .setOffsetX((int) (actor.motion().x() - middle.x()))
                .setOffsetY((int) (actor.motion().y() - middle.y()))
                .setX(actor.x())
                .setY(actor.y())
                .setZ(actor.z())
                .setFacing(actor.facing().code())
                .setFlying(actor.flying())
                .setLantern(actor.has(Status.LANTERN));
    }
}
