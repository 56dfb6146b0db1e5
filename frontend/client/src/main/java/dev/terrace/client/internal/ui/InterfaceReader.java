package dev.terrace.client.internal.ui;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.actor.RemoteActors;
import dev.terrace.protocol.internal.codec.InterfaceCodec;
import dev.terrace.protocol.internal.codec.PanelCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.ui.FloatingText;
import dev.terrace.world.ui.InterfaceLimits;
import dev.terrace.world.ui.Panel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Applies the parts of the server's messages that are about the game's interface. Frame thread only. */
public final class InterfaceReader {
    private record Received(Wire.PanelFrame frame, List<Wire.Widget> widgets) {}

    private final GameInterface shown;
    private final RemoteActors actors;
    private final Map<String, Received> received = new HashMap<>();

    public InterfaceReader(GameInterface shown, RemoteActors actors) {
        this.shown = shown;
        this.actors = actors;
    }

    /** Call it before the message's actors are applied, while those that leave in it still have their ids. */
    public void readBeforeActors(Wire.ServerMessage message, long nowNanos) {
        if (message.hasWelcome()) {
            received.clear();
            shown.clear();
        }
        if (!message.getEnteredMap().isEmpty()) {
            shown.forgetActors();
        }
        readFloats(message, true, nowNanos);
    }

    public void readAfterActors(Wire.ServerMessage message, long nowNanos) {
        readFloats(message, false, nowNanos);
        if (message.hasInterfaceSettings()) {
            Wire.InterfaceSettings settings = message.getInterfaceSettings();
            shown.setStyle(InterfaceCodec.decode(settings), settings.getBoxSelection());
        }
        if (message.hasDialogue()) {
            Wire.Dialogue wire = message.getDialogue();
            shown.setDialogue(wire.getToken() == 0 ? null : InterfaceCodec.decode(wire), wire.getToken());
        }
        for (int i = 0; i < message.getPanelsCount(); i++) {
            read(message.getPanels(i));
        }
    }

    private void read(Wire.PanelUpdate update) {
        String name = Panel.checkName(update.getName());
        Received before = received.remove(name);
        if (update.getHidden()) {
            shown.removePanel(name);
            return;
        }
        WorldLimits.checkRange("the number of panels", received.size() + 1L, 0, InterfaceLimits.MAX_PANELS);
        Received now = new Received(
                update.hasFrame() || before == null ? update.getFrame() : before.frame(),
                PanelCodec.patch(before == null ? List.of() : before.widgets(), update.getPartsList()));
        received.put(name, now);
        shown.putPanel(
                new ShownPanel(name, PanelCodec.decode(now.frame(), now.widgets())),
                now.frame().getCloseToken());
    }

    private void readFloats(Wire.ServerMessage message, boolean ofLeavers, long nowNanos) {
        for (int i = 0; i < message.getFloatsCount(); i++) {
            Wire.FloatingText wire = message.getFloats(i);
            RemoteActor actor = actors.get(wire.getActor());
            if (actor != null && wire.getLeaving() == ofLeavers) {
                shown.addFloat(new ShownFloat(actor, new FloatingText(wire.getText(), wire.getColour()), nowNanos));
            }
        }
    }
}
