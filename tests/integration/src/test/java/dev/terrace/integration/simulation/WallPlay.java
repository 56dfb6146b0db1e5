package dev.terrace.integration.simulation;

import static dev.terrace.integration.simulation.Violation.Promise.CONVERGENCE;
import static dev.terrace.integration.simulation.Violation.Promise.DURABILITY;
import static dev.terrace.integration.simulation.Violation.Promise.RULES;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.motion.Motion;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.wall.WallCells;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import java.awt.geom.Line2D;

/** The game builds and pulls down walls among the players. No body is ever in one, and each client has those that stop it. */
final class WallPlay extends FeaturePlay {
    private static final int WALLS = 3;

    WallPlay(PlayContext context) {
        super(context);
    }

    @Override
    void act() {
        if (!oneIn(12) || !context.castleTakesChanges()) {
            return;
        }
        GameMap map = context.game().map(pick(context.castles()).name());
        String name = "wall-" + random.nextInt(WALLS);
        MapObject old = map.object(name);
        if (old != null && oneIn(4)) {
            map.edit(new Edit.RemoveObject(old.id()));
        } else {
            int[] ends =
                    random.ints(4, 0, Castle.YARD_CELLS * Point.UNITS_PER_CELL).toArray();
            int id = old == null ? map.newObjectId() : old.id();
            map.edit(new Edit.PutObject(Castle.wall(id, random.nextInt(2), ends).withName(name)));
            context.count("walls built");
        }
    }

    @Override
    void check() {
        for (RunningMap map : context.castles()) {
            PlayContext.bodiesOn(map).forEach(body -> {
                RULES.require(
                        !body.isPlayer() || body.z() != 0 || !Castle.STRONGROOM.contains(body.x(), body.y()),
                        "%s has got into the strongroom",
                        body.name());
                // A wall that came after the simulation's turn in this tick has not moved anyone yet.
                RULES.require(
                        map.hasInputs() || map.objects().values().stream().noneMatch(wall -> cuts(wall, body)),
                        "%s stands in a wall",
                        body.name());
            });
        }
    }

    @Override
    void checkAtRest() {
        MapSource stored = context.disk.real().map(Castle.NAME);
        DURABILITY.require(
                stored.objects().equals(context.castle().objects()), "the castle's stored walls are not those in play");
        for (Walker walker : context.walkers) {
            GameMap map = context.game().player(walker.name).map();
            RemoteActor self = walker.session.self();
            WallIndex truth = WallIndex.of(map.definition().level(self.z()), map.objects());
            WallCells known = walker.client().map().walls().on(self.z());
            Point from = self.centre();
            for (Direction way : Direction.ALL) {
                Point to = Point.centreOf(self.x() + way.dx(), self.y() + way.dy());
                CONVERGENCE.requireEqual(
                        known.meets(from.x(), from.y(), to.x(), to.y(), false),
                        truth.meets(from.x(), from.y(), to.x(), to.y(), false),
                        "whether " + walker.name + " knows a wall to the " + way + " of " + self.position());
            }
        }
    }

    private static boolean cuts(MapObject wall, SimActor body) {
        if (!(wall.placement().shape() instanceof Shape.Outline line)
                || wall.placement().z() != body.z()) {
            return false;
        }
        Point from = wall.placement().anchor().plus(line.points().get(0));
        Point to = wall.placement().anchor().plus(line.points().get(1));
        Motion at = body.motion();
        return new Line2D.Double(from.x(), from.y(), to.x(), to.y()).intersects(at.x() - 1.0, at.y() - 1.0, 2, 2);
    }
}
