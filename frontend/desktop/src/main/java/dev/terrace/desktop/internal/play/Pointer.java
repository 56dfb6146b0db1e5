package dev.terrace.desktop.internal.play;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.desktop.internal.view.LiveScene;
import dev.terrace.render.internal.scene.ActorMesher;
import dev.terrace.render.internal.scene.SceneActor;
import dev.terrace.render.internal.view.SceneCamera;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import org.jspecify.annotations.Nullable;

/** The mouse over the world: it marks the cell under it, and a click selects, uses or walks. */
final class Pointer {
    private static final int HOVER = 0x70FFFFFF;
    private static final int HEIGHT_STEP_PX = 2;
    private static final int GOAL = 0xE0FFC845;

    private final GameClient client;
    private final LiveScene live;
    private final Targeting targeting;
    private final Messages messages;
    private int xPx;
    private int yPx;
    private boolean hovering;
    private @Nullable MapObject door;

    Pointer(GameClient client, LiveScene live, Targeting targeting, Messages messages) {
        this.client = client;
        this.live = live;
        this.targeting = targeting;
        this.messages = messages;
    }

    void moveTo(int xPx, int yPx, boolean overWorld) {
        this.xPx = xPx;
        this.yPx = yPx;
        hovering = overWorld;
    }

    /** The keys have taken over: the mark goes until the mouse moves again, and a clicked door is forgotten. */
    void rest() {
        hovering = false;
        door = null;
    }

    int xPx() {
        return xPx;
    }

    int yPx() {
        return yPx;
    }

    void click(RemoteActor self) {
        RemoteActor actor = actorUnder(self);
        MapObject thing = thingUnder(self.z());
        door = actor == null && thing != null && isClosedDoor(thing) ? thing : null;
        if (actor != null) {
            targeting.select(actor);
        } else if (door == null) {
            walkTo(self, cellX(yPx, self.z()), cellY(yPx, self.z()));
        } else if (Targeting.isInReach(self, door.placement().cells())) {
            client.movement().stop();
        } else {
            walkTo(
                    self,
                    door.placement().cells().minX(),
                    door.placement().cells().minY());
        }
    }

    /** Opens the door that was clicked, once the walk to it has ended. */
    void update(RemoteActor self) {
        if (door != null
                && client.movement().goal() == null
                && client.commands().unanswered() == 0) {
            if (Targeting.isInReach(self, door.placement().cells())
                    && client.map().objects().all().contains(door)) {
                client.commands().act(ActionType.USE, door);
            }
            door = null;
        }
    }

    void examine(RemoteActor self) {
        RemoteActor actor = actorUnder(self);
        MapObject thing = thingUnder(self.z());
        if (actor != null) {
            client.commands().act(ActionType.EXAMINE, actor);
        } else if (thing != null) {
            client.commands().act(ActionType.EXAMINE, thing);
        }
    }

    void mark(ActorMesher figures) {
        CellPos goal = client.movement().goal();
        if (goal != null) {
            figures.outline(goal.x(), goal.y(), goal.z(), GOAL);
        }
        int z = live.eye().z();
        if (hovering && figures.pick(xPx, yPx) == null) {
            figures.outline(cellX(yPx, z), cellY(yPx, z), z, HOVER);
        }
    }

    /** A click on the player's own picture goes to the cell behind it. */
    private @Nullable RemoteActor actorUnder(RemoteActor self) {
        SceneActor figure = live.scene().actors().pick(xPx, yPx);
        return figure == null || figure.id == self.id() ? null : client.actors().get(figure.id);
    }

    private void walkTo(RemoteActor self, int x, int y) {
        if (!client.movement().walkTo(x, y) && (x != self.x() || y != self.y())) {
            messages.refuse("You know no way there.");
        }
    }

    /** In the isometric view a closed door is a block, whose face hides the floor behind it. */
    private @Nullable MapObject thingUnder(int z) {
        SceneCamera camera = live.eye().camera();
        int heightPx = camera.projection().isIsometric() ? camera.projection().liftPx() : 0;
        for (; heightPx > 0; heightPx -= HEIGHT_STEP_PX) {
            double floorYPx = yPx + heightPx * camera.zoom();
            MapObject thing = targeting.thingAt(cellX(floorYPx, z), cellY(floorYPx, z), z);
            if (thing != null && isClosedDoor(thing)) {
                return thing;
            }
        }
        return targeting.thingAt(cellX(yPx, z), cellY(yPx, z), z);
    }

    private static boolean isClosedDoor(MapObject thing) {
        return thing.role() instanceof Role.Door door && !door.open();
    }

    private int cellX(double screenYPx, int z) {
        return inWorld(live.eye().camera().cellXAt(xPx, screenYPx, z));
    }

    private int cellY(double screenYPx, int z) {
        return inWorld(live.eye().camera().cellYAt(xPx, screenYPx, z));
    }

    private static int inWorld(long cell) {
        return (int) Math.max(-WorldLimits.MAX_COORDINATE_CELLS, Math.min(WorldLimits.MAX_COORDINATE_CELLS, cell));
    }
}
