package dev.terrace.client.internal.control;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.actor.RemoteActors;
import dev.terrace.client.internal.net.Outbox;
import dev.terrace.protocol.internal.codec.GameCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;

/** Sends the player's commands, whether or not they look allowed. Each returns its sequence number. */
public final class CommandSender {
    private final Outbox outbox;
    private final RemoteActors actors;
    private final Prediction prediction;
    private int doneSequence;

    public CommandSender(Outbox outbox, RemoteActors actors, Prediction prediction) {
        this.prediction = prediction;
        this.outbox = outbox;
        this.actors = actors;
    }

    public int step(Direction direction, StopRule stopRule) {
        return move(
                new Command.Step(direction, stopRule),
                Wire.Command.newBuilder()
                        .setStep(Wire.Step.newBuilder()
                                .setDirection(direction.code())
                                .setCareful(stopRule != StopRule.NONE)
                                .setRunning(stopRule == StopRule.RUN)));
    }

    int vertical(int levels) {
        return move(
                levels > 0 ? new Command.Ascend() : new Command.Descend(),
                Wire.Command.newBuilder().setVertical(levels));
    }

    public int steer(Command.Steer steer) {
        return move(
                steer,
                Wire.Command.newBuilder()
                        .setSteer(Wire.Steer.newBuilder()
                                .setX(steer.x())
                                .setY(steer.y())
                                .setCareful(steer.stopRule() != StopRule.NONE)
                                .setRunning(steer.stopRule() == StopRule.RUN)));
    }

    public int act(ActionType action, RemoteActor actor) {
        return act(action, actor.id(), actor.position());
    }

    /** Aims at the actor with this id, which the client holds to be at {@code position}. */
    public int act(ActionType action, int actorId, CellPos position) {
        return outbox.command(
                Wire.Command.newBuilder().setInteract(GameCodec.encode(action).setActor(placeOf(actorId, position))));
    }

    public int act(ActionType action, MapObject object) {
        return outbox.command(
                Wire.Command.newBuilder().setInteract(GameCodec.encode(action).setObject(object.id())));
    }

    /** Uses one of the game's actions with no subject. */
    public int act(ActionType action) {
        return outbox.command(Wire.Command.newBuilder().setPerform(action.name()));
    }

    /** Uses one of the game's aimed actions. */
    public int aim(ActionType action, Point at, int z) {
        return outbox.command(Wire.Command.newBuilder()
                .setAim(Wire.Aim.newBuilder()
                        .setAction(action.name())
                        .setX(at.x())
                        .setY(at.y())
                        .setZ(z)));
    }

    /** How many the server has not answered yet. */
    public int unanswered() {
        return outbox.lastSequence() - doneSequence;
    }

    public void markDone(int sequence) {
        doneSequence = Math.max(doneSequence, sequence);
    }

    private int move(Command command, Wire.Command.Builder wire) {
        int sequence = outbox.command(wire);
        prediction.sent(sequence, command);
        return sequence;
    }

    private Wire.ActorAt.Builder placeOf(int actorId, CellPos position) {
        RemoteActor self = actors.self();
        return Wire.ActorAt.newBuilder()
                .setId(actorId)
                .setX(position.x())
                .setY(position.y())
                .setDepth(self == null ? 0 : position.z() - self.z());
    }
}
