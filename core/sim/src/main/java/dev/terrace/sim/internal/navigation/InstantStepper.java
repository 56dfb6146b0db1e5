package dev.terrace.sim.internal.navigation;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.motion.BodyShape;
import dev.terrace.world.actor.Refusal;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.space.Direction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes steps as a player's commands do. All NPCs on a grid move this way, and large ones on any map. */
final class InstantStepper implements Stepper {
    private final NavigationContext navigation;

    InstantStepper(NavigationContext navigation) {
        this.navigation = navigation;
    }

    @Override
    public @Nullable Refusal step(Walk walk, Direction way) {
        return navigation.perform(walk.body(), new Command.Step(way, StopRule.PATH));
    }

    @Override
    public List<Body> blockersOf(Body body, Direction way) {
        Cell to = Cell.of(body).step(way);
        BodyShape shape = new BodyShape(to.centre(), body.sizeCells());
        List<Body> near =
                navigation.neighbours(body, body.footprintAt(to.x(), to.y()).grownBy(1));
        near.removeIf(other -> !shape.overlaps(other.shape()));
        return near;
    }
}
