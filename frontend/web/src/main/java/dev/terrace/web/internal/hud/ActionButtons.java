package dev.terrace.web.internal.hud;

import dev.terrace.play.internal.hud.HudMenus;
import dev.terrace.play.internal.input.Controls;
import dev.terrace.play.internal.keys.BoundAction;
import dev.terrace.play.internal.keys.HudControl;
import dev.terrace.play.internal.keys.KeyAction;
import dev.terrace.web.internal.dom.Dom;
import dev.terrace.web.internal.dom.PointerEvent;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLElement;

/** A button for each of the game's actions and the commonest stock ones. A finger can drag from one to aim it. */
final class ActionButtons {
    /** A finger that has moved this far from where it pressed, in pixels of CSS, is aiming. */
    private static final int AIMING_DISTANCE = 14;

    private static final int COOLDOWN_STEPS = 20;

    private final HTMLElement bar = Dom.byId("actions");
    private final Controls controls;
    private final HudMenus menus;
    private final List<ActionButton> buttons = new ArrayList<>();
    private List<HudMenus.Entry> shown = List.of();
    private boolean aimingExplained;

    ActionButtons(Controls controls, HudMenus menus) {
        this.controls = controls;
        this.menus = menus;
    }

    @SuppressWarnings("ReferenceEquality") // The list is replaced when it changes.
    void update() {
        if (menus.bar() != shown) {
            shown = menus.bar();
            buttons.forEach(ActionButton::stopAiming);
            buttons.clear();
            bar.clear();
            shown.forEach(entry -> buttons.add(new ActionButton(entry)));
        }
        for (int i = 0; i < buttons.size(); i++) {
            buttons.get(i).update();
        }
    }

    private void explainAimingOnce() {
        if (!aimingExplained && controls.actions().armed() != null) {
            aimingExplained = true;
            controls.messages().onNotice("Now tap where to aim. You can also drag from the button.");
        }
    }

    private final class ActionButton {
        private final HudControl control;
        private final HTMLElement element;
        private @Nullable PointerEvent pressed;
        private boolean aiming;
        private boolean enabled = true;
        private boolean armed;
        private int cooldownSteps;

        ActionButton(HudMenus.Entry entry) {
            control = entry.control();
            element = Dom.add(bar, "button", control instanceof BoundAction ? "own" : "");
            if (!entry.keys().isEmpty()) {
                Dom.addText(element, "kbd", "", entry.keys().get(0));
            }
            Dom.addText(element, "span", "", control == KeyAction.HELP ? "Menu" : entry.label());
            // A click must leave the keyboard with the world, or Space would press this again.
            element.onEvent("mousedown", Event::preventDefault);
            element.onEvent("click", event -> controls.activate(control));
            // A browser makes no click of a second finger's tap, and the first is often on the stick.
            element.onEvent("touchend", Dom::suppressClickOfTouch);
            element.onEvent(
                    "pointerdown",
                    (PointerEvent event) -> pressed = event.getPointerType().equals("touch") ? event : null);
            element.onEvent("pointermove", (PointerEvent event) -> drag(event));
            element.onEvent("pointerup", event -> lift());
            element.onEvent("pointercancel", event -> stopAiming());
        }

        void update() {
            if (control instanceof KeyAction action
                    && enabled != controls.stock().isEnabled(action)) {
                enabled = !enabled;
                Dom.setFlag(element, "aria-disabled", !enabled);
            } else if (control instanceof BoundAction action) {
                if (armed != action.equals(controls.actions().armed())) {
                    armed = !armed;
                    Dom.setFlag(element, "aria-pressed", armed);
                }
                int steps = (int) Math.ceil(controls.actions().cooldownShare(action) * COOLDOWN_STEPS);
                if (steps != cooldownSteps) {
                    cooldownSteps = steps;
                    element.getStyle().setProperty("--cooldown", 100 * steps / COOLDOWN_STEPS + "%");
                }
            }
        }

        void stopAiming() {
            if (aiming && control instanceof BoundAction action) {
                controls.release(action);
            }
            aiming = false;
            pressed = null;
        }

        private void drag(PointerEvent event) {
            if (pressed != null
                    && control instanceof BoundAction action
                    && action.definition().aimed()) {
                int dx = event.getClientX() - pressed.getClientX();
                int dy = event.getClientY() - pressed.getClientY();
                if (Math.hypot(dx, dy) >= AIMING_DISTANCE) {
                    controls.aimTowards(dx, dy);
                    if (!aiming) {
                        aiming = true;
                        controls.hold(action);
                    }
                }
            }
        }

        private void lift() {
            if (pressed != null && !aiming) {
                controls.activate(control);
                explainAimingOnce();
                // A phone shows its keyboard only for a field that gets the focus during a touch.
                if (control == KeyAction.CHAT) {
                    ChatView.showField();
                }
            }
            stopAiming();
        }
    }
}
