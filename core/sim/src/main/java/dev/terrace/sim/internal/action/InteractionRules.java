package dev.terrace.sim.internal.action;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.IndexedObject;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.sim.internal.sight.SightRules;
import dev.terrace.world.actor.Refusal;
import dev.terrace.world.actor.Status;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.internal.command.Interaction;
import dev.terrace.world.internal.command.Subject;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import org.jspecify.annotations.Nullable;

/**
 * The rules for selecting, examining, striking, using, picking up and talking. Each method returns the reason for
 * refusing the interaction, or null if it is allowed.
 */
public final class InteractionRules {
    private final MapState state;
    private final SightRules sight;
    private final ReachRules reach;
    private final MapChangeApplier changes;

    public InteractionRules(MapState state, SightRules sight, MapChangeApplier changes) {
        this.state = state;
        this.sight = sight;
        this.reach = new ReachRules(state);
        this.changes = changes;
    }

    /** {@code reachCells} is the reach that the game has set for the action, or 0 if it has set none. */
    @Nullable
    Refusal perform(Body body, Command.Interact command, double reachCells) {
        Interaction interaction = command.interaction();
        if (needsReach(interaction) && body.has(Status.PARALYZED)) {
            return Refusal.PARALYZED;
        }
        Refusal refusal = Refusal.NOT_VISIBLE;
        if (command.subject() instanceof Subject.Actor actor) {
            refusal = withActor(body, interaction, reachCells, state.bodies().get(actor.id()));
        } else if (command.subject() instanceof Subject.Thing thing) {
            refusal = withObject(body, interaction, reachCells, state.objects().get(thing.objectId()));
        }
        if (refusal == null) {
            body.spend(needsReach(interaction) ? state.settings().stepTicks() : 0);
            state.emit(new SimEvent.Interacted(body.id(), interaction, command.subject()));
        }
        return refusal;
    }

    private @Nullable Refusal withActor(Body body, Interaction interaction, double reachCells, @Nullable Body other) {
        if (other == null || sight.obstruction(body, other) != null) {
            return Refusal.NOT_VISIBLE;
        }
        boolean limited = needsReach(interaction) || reachCells > 0;
        return limited && !reach.reaches(body, interaction, reachCells, other) ? Refusal.OUT_OF_REACH : null;
    }

    private @Nullable Refusal withObject(
            Body body, Interaction interaction, double reachCells, @Nullable IndexedObject indexed) {
        if (indexed == null || !sight.canSee(body, indexed)) {
            return Refusal.NOT_VISIBLE;
        }
        if ((needsReach(interaction) || reachCells > 0) && !reach.reaches(body, interaction, reachCells, indexed)) {
            return Refusal.OUT_OF_REACH;
        }
        if (interaction == Interaction.USE && indexed.object().role() instanceof Role.Door door) {
            return toggle(indexed, door);
        }
        boolean fromTheGround = interaction == Interaction.USE || interaction == Interaction.PICK_UP;
        return fromTheGround && body.flying() ? Refusal.FLYING : null;
    }

    private @Nullable Refusal toggle(IndexedObject indexed, Role.Door door) {
        if (!state.bodies().touching(indexed.cells(), indexed.z()).isEmpty()) {
            return Refusal.OCCUPIED;
        }
        MapObject toggled = indexed.object().withRole(door.withOpen(!door.open()));
        changes.putObject(toggled);
        changes.settle();
        state.emit(new SimEvent.ObjectChanged(toggled));
        return null;
    }

    private static boolean needsReach(Interaction interaction) {
        return interaction != Interaction.TARGET && interaction != Interaction.EXAMINE;
    }
}
