package dev.terrace.play.internal.input;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.play.internal.view.LiveScene;
import dev.terrace.render.internal.scene.ActorMesher;
import dev.terrace.render.internal.scene.SceneActor;
import dev.terrace.render.internal.view.SceneCamera;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import org.jspecify.annotations.Nullable;

/** The mouse over the world: it marks the cell under it, and a click selects, uses or walks. */
final class MouseControls {
    private static final int HOVER = 0x70FFFFFF;
    private static final int HEIGHT_STEP_PX = 2;
    private static final int GOAL = 0xE0FFC845;

    private final GameClient client;
    private final LiveScene live;
    private final Targeting targeting;
    private final MessageLog messages;
    private int xPx;
    private int yPx;
    private boolean hovering;
    private boolean overWorld;
    private boolean moved;
    private @Nullable MapObject door;

    MouseControls(GameClient client, LiveScene live, Targeting targeting, MessageLog messages) {
        this.client = client;
        this.live = live;
        this.targeting = targeting;
        this.messages = messages;
    }

    void moveTo(int xPx, int yPx, boolean overWorld) {
        this.xPx = xPx;
        this.yPx = yPx;
        hovering = overWorld;
        this.overWorld = overWorld;
        moved = true;
    }

    /** Called when the keys take over. It hides the outline until the mouse moves again, and forgets a clicked door. */
    void rest() {
        hovering = false;
        door = null;
    }

    /** Whether the mouse has ever been over the window, and so has a place. */
    boolean hasMoved() {
        return moved;
    }

    boolean isOverWorld() {
        return overWorld;
    }

    /** The exact point under the mouse on a level's floor. */
    Point pointOn(int z) {
        SceneCamera camera = live.cameraController().camera();
        return new Point(subunitsOf(camera.exactXAt(xPx, yPx, z)), subunitsOf(camera.exactYAt(xPx, yPx, z)));
    }

    int xPx() {
        return xPx;
    }

    int yPx() {
        return yPx;
    }

    void click(RemoteActor self) {
        RemoteActor actor = actorUnder(self);
        MapObject object = objectUnder(self.z());
        door = actor == null && object != null && isClosedDoor(object) ? object : null;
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
        MapObject object = objectUnder(self.z());
        if (actor != null) {
            client.commands().act(ActionType.EXAMINE, actor);
        } else if (object != null) {
            client.commands().act(ActionType.EXAMINE, object);
        }
    }

    /** Outlines the goal of a walk, and the cell under the mouse unless a click aims, which it does at an exact point. */
    void mark(ActorMesher sceneActors, boolean clickAims) {
        CellPos goal = client.movement().goal();
        if (goal != null) {
            sceneActors.outline(goal.x(), goal.y(), goal.z(), GOAL);
        }
        int z = live.cameraController().z();
        if (hovering && !clickAims && sceneActors.pick(xPx, yPx) == null) {
            sceneActors.outline(cellX(yPx, z), cellY(yPx, z), z, HOVER);
        }
    }

    /**
     * The actor under the mouse, or null. The player's own is ignored, so that a click on it goes to the cell behind.
     */
    @Nullable
    RemoteActor actorUnder(RemoteActor self) {
        SceneActor sceneActor = live.scene().actors().pick(xPx, yPx);
        return sceneActor == null || sceneActor.id == self.id()
                ? null
                : client.actors().get(sceneActor.id);
    }

    private void walkTo(RemoteActor self, int x, int y) {
        if (!client.movement().walkTo(x, y) && (x != self.x() || y != self.y())) {
            messages.refuse("You know no way there.");
        }
    }

    /**
     * The object under the mouse, or null. In the isometric view a closed door is a block, so its faces are tested
     * before the floor behind it.
     */
    private @Nullable MapObject objectUnder(int z) {
        SceneCamera camera = live.cameraController().camera();
        int heightPx = camera.projection().isIsometric() ? camera.projection().liftPx() : 0;
        for (; heightPx > 0; heightPx -= HEIGHT_STEP_PX) {
            double floorYPx = yPx + heightPx * camera.zoom();
            MapObject object = targeting.objectAt(cellX(floorYPx, z), cellY(floorYPx, z), z);
            if (object != null && isClosedDoor(object)) {
                return object;
            }
        }
        return targeting.objectAt(cellX(yPx, z), cellY(yPx, z), z);
    }

    private static boolean isClosedDoor(MapObject object) {
        return object.role() instanceof Role.Door door && !door.open();
    }

    private int cellX(double screenYPx, int z) {
        return inWorld(live.cameraController().camera().cellXAt(xPx, screenYPx, z));
    }

    private int cellY(double screenYPx, int z) {
        return inWorld(live.cameraController().camera().cellYAt(xPx, screenYPx, z));
    }

    private static int inWorld(long cell) {
        return (int) Math.max(-WorldLimits.MAX_COORDINATE_CELLS, Math.min(WorldLimits.MAX_COORDINATE_CELLS, cell));
    }

    private static long subunitsOf(double cells) {
        double limit = WorldLimits.MAX_COORDINATE_CELLS;
        return Math.round(Math.max(-limit, Math.min(limit, cells)) * Point.SUBUNITS_PER_CELL);
    }
}
