package dev.terrace.server.internal.disclosure;

import dev.terrace.protocol.internal.ServerMessageWriter;
import dev.terrace.protocol.internal.codec.InterfaceCodec;
import dev.terrace.protocol.internal.codec.PanelCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.ui.OpenInterface;
import dev.terrace.server.internal.ui.OpenPanel;
import dev.terrace.world.ui.Dialogue;
import dev.terrace.world.ui.InterfaceStyle;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tells one client of its player's dialogue and panels, and of the game's style. Of a panel it sends what has changed. */
public final class InterfaceFeed {
    private record SentPanel(Wire.PanelFrame frame, List<Wire.Widget> widgets) {}

    private final ServerMessageWriter out;
    private final Consumer<String> showIcon;
    private final Map<String, SentPanel> sent = new HashMap<>();
    private final OpenInterface.Viewer writer = new Writer();
    private @Nullable OpenInterface open;
    private Wire.InterfaceSettings settings = Wire.InterfaceSettings.getDefaultInstance();
    private boolean settingsChanged;

    InterfaceFeed(ServerMessageWriter out, Consumer<String> showIcon) {
        this.showIcon = showIcon;
        this.out = out;
    }

    /** From now on the client is shown what this holds. */
    public void follow(OpenInterface open) {
        this.open = open;
        open.forgetSent();
    }

    public void setStyle(InterfaceStyle style, boolean boxSelection) {
        Wire.InterfaceSettings next = InterfaceCodec.encode(style, boxSelection);
        settingsChanged |= !next.equals(settings);
        settings = next;
    }

    void write() {
        if (settingsChanged) {
            settingsChanged = false;
            out.message(Wire.ServerMessage.INTERFACE_SETTINGS_FIELD_NUMBER, settings);
        }
        if (open != null && open.hasNews()) {
            open.report(writer);
        }
    }

    boolean isIdle() {
        return !settingsChanged && (open == null || !open.hasNews());
    }

    private void tellOfIcon(String name) {
        if (!name.isEmpty()) {
            showIcon.accept(name);
        }
    }

    private final class Writer implements OpenInterface.Viewer {
        @Override
        public void dialogueChanged(@Nullable Dialogue dialogue, int token) {
            tellOfIcon(dialogue == null ? "" : dialogue.icon());
            out.message(
                    Wire.ServerMessage.DIALOGUE_FIELD_NUMBER,
                    dialogue == null ? Wire.Dialogue.getDefaultInstance() : InterfaceCodec.encode(dialogue, token));
        }

        @Override
        public void panelChanged(String name, @Nullable OpenPanel panel) {
            Wire.PanelUpdate.Builder update = Wire.PanelUpdate.newBuilder().setName(name);
            if (panel == null) {
                sent.remove(name);
                out.message(
                        Wire.ServerMessage.PANELS_FIELD_NUMBER,
                        update.setHidden(true).build());
                return;
            }
            SentPanel now = new SentPanel(
                    PanelCodec.encodeFrame(panel.panel(), panel.closeToken()),
                    PanelCodec.encode(panel.panel().widgets(), panel.buttonTokens()));
            SentPanel before = sent.put(name, now);
            if (before == null || !before.frame().equals(now.frame())) {
                update.setFrame(now.frame());
            }
            if (!now.equals(before)) {
                now.widgets().forEach(widget -> tellOfIcon(widget.getIcon()));
                update.addAllParts(PanelCodec.difference(before == null ? List.of() : before.widgets(), now.widgets()));
                out.message(Wire.ServerMessage.PANELS_FIELD_NUMBER, update.build());
            }
        }
    }
}
