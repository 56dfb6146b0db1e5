package dev.terrace.editor.internal.ui.panel;

import com.badlogic.gdx.scenes.scene2d.Touchable;
import com.kotcrab.vis.ui.widget.VisTable;
import dev.terrace.client.internal.ClientEvents;
import dev.terrace.client.internal.GameClient;
import dev.terrace.editor.internal.ui.widget.LiveTable;
import dev.terrace.editor.internal.ui.widget.Theme;
import dev.terrace.editor.internal.ui.widget.Widgets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Shows messages at the foot of the canvas: each notice for a few seconds, and a lost connection until it is back. */
public final class NoticePanel extends LiveTable implements ClientEvents {
    private static final long SHOWN_NANOS = TimeUnit.SECONDS.toNanos(6);
    private static final int MAX_LINES = 3;
    private static final float WIDTH = 440;

    private final GameClient client;
    private final Map<String, Long> shownAtNanos = new LinkedHashMap<>();

    public NoticePanel(GameClient client) {
        this.client = client;
        bottom().pad(12);
        setTouchable(Touchable.disabled);
    }

    @Override
    public void onNotice(String text) {
        shownAtNanos.remove(text);
        shownAtNanos.put(text, System.nanoTime());
        if (shownAtNanos.size() > MAX_LINES) {
            shownAtNanos.remove(shownAtNanos.keySet().iterator().next());
        }
    }

    @Override
    protected Object contentKey() {
        shownAtNanos.values().removeIf(nanos -> System.nanoTime() - nanos > SHOWN_NANOS);
        return List.of(List.copyOf(shownAtNanos.keySet()), trouble());
    }

    @Override
    protected void populate() {
        shownAtNanos.keySet().forEach(text -> addLine(text, Theme.RAISED));
        if (!trouble().isEmpty()) {
            addLine(trouble(), 0xFF8E2F28);
        }
    }

    private String trouble() {
        if (client.endReason() != null) {
            return "Disconnected: " + client.endReason()
                    + ". Nothing more can be stored. Your edits that wait are kept, and offered at the next start.";
        }
        return client.isLost() ? "The connection dropped. Your edits are kept, and go out when it is back." : "";
    }

    private void addLine(String text, int argb) {
        VisTable line = new VisTable();
        line.setBackground(Theme.fill(Theme.withAlpha(argb, 0xF0)));
        line.add(Widgets.paragraph(text, Theme.WHITE)).growX().pad(6, 10, 6, 10);
        add(line).minWidth(0).prefWidth(WIDTH).padTop(4).row();
    }
}
