package dev.terrace.server.internal.map;

import dev.terrace.protocol.internal.codec.PropertyCodec;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.world.actor.Profile;
import dev.terrace.world.internal.CustomData;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Objects;

/** The profiles of one map's actors, and what clients get of them. */
public final class ActorMessages {
    private final Int2ObjectOpenHashMap<Profile> profiles = new Int2ObjectOpenHashMap<>();
    private final IntSet restyled = new IntOpenHashSet();
    private final ActorFloats floats = new ActorFloats();

    public ActorFloats floats() {
        return floats;
    }

    public Profile profileOf(SimActor actor) {
        return profiles.getOrDefault(actor.id(), Profile.DEFAULT);
    }

    public void setProfile(int actorId, Profile profile) {
        Profile before = profiles.put(actorId, profile);
        // A change to secret data alone must cause no message, since even a repeated description would reveal it.
        if (!shownOf(Objects.requireNonNullElse(before, Profile.DEFAULT)).equals(shownOf(profile))) {
            restyled.add(actorId);
        }
    }

    /** Whether the public part of an actor's profile has changed since this was last asked. */
    boolean takeRestyled(SimActor actor) {
        return !restyled.isEmpty() && restyled.remove(actor.id());
    }

    /** The encoded fields of the {@code Actor} message that are sent only on entering sight and when they change. */
    ByteString description(SimActor actor) {
        Profile shown = shownOf(profileOf(actor));
        return Wire.Actor.newBuilder()
                .setName(actor.name())
                .setAppearance(shown.appearance())
                .setSizeCells(actor.sizeCells())
                .setSpeed(actor.speed())
                .setTeam(shown.team())
                .addAllData(PropertyCodec.encode(shown.data()))
                .build()
                .toByteString();
    }

    void forget(int actorId) {
        profiles.remove(actorId);
        restyled.remove(actorId);
    }

    private static Profile shownOf(Profile profile) {
        return profile.withData(CustomData.only(profile.data(), CustomData.FOR_EVERYONE));
    }
}
