package dev.terrace.server.internal.game;

import dev.terrace.server.game.Npc;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.sim.internal.SimInput;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.world.actor.Profile;
import dev.terrace.world.actor.SavedPlayer;
import dev.terrace.world.space.CellPos;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An NPC. While it sleeps it is not in the simulation at all, and this is all that there is of it. */
final class NpcHandle extends ActorHandle implements Npc {
    private final NpcKind kind;
    private final ActorRegistry registry;
    /** The latest input about each source of flight, level and status, to be given again on waking. */
    private final Map<Object, SimInput> standing = new LinkedHashMap<>();

    private RunningMap map;
    private Profile profile;
    private SavedPlayer lastState;
    private SimInput.@Nullable WalkTo walk;
    private boolean asleep = true;

    NpcHandle(NpcKind kind, RunningMap map, CellPos at, HandleContext context) {
        super(context.maps().newActorId(), context);
        this.kind = kind;
        this.map = map;
        registry = context.registry();
        profile = Profile.DEFAULT.withAppearance(kind.appearance());
        lastState = SavedPlayer.newcomer(kind.name(), map.name(), at);
    }

    void wake() {
        if (asleep) {
            asleep = false;
            map.actorMessages().setProfile(id(), profile);
            map.submit(new SimInput.SpawnNpc(
                    id(),
                    kind.name(),
                    kind.appearance(),
                    lastState.position(),
                    kind.sizeCells(),
                    kind.terrains(),
                    kind.flies()));
            standing.values().forEach(map::submit);
            if (walk != null) {
                map.submit(walk);
            }
        }
    }

    void sleep() {
        if (!asleep) {
            asleep = true;
            var body = body();
            lastState = body == null ? lastState : map.simulation().save(body);
            map.submit(new SimInput.Leave(id()));
        }
    }

    /** Its map was imported again. */
    void moveTo(RunningMap next) {
        sleep();
        map = next;
    }

    void endWalk() {
        walk = null;
    }

    RunningMap running() {
        return map;
    }

    @Override
    String mapName() {
        return map.name();
    }

    @Override
    @Nullable
    SimActor body() {
        return map.simulation().actor(id());
    }

    @Override
    Profile profile() {
        return profile;
    }

    @Override
    void setProfile(Profile profile) {
        this.profile = profile;
        if (!asleep) {
            map.actorMessages().setProfile(id(), profile);
        }
    }

    @Override
    void submit(SimInput input) {
        if (input instanceof SimInput.Teleport teleport) {
            walk = null;
            lastState = lastState.movedTo(map.name(), teleport.to());
        } else if (input instanceof SimInput.Grant grant) {
            standing.put(grant.source(), input);
        } else if (input instanceof SimInput.Revoke revoke) {
            standing.put(revoke.source(), input);
        } else if (input instanceof SimInput.Admit admit) {
            standing.put(admit.z(), input);
        } else if (input instanceof SimInput.SetStatus set) {
            standing.put(set.status(), input);
        }
        if (!asleep) {
            map.submit(input);
        }
    }

    @Override
    SavedPlayer lastState() {
        return lastState;
    }

    @Override
    public String name() {
        return kind.name();
    }

    @Override
    public void walkTo(int x, int y) {
        walk = new SimInput.WalkTo(id(), x, y);
        submit(walk);
    }

    @Override
    public boolean isWalking() {
        return walk != null;
    }

    @Override
    public boolean isAsleep() {
        return asleep;
    }

    @Override
    public void remove() {
        sleep();
        registry.remove(this);
    }
}
