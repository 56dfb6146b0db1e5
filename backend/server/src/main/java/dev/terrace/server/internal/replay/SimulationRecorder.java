package dev.terrace.server.internal.replay;

import dev.terrace.sim.internal.MapSimulation;
import dev.terrace.sim.internal.SimInput;
import dev.terrace.sim.internal.model.GameRules;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.world.internal.command.Interaction;
import dev.terrace.world.space.CellBox;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Records one simulation. It stands between that and the game's rules, whose answers are inputs too. Use it from one thread at a time. */
public final class SimulationRecorder implements GameRules {
    private final int run;
    private final GameRules rules;
    private final Consumer<RecordingEntry> out;
    private @Nullable List<Boolean> answers;
    private RecordingEntry.@Nullable Ticked unwritten;

    SimulationRecorder(int run, GameRules rules, Consumer<RecordingEntry> out) {
        this.run = run;
        this.rules = rules;
        this.out = out;
    }

    /** Runs a tick of the simulation that was given this as its rules. */
    public List<SimEvent> tick(MapSimulation simulation, long tick, List<SimInput> inputs) {
        List<Boolean> heard = new ArrayList<>();
        answers = heard;
        List<SimEvent> events = simulation.tick(tick, inputs);
        answers = null;
        unwritten = new RecordingEntry.Ticked(run, tick, inputs, heard, StateHash.of(simulation, events));
        return events;
    }

    /** Adds the last tick to the recording, which all maps share. Tick thread only. */
    public void write() {
        if (unwritten != null) {
            out.accept(unwritten);
            unwritten = null;
        }
    }

    @Override
    public boolean allowsSight(SimActor observer, SimActor other) {
        return note(rules.allowsSight(observer, other));
    }

    @Override
    public boolean reachesOtherLevel(SimActor actor, Interaction interaction, CellBox subjectCells, int subjectZ) {
        return note(rules.reachesOtherLevel(actor, interaction, subjectCells, subjectZ));
    }

    @Override
    public boolean isPrivate(String map, int z) {
        return note(rules.isPrivate(map, z));
    }

    @Override
    public boolean limitsSight() {
        return note(rules.limitsSight());
    }

    private boolean note(boolean answer) {
        if (answers != null) {
            answers.add(answer);
        }
        return answer;
    }
}
