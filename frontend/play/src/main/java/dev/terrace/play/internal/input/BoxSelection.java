package dev.terrace.play.internal.input;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.play.internal.view.LiveScene;
import dev.terrace.render.internal.quad.PixelBox;
import dev.terrace.render.internal.scene.ActorMesher;
import dev.terrace.render.internal.scene.SceneActor;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Selects actors by a click or a dragged box, for a game that asks for that. */
public final class BoxSelection {
    /** A drag that stays within this distance is a click. */
    private static final int CLICK_PX = 4;

    private final GameClient client;
    private final LiveScene live;
    private final PixelBox box = new PixelBox();
    private boolean dragging;
    private int startXPx;
    private int startYPx;

    BoxSelection(GameClient client, LiveScene live) {
        this.client = client;
        this.live = live;
    }

    /** The box that is being dragged, in screen pixels, or null. */
    public @Nullable PixelBox box() {
        return dragging && !isClick() ? box : null;
    }

    public void start(int xPx, int yPx) {
        dragging = true;
        startXPx = xPx;
        startYPx = yPx;
        dragTo(xPx, yPx);
    }

    void dragTo(int xPx, int yPx) {
        box.clear();
        box.include(startXPx, startYPx);
        box.include(xPx, yPx);
    }

    /** Returns whether a box was being dragged. */
    public boolean cancel() {
        boolean wasDragging = dragging;
        dragging = false;
        return wasDragging;
    }

    /** Selects what the box touches, or of that only the player's team if any of it is there. */
    void finish(RemoteActor self, boolean adding) {
        if (!cancel()) {
            return;
        }
        List<RemoteActor> touched = touched(self);
        String team = self.profile().team();
        List<RemoteActor> own = touched.stream()
                .filter(actor -> !team.isEmpty() && actor.profile().team().equals(team))
                .toList();
        Set<RemoteActor> chosen =
                new LinkedHashSet<>(adding ? client.gameInterface().selection() : List.of());
        chosen.addAll(own.isEmpty() ? touched : own);
        client.gameInterface().select(List.copyOf(chosen));
    }

    private List<RemoteActor> touched(RemoteActor self) {
        ActorMesher drawn = live.scene().actors();
        SceneActor clicked = drawn.pick(startXPx, startYPx);
        List<RemoteActor> touched = new ArrayList<>();
        for (int i = 0; i < drawn.size(); i++) {
            RemoteActor actor = client.actors().get(drawn.get(i).id);
            if (actor != null
                    && !actor.equals(self)
                    && (isClick()
                            ? drawn.get(i).equals(clicked)
                            : touches(drawn.get(i).bounds()))) {
                touched.add(actor);
            }
        }
        return touched;
    }

    private boolean touches(PixelBox bounds) {
        return bounds.left() < box.right()
                && bounds.right() > box.left()
                && bounds.top() < box.bottom()
                && bounds.bottom() > box.top();
    }

    private boolean isClick() {
        return Math.max(box.right() - box.left(), box.bottom() - box.top()) <= CLICK_PX;
    }
}
