package dev.terrace.web.internal.hud;

import dev.terrace.client.internal.ui.GameInterface;
import dev.terrace.play.internal.input.Controls;
import dev.terrace.play.internal.input.PanelView;
import dev.terrace.play.internal.view.LiveScene;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** Keeps the page's panels and dialogue equal to the game's, and the page's focus where the controls have theirs. */
final class PanelsView {
    /** No panel has an empty name, which is the dialogue's. */
    private final Map<String, PanelElement> shown = new HashMap<>();

    private final GameInterface game;
    private final Controls controls;
    private final LiveScene live;
    private int version = -1;
    private @Nullable HTMLElement focused;

    PanelsView(GameInterface game, Controls controls, LiveScene live) {
        this.game = game;
        this.controls = controls;
        this.live = live;
    }

    void update() {
        if (version != game.version()) {
            version = game.version();
            refresh();
        }
        shown.values().forEach(PanelElement::drawNewIcons);
        followFocus();
    }

    void clear() {
        shown.values().forEach(PanelElement::remove);
        shown.clear();
    }

    private void refresh() {
        List<PanelView> views = new ArrayList<>(controls.panels().panels());
        if (controls.panels().dialogue() != null) {
            views.add(controls.panels().dialogue());
        }
        Set<String> gone = new HashSet<>(shown.keySet());
        for (PanelView view : views) {
            gone.remove(view.name());
            shown.computeIfAbsent(view.name(), name -> new PanelElement(controls, live))
                    .show(view);
        }
        gone.forEach(name -> Objects.requireNonNull(shown.remove(name)).remove());
    }

    @SuppressWarnings("ReferenceEquality") // They are the browser's own objects.
    private void followFocus() {
        PanelView active = controls.panels().active();
        PanelElement panel = active == null ? null : shown.get(active.name());
        HTMLElement next = active == null || panel == null
                ? null
                : panel.focusable(controls.panels().focusIn(active));
        if (next != focused) {
            if (next != null) {
                next.focus();
            } else if (focused != null) {
                focused.blur();
            }
            focused = next;
        }
    }
}
