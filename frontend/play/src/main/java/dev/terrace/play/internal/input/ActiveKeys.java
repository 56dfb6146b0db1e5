package dev.terrace.play.internal.input;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.ui.GameInterface;
import dev.terrace.play.internal.keys.GameKeys;
import dev.terrace.play.internal.keys.KeyBindings;
import dev.terrace.world.game.ActionDefinition;
import dev.terrace.world.ui.InterfaceStyle;
import dev.terrace.world.ui.Widget;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Keeps {@link GameKeys} up to date with the player's bindings, the game's actions and its panels. */
final class ActiveKeys {
    private final GameClient client;
    private final Rebinding rebinding;
    private final PanelControls panels;
    private final MessageLog messages;
    private @Nullable KeyBindings own;
    private List<ActionDefinition> definitions = List.of();
    private InterfaceStyle style = InterfaceStyle.STOCK;
    private List<PanelView> views = List.of();
    private boolean boxSelection;
    private GameKeys settled = GameKeys.of(KeyBindings.USUAL, List.of(), Set.of(), false);
    private GameKeys current = settled;
    private Set<String> buttonKeys = Set.of();

    ActiveKeys(GameClient client, Rebinding rebinding, PanelControls panels, MessageLog messages) {
        this.client = client;
        this.rebinding = rebinding;
        this.panels = panels;
        this.messages = messages;
    }

    /** It is a new instance whenever a key has changed. */
    @SuppressWarnings("ReferenceEquality") // Each of these is replaced when it changes, and comparing deeply allocates.
    GameKeys current() {
        GameInterface shown = client.gameInterface();
        boolean changed = own != rebinding.bindings()
                || definitions != client.actions().all()
                || style != shown.style()
                || boxSelection != shown.hasBoxSelection();
        if (changed) {
            own = rebinding.bindings();
            definitions = client.actions().all();
            style = shown.style();
            boxSelection = shown.hasBoxSelection();
            settle(GameKeys.of(own, definitions, style.hidden(), boxSelection));
        }
        if (changed || views != panels.panels()) {
            views = panels.panels();
            Set<String> names = views.stream()
                    .flatMap(view -> view.buttons().stream())
                    .map(Widget.Button::key)
                    .filter(name -> !name.isEmpty())
                    .distinct()
                    .filter(settled::isFreeForButton)
                    .collect(Collectors.toSet());
            if (changed || !names.equals(buttonKeys)) {
                buttonKeys = names;
                current = settled.besideButtons(names);
            }
        }
        return current;
    }

    /** Whether this letter or digit presses a panel's button now. */
    boolean pressesButton(String name) {
        current();
        return buttonKeys.contains(name);
    }

    private void settle(GameKeys next) {
        if (!next.notice().isEmpty() && !next.notice().equals(settled.notice())) {
            messages.onNotice(next.notice());
        }
        settled = next;
    }
}
