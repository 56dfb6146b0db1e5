package dev.terrace.cli.internal;

import dev.terrace.sim.internal.MapSimulation;
import dev.terrace.sim.internal.SimInput;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.sim.internal.model.SimSettings;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.ChunkTraits;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One player who can fly, alone in a map under the real rules. */
final class Walker {
    private static final int ID = 1;

    private final MapSource map;
    private final MapSimulation simulation;
    private final List<SimEvent> events = new ArrayList<>();
    private long tick;

    Walker(MapSource map, CellPos start) {
        this.map = map;
        simulation = new MapSimulation(map.definition(), map.objects(), SimSettings.DEFAULT);
        run(new SimInput.Join(ID, ActorState.newcomer("walker", map.definition().name(), start), "player"));
        run(new SimInput.ChangeActor(ID, new ActorChange.Grant("wings", ActorState.FOREVER)));
    }

    /** Says where the player then is, or why it was refused. */
    String act(Command command) {
        run(new SimInput.Act(ID, (int) tick, command));
        SimActor self = simulation.actor(ID);
        String outcome = self.position() + (self.flying() ? " flying" : "");
        for (SimEvent event : events) {
            if (event instanceof SimEvent.Acted acted && acted.refusal() != null) {
                return acted.refusal().name();
            }
            outcome += event instanceof SimEvent.Fell ? " fallen" : "";
        }
        return outcome;
    }

    String step(Direction way) {
        return act(new Command.Step(way, StopRule.NONE));
    }

    private void run(SimInput input) {
        events.clear();
        List<SimInput> inputs = List.of(input);
        do {
            List<SimEvent> happened = simulation.tick(++tick, inputs);
            events.addAll(happened);
            inputs = happened.stream()
                    .flatMap(event -> event instanceof SimEvent.ChunkNeeded needed
                            ? Stream.of(load(needed.pos()))
                            : Stream.empty())
                    .toList();
        } while (!inputs.isEmpty()
                || (simulation.actor(ID).isPlaced() && !simulation.actor(ID).isIdle()));
    }

    private SimInput load(ChunkPos pos) {
        MapDefinition definition = map.definition();
        return new SimInput.ChunkLoaded(
                pos, new ChunkTraits(pos, map.chunk(pos), definition.level(pos.z()), definition.tiles()));
    }
}
