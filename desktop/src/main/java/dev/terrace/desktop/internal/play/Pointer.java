package dev.terrace.desktop.internal.play;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.desktop.internal.view.LiveScene;
import dev.terrace.render.internal.scene.Figure;
import dev.terrace.render.internal.scene.Figures;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.actor.Interaction;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import org.jspecify.annotations.Nullable;

/** The mouse over the world: it marks the cell under it, and a click selects, uses or walks. */
final class Pointer {
    private static final int HOVER = 0x70FFFFFF;
    private static final int GOAL = 0xE0FFC845;

    private final GameClient client;
    private final LiveScene live;
    private final Targeting targeting;
    private final Messages messages;
    private int xPx;
    private int yPx;
    private boolean hovering;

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

    /** Takes the mark away until the mouse moves again. */
    void rest() {
        hovering = false;
    }

    int xPx() {
        return xPx;
    }

    int yPx() {
        return yPx;
    }

    void click(RemoteActor self) {
        RemoteActor actor = actorUnder(self);
        int x = cellX(self.z());
        int y = cellY(self.z());
        MapObject thing = targeting.thingAt(x, y, self.z());
        if (actor != null) {
            targeting.select(actor);
        } else if (thing != null
                && isClosedDoor(thing)
                && Targeting.isInReach(self, thing.placement().cells())) {
            client.commands().interact(Interaction.USE, thing);
        } else if (!client.pilot().walkTo(x, y) && (x != self.x() || y != self.y())) {
            messages.refuse("You know no way there.");
        }
    }

    void examine(RemoteActor self) {
        RemoteActor actor = actorUnder(self);
        MapObject thing = targeting.thingAt(cellX(self.z()), cellY(self.z()), self.z());
        if (actor != null) {
            client.commands().interact(Interaction.EXAMINE, actor);
        } else if (thing != null) {
            client.commands().interact(Interaction.EXAMINE, thing);
        }
    }

    void mark(Figures figures) {
        CellPos goal = client.pilot().goal();
        if (goal != null) {
            figures.outline(goal.x(), goal.y(), goal.z(), GOAL);
        }
        int z = live.eye().z();
        if (hovering && figures.pick(xPx, yPx) == null) {
            figures.outline(cellX(z), cellY(z), z, HOVER);
        }
    }

    /** A click on the player's own picture goes to the cell behind it. */
    private @Nullable RemoteActor actorUnder(RemoteActor self) {
        Figure figure = live.scene().figures().pick(xPx, yPx);
        return figure == null || figure.id == self.id() ? null : client.actors().get(figure.id);
    }

    private static boolean isClosedDoor(MapObject thing) {
        return thing.role() instanceof Role.Door door && !door.open();
    }

    private int cellX(int z) {
        return inWorld(live.eye().camera().cellXAt(xPx, yPx, z));
    }

    private int cellY(int z) {
        return inWorld(live.eye().camera().cellYAt(xPx, yPx, z));
    }

    private static int inWorld(long cell) {
        return (int) Math.max(-WorldLimits.MAX_COORDINATE_CELLS, Math.min(WorldLimits.MAX_COORDINATE_CELLS, cell));
    }
}
