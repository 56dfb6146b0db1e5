package dev.terrace.web.internal.hud;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.play.internal.hud.HintText;
import dev.terrace.play.internal.hud.HudTheme;
import dev.terrace.play.internal.hud.StatusText;
import dev.terrace.play.internal.view.LiveScene;
import dev.terrace.web.internal.dom.Dom;
import dev.terrace.web.internal.dom.LiveText;
import org.jspecify.annotations.Nullable;

/** The player's name, state and place, its target, and the game's stats and hint. */
final class StatusView {
    private final GameClient client;
    private final LiveScene live;
    private final StatusText text;
    private final HintText hints;
    private final LiveText name = new LiveText("name");
    private final LiveText state = new LiveText("state");
    private final LiveText place = new LiveText("place");
    private final LiveText stats = new LiveText("stats");
    private final LiveText hint = new LiveText("hint");
    private final LiveText targetName = new LiveText("target-name");
    private final LiveText targetPlace = new LiveText("target-place");

    StatusView(GameClient client, LiveScene live, HintText hints) {
        this.client = client;
        this.live = live;
        this.hints = hints;
        text = new StatusText(client);
        Dom.byId("target").setHidden(true);
    }

    void update(RemoteActor self, @Nullable RemoteActor target) {
        name.set(self.name());
        if (state.set(text.state())) {
            int colour = text.stateColour(HudTheme.of(client.gameInterface().style()));
            state.element().getStyle().setProperty("color", Dom.colour(colour));
        }
        place.set(text.place(self, live.cameraController()));
        stats.set(hints.stats());
        hint.set(hints.hint());
        targetName.set(target == null ? "" : target.name());
        if (targetPlace.set(target == null ? "" : text.target(self, target))) {
            Dom.byId("target").setHidden(target == null);
        }
    }
}
