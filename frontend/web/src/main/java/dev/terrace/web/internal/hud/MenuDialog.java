package dev.terrace.web.internal.hud;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.media.SoundMixer;
import dev.terrace.play.internal.hud.HudMenus;
import dev.terrace.play.internal.input.Controls;
import dev.terrace.play.internal.keys.KeyAction;
import dev.terrace.web.internal.dom.Dialog;
import dev.terrace.web.internal.dom.Dom;
import dev.terrace.web.internal.dom.Subscriptions;
import dev.terrace.web.internal.input.StoredKeyBindings;
import dev.terrace.web.internal.net.LocalValues;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The menu: the volume, every action with a button that does it, and its keys with a button that changes them. */
final class MenuDialog {
    private static final String VOLUME = "volume";

    /** What lasts only while a key is held, so that a button for it would do nothing. */
    private static final Set<KeyAction> HELD =
            Set.of(KeyAction.UP, KeyAction.DOWN, KeyAction.LEFT, KeyAction.RIGHT, KeyAction.FAST);

    private final Dialog dialog = (Dialog) Dom.byId("menu");
    private final HTMLElement list = Dom.byId("keys");
    private final HTMLInputElement slider = (HTMLInputElement) Dom.byId(VOLUME);
    private final SoundMixer sound;
    private final Controls controls;
    private final HudMenus menus;
    private List<HudMenus.Entry> listed = List.of();
    private @Nullable KeyAction awaited;
    private int volume = -1;
    private boolean open;

    MenuDialog(GameClient client, Controls controls, HudMenus menus, Subscriptions events) {
        this.controls = controls;
        this.menus = menus;
        sound = client.sound();
        String stored = LocalValues.get(VOLUME);
        if (stored != null) {
            sound.setVolume(Integer.parseInt(stored));
        }
        events.on(slider, "input", event -> sound.setVolume(Integer.parseInt(slider.getValue())));
        events.on(Dom.byId("menu"), "close", event -> switchOff());
    }

    @SuppressWarnings("ReferenceEquality") // The list is replaced when it changes.
    void update() {
        if (open != controls.stock().isOn(KeyAction.HELP)) {
            open = !open;
            if (open) {
                dialog.showModal();
            } else {
                dialog.close();
            }
        }
        if (open && (listed != menus.help() || awaited != controls.rebinding().awaited())) {
            listed = menus.help();
            awaited = controls.rebinding().awaited();
            list.clear();
            listed.stream()
                    .filter(entry -> !StoredKeyBindings.WINDOW_ONLY.contains(entry.control()))
                    .forEach(this::addRow);
            Dom.byId("mouse-help").setTextContent(menus.mouseHelp());
        }
        if (volume != sound.volume()) {
            volume = sound.volume();
            slider.setValue(Integer.toString(volume));
            LocalValues.setIfPossible(VOLUME, Integer.toString(volume));
        }
    }

    void close() {
        dialog.close();
    }

    private void addRow(HudMenus.Entry entry) {
        HTMLElement row = Dom.add(list, "li", HELD.contains(entry.control()) ? "held" : "");
        if (HELD.contains(entry.control())) {
            Dom.addText(row, "span", "", entry.label());
        } else {
            Dom.addText(row, "button", "", entry.label()).onClick(event -> {
                switchOff();
                if (entry.control() != KeyAction.HELP) {
                    controls.activate(entry.control());
                }
            });
        }
        String keys = entry.control() == awaited
                ? "Press a key…"
                : entry.keys().isEmpty() ? "None" : String.join(" or ", entry.keys());
        if (entry.control() instanceof KeyAction action) {
            HTMLElement button = Dom.addText(row, "button", "keys", keys);
            button.setAttribute("aria-label", "Change the key for " + entry.label() + ": " + keys);
            button.onClick(event -> controls.rebinding().await(action));
        } else {
            Dom.addText(row, "span", "keys", keys);
        }
    }

    private void switchOff() {
        controls.rebinding().await(null);
        if (controls.stock().isOn(KeyAction.HELP)) {
            controls.activate(KeyAction.HELP);
        }
    }
}
