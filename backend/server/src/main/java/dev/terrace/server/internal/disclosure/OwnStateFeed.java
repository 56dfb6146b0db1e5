package dev.terrace.server.internal.disclosure;

import dev.terrace.protocol.internal.ServerMessageWriter;
import dev.terrace.protocol.internal.codec.PropertyCodec;
import dev.terrace.protocol.internal.codec.TerrainCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.motion.Motion;
import dev.terrace.world.actor.Profile;
import dev.terrace.world.actor.Status;
import dev.terrace.world.internal.CustomData;
import dev.terrace.world.map.Movement;
import dev.terrace.world.map.Property;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells one client of what only its own player has: abilities, private data, its target, and its velocity. */
final class OwnStateFeed {
    private record State(
            Map<String, Property> data,
            boolean freeMovement,
            boolean actorsOverlap,
            boolean canFly,
            boolean flightForbidden,
            int speed,
            int terrains,
            boolean paralyzed,
            boolean darkSight,
            int lowestLevel,
            int highestLevel,
            int targetId) {
        Wire.OwnState encode() {
            Wire.OwnState.Builder wire = Wire.OwnState.newBuilder()
                    .addAllData(PropertyCodec.encode(data))
                    .setFreeMovement(freeMovement)
                    .setActorsOverlap(actorsOverlap)
                    .setCanFly(canFly)
                    .setFlightForbidden(flightForbidden)
                    .setSpeed(speed)
                    .setParalyzed(paralyzed)
                    .setDarkSight(darkSight)
                    .setLowestLevel(lowestLevel)
                    .setHighestLevel(highestLevel);
            TerrainCodec.encode(terrains, wire);
            return (targetId < 0 ? wire : wire.setTarget(targetId)).build();
        }
    }

    private final RunningMap map;
    private final SimActor self;
    private @Nullable Profile lastProfile;
    private Map<String, Property> data = Map.of();
    private @Nullable State told;
    private int toldVelocityX;
    private int toldVelocityY;

    OwnStateFeed(RunningMap map, SimActor self) {
        this.map = map;
        this.self = self;
    }

    /** {@code targetId} is the client's id of the player's target, or -1. */
    @SuppressWarnings("ReferenceEquality") // A changed profile is a new object, and comparing deeply is slow.
    void write(ServerMessageWriter out, Profile profile, ChunkScope scope, int targetId) {
        boolean newProfile = profile != lastProfile;
        if (newProfile) {
            lastProfile = profile;
            data = CustomData.only(profile.data(), CustomData.FOR_OWNER);
        }
        State now = new State(
                data,
                map.definition().movement() == Movement.FREE,
                map.definition().actorsOverlap(),
                self.canFly(),
                !map.simulation().mayFlyOn(self, self.z()),
                self.speed(),
                self.terrains(),
                self.has(Status.PARALYZED),
                self.has(Status.DARK_SIGHT),
                scope.lowestLevel(),
                scope.highestLevel(),
                targetId);
        if (!now.equals(told)) {
            told = now;
            out.message(Wire.ServerMessage.OWN_STATE_FIELD_NUMBER, now.encode());
        } else if (newProfile) {
            // The data is equal, and is from now on also the same object, which compares at once.
            told = now;
        }
        if (now.freeMovement()) {
            writeVelocity(out, self.motion());
        }
    }

    private void writeVelocity(ServerMessageWriter out, Motion motion) {
        if (motion.velocityX() != toldVelocityX || motion.velocityY() != toldVelocityY) {
            toldVelocityX = motion.velocityX();
            toldVelocityY = motion.velocityY();
            out.message(
                    Wire.ServerMessage.OWN_VELOCITY_FIELD_NUMBER,
                    Wire.Velocity.newBuilder()
                            .setX(toldVelocityX)
                            .setY(toldVelocityY)
                            .build());
        }
    }
}
