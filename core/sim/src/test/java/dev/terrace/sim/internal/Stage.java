package dev.terrace.sim.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.sim.internal.model.GameRules;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.sim.internal.model.SimSettings;
import dev.terrace.world.actor.Status;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.internal.command.Interaction;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.internal.command.Subject;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Hosts a simulation as a server would: it answers each request for a chunk in the next tick. */
final class Stage {
    static final int A = 1;
    static final int B = 2;
    static final int C = 3;

    final Plan plan;
    final MapSimulation sim;
    final List<SimEvent> events = new ArrayList<>();
    final Set<ChunkPos> needed = new LinkedHashSet<>();
    long now;

    /** Chunks that are slow to come. */
    Predicate<ChunkPos> withheld = pos -> false;

    private final Set<ChunkPos> unanswered = new LinkedHashSet<>();
    private int sequence;

    Stage(Plan plan) {
        this(plan, SimSettings.DEFAULT);
    }

    Stage(Plan plan, SimSettings settings) {
        this(plan, settings, GameRules.NONE);
    }

    Stage(Plan plan, SimSettings settings, GameRules game) {
        this.plan = plan;
        this.sim = new MapSimulation(plan.map(), plan.source().objects(), settings, game);
    }

    /** Runs one tick. */
    List<SimEvent> tick(SimInput... inputs) {
        List<SimInput> all = new ArrayList<>();
        for (ChunkPos pos : List.copyOf(unanswered)) {
            if (!withheld.test(pos) && plan.map().level(pos.z()) != null) {
                unanswered.remove(pos);
                all.add(new SimInput.ChunkLoaded(pos, plan.traits(pos)));
            }
        }
        all.addAll(List.of(inputs));
        List<SimEvent> happened = sim.tick(++now, all);
        happened.forEach(this::noteRequest);
        events.addAll(happened);
        return happened;
    }

    /** Runs a tick, and then more until no chunk is on its way. */
    Stage run(SimInput... inputs) {
        tick(inputs);
        while (!unanswered.stream().allMatch(withheld)) {
            tick();
        }
        return this;
    }

    Stage pass(int ticks) {
        for (int i = 0; i < ticks; i++) {
            tick();
        }
        return this;
    }

    Stage join(int id, int x, int y, int z) {
        return join(id, newcomer(id, x, y, z));
    }

    Stage join(int id, ActorState player) {
        return run(new SimInput.Join(id, player, "player"));
    }

    /** Joins a player who is already in flight, on "boots". */
    Stage joinFlying(int id, int x, int y, int z) {
        Map<String, Long> boots = Map.of("boots", ActorState.FOREVER);
        return join(id, new ActorState("p" + id, "main", new CellPos(x, y, z), true, boots, Set.of(), Set.of(), null));
    }

    Stage npc(int id, int x, int y, int z, int sizeCells) {
        return run(new SimInput.SpawnNpc(id, ActorState.newcomer("npc", "main", new CellPos(x, y, z)), sizeCells));
    }

    Stage grant(int id) {
        return run(new SimInput.ChangeActor(id, new ActorChange.Grant("boots", ActorState.FOREVER)));
    }

    Stage revoke(int id) {
        return run(new SimInput.ChangeActor(id, new ActorChange.Revoke("boots")));
    }

    Stage admit(int id, int z) {
        return run(new SimInput.ChangeActor(id, new ActorChange.Admit(z, true)));
    }

    Stage status(int id, Status status, boolean on) {
        return run(new SimInput.ChangeActor(id, new ActorChange.SetStatus(status, on)));
    }

    Stage teleport(int id, int x, int y, int z) {
        return run(new SimInput.ChangeActor(id, new ActorChange.Teleport(new CellPos(x, y, z))));
    }

    Stage set(int x, int y, int z, char symbol) {
        return run(edit(x, y, z, symbol));
    }

    SimInput edit(int x, int y, int z, char symbol) {
        ChunkPos pos = ChunkPos.containing(x, y, z);
        return new SimInput.ChunkLoaded(pos, plan.set(x, y, z, symbol).traits(pos));
    }

    Stage changeMap(Consumer<Plan> change) {
        change.accept(plan);
        return run(new SimInput.MapChanged(plan.map()));
    }

    /** Waits until an actor is idle, sends a command, and returns "ok" or the code of the refusal. */
    String act(int id, Command command) {
        for (int i = 0; i < 10 && !actor(id).isIdle(); i++) {
            tick();
        }
        int from = events.size();
        run(new SimInput.Act(id, ++sequence, command));
        List<SimEvent.Acted> answers = only(SimEvent.Acted.class, events.subList(from, events.size()));
        assertThat(answers).extracting(SimEvent.Acted::sequence).containsExactly(sequence);
        return answers.get(0).refusal() == null
                ? "ok"
                : answers.get(0).refusal().code();
    }

    String step(int id, Direction way) {
        return act(id, new Command.Step(way, StopRule.NONE));
    }

    /** Steers for some ticks, none of which may be refused. */
    Stage steer(int id, int x, int y, int ticks) {
        for (int i = 0; i < ticks; i++) {
            assertThat(act(id, new Command.Steer(x, y, StopRule.NONE))).isEqualTo("ok");
        }
        return this;
    }

    String ascend(int id) {
        return act(id, new Command.Ascend());
    }

    String descend(int id) {
        return act(id, new Command.Descend());
    }

    String onActor(int id, Interaction interaction, int otherId) {
        return act(id, new Command.Interact(interaction, new Subject.Actor(otherId)));
    }

    String onObject(int id, Interaction interaction, int objectId) {
        return act(id, new Command.Interact(interaction, new Subject.Thing(objectId)));
    }

    SimActor actor(int id) {
        return sim.actor(id);
    }

    /** Such as "2 0 1 flying". */
    String where(int id) {
        SimActor actor = actor(id);
        return actor.isPlaced() ? actor.position() + (actor.flying() ? " flying" : " standing") : "unplaced";
    }

    int fallen(int id) {
        return all(SimEvent.Fell.class).stream()
                .filter(fell -> fell.actorId() == id)
                .mapToInt(SimEvent.Fell::levels)
                .sum();
    }

    boolean sees(int id, int otherId) {
        return sim.canSee(actor(id), actor(otherId));
    }

    boolean seesObject(int id, int objectId) {
        return sim.canSee(actor(id), sim.object(objectId));
    }

    <T extends SimEvent> List<T> all(Class<T> type) {
        return only(type, events);
    }

    static <T extends SimEvent> List<T> only(Class<T> type, List<SimEvent> events) {
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }

    static ActorState newcomer(int id, int x, int y, int z) {
        return ActorState.newcomer("p" + id, "main", new CellPos(x, y, z));
    }

    private void noteRequest(SimEvent event) {
        if (event instanceof SimEvent.ChunkNeeded request) {
            assertThat(plan.map().level(request.pos().z()))
                    .as("the level of %s", request)
                    .isNotNull();
            assertThat(needed.add(request.pos())).as("%s is new", request).isTrue();
            unanswered.add(request.pos());
        } else if (event instanceof SimEvent.ChunkReleased release) {
            assertThat(needed.remove(release.pos()))
                    .as("%s was needed", release)
                    .isTrue();
            unanswered.remove(release.pos());
        }
    }
}
