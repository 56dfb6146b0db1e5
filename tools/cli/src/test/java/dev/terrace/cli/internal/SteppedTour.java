package dev.terrace.cli.internal;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.play.internal.keys.KeyAction;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.Direction;
import java.util.List;
import java.util.function.Function;

/** The tour with no window: each key becomes the command that it would send. */
final class SteppedTour extends Tour {
    private final SteppedWorld world;
    private final SteppedPlayer player;
    private final GameClient client;

    SteppedTour(SteppedWorld world, SteppedPlayer player) {
        this.world = world;
        this.player = player;
        client = player.client();
    }

    @Override
    List<String> notices() {
        return player.notices();
    }

    @Override
    <T> T ask(Function<GameClient, T> question) {
        return question.apply(client);
    }

    @Override
    void click(int eastCells, int southCells) {
        RemoteActor self = client.actors().self();
        client.movement().walkTo(self.x() + eastCells, self.y() + southCells);
    }

    @Override
    void tap(Direction way) {
        client.commands().step(way, StopRule.NONE);
    }

    @Override
    void hold(Direction way) {
        client.movement().hold(way);
    }

    @Override
    void press(KeyAction action) {
        switch (action) {
            case ASCEND -> client.movement().ascend();
            case DESCEND -> client.movement().descend();
            case USE ->
                client.map().objects().all().stream()
                        .filter(object -> object.role() instanceof Role.Door
                                && isInReach(object.placement().cells()))
                        .forEach(door -> client.commands().act(ActionType.USE, door));
            case TALK ->
                client.actors().all().stream()
                        .filter(actor -> isInReach(new CellBox(actor.x(), actor.y(), actor.x(), actor.y())))
                        .forEach(actor -> client.commands().act(ActionType.TALK, actor));
            default -> {}
        }
    }

    @Override
    void pause() {
        world.tick(3);
    }

    private boolean isInReach(CellBox cells) {
        return cells.grownBy(1)
                .contains(client.actors().self().x(), client.actors().self().y());
    }
}
