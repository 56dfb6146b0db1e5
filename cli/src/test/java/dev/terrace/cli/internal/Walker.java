package dev.terrace.cli.internal;

import dev.terrace.sim.internal.Input;
import dev.terrace.sim.internal.MapSimulation;
import dev.terrace.sim.internal.model.Actor;
import dev.terrace.sim.internal.model.Event;
import dev.terrace.sim.internal.model.SimSettings;
import dev.terrace.world.actor.Command;
import dev.terrace.world.actor.SavedPlayer;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.ChunkTraits;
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
    private final List<Event> events = new ArrayList<>();
    private long tick;

    Walker(MapSource map, CellPos start) {
        this.map = map;
        simulation = new MapSimulation(map.definition(), map.objects(), SimSettings.DEFAULT);
        run(new Input.Join(ID, SavedPlayer.newcomer("walker", map.definition().name(), start), "player"));
        run(new Input.Grant(ID, "wings", SavedPlayer.FOREVER));
    }

    /** Says where the player then is, or why it was refused. */
    String act(Command command) {
        run(new Input.Act(ID, (int) tick, command));
        Actor self = simulation.actor(ID);
        String outcome = self.position() + (self.flying() ? " flying" : "");
        for (Event event : events) {
            if (event instanceof Event.Acted acted && acted.refusal() != null) {
                return acted.refusal().name();
            }
            outcome += event instanceof Event.Fell ? " fallen" : "";
        }
        return outcome;
    }

    String step(Direction way) {
        return act(new Command.Step(way, false));
    }

    private void run(Input input) {
        events.clear();
        List<Input> inputs = List.of(input);
        do {
            List<Event> happened = simulation.tick(++tick, inputs);
            events.addAll(happened);
            inputs = happened.stream()
                    .flatMap(event ->
                            event instanceof Event.ChunkNeeded needed ? Stream.of(load(needed.pos())) : Stream.empty())
                    .toList();
        } while (!inputs.isEmpty()
                || (simulation.actor(ID).isPlaced() && !simulation.actor(ID).isIdle()));
    }

    private Input load(ChunkPos pos) {
        MapDefinition definition = map.definition();
        return new Input.ChunkLoaded(
                pos, new ChunkTraits(pos, map.chunk(pos), definition.level(pos.z()), definition.tiles()));
    }
}
