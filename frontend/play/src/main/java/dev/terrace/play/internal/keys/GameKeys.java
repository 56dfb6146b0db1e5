package dev.terrace.play.internal.keys;

import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import dev.terrace.world.game.ActionDefinition;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.ui.InterfaceStyle;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The player's keys and a game's actions, with their clashes settled. A game's action takes the key that it asks for,
 * unless the player needs that to move, chat or get out, or has chosen it. Whichever is left with no key gets a spare one.
 * Immutable.
 *
 * @param stock the player's bindings, less what the game has taken or hidden
 * @param actions the game's, in its order
 * @param withheld the stock actions that the game hides or replaces
 * @param notice tells the player of each key that is not where it was asked to be, or is empty
 */
public record GameKeys(KeyBindings stock, List<BoundAction> actions, Set<KeyAction> withheld, String notice) {
    private static final Set<KeyAction> ESSENTIAL = Set.of(
            KeyAction.UP,
            KeyAction.LEFT,
            KeyAction.DOWN,
            KeyAction.RIGHT,
            KeyAction.CHAT,
            KeyAction.COMMAND,
            KeyAction.CANCEL,
            KeyAction.PANELS,
            KeyAction.QUIT);

    private static final Map<String, KeyAction> BY_BUILT_IN_NAME = Map.of(
            ActionType.USE.name(), KeyAction.USE,
            ActionType.TALK.name(), KeyAction.TALK,
            ActionType.EXAMINE.name(), KeyAction.EXAMINE,
            ActionType.PICK_UP.name(), KeyAction.PICK_UP,
            ActionType.STRIKE.name(), KeyAction.STRIKE);

    private static final Map<String, Integer> MOUSE_BUTTONS = Map.of(
            ActionDefinition.MOUSE_LEFT, Buttons.LEFT,
            ActionDefinition.MOUSE_RIGHT, Buttons.RIGHT,
            ActionDefinition.MOUSE_MIDDLE, Buttons.MIDDLE);

    /** What games call the keys that libGDX names by their side or in full. */
    private static final Map<String, Integer> OTHER_NAMES = Map.of(
            "shift", Keys.SHIFT_LEFT, "ctrl", Keys.CONTROL_LEFT, "control", Keys.CONTROL_LEFT, "alt", Keys.ALT_LEFT);

    private static final List<Integer> SPARE_KEYS = List.of(
            Keys.Z,
            Keys.Y,
            Keys.U,
            Keys.I,
            Keys.O,
            Keys.P,
            Keys.J,
            Keys.K,
            Keys.L,
            Keys.B,
            Keys.NUM_0,
            Keys.NUM_9,
            Keys.NUM_8,
            Keys.NUM_7,
            Keys.NUM_6);

    /** Settles the keys. With box selection, the left mouse button is not free. */
    public static GameKeys of(
            KeyBindings own,
            List<ActionDefinition> definitions,
            Set<InterfaceStyle.Part> hidden,
            boolean boxSelection) {
        Set<KeyAction> withheld = EnumSet.noneOf(KeyAction.class);
        hidden.forEach(part -> withheld.addAll(actionsOf(part)));
        definitions.stream().map(GameKeys::replacedBy).filter(Objects::nonNull).forEach(withheld::add);
        KeyBindings stock = own;
        for (KeyAction action : withheld) {
            stock = stock.with(action, List.of());
        }
        Allotment allotment = new Allotment(own, stock, boxSelection);
        definitions.forEach(allotment::grantIfFree);
        allotment.giveSpareKeys();
        String notice = allotment.moves.isEmpty()
                ? ""
                : "This game needs some keys twice, so " + String.join(", ", allotment.moves) + ".";
        return new GameKeys(allotment.stock, List.copyOf(allotment.actions), Set.copyOf(withheld), notice);
    }

    public @Nullable BoundAction onKey(int key) {
        return actions.stream()
                .filter(action -> action.key() == key)
                .findFirst()
                .orElse(null);
    }

    public @Nullable BoundAction onMouseButton(int button) {
        for (int i = 0; i < actions.size(); i++) {
            if (actions.get(i).mouseButton() == button) {
                return actions.get(i);
            }
        }
        return null;
    }

    /** Whether a panel's button may take this letter or digit while it shows. */
    public boolean isFreeForButton(String name) {
        int key = KeyNames.find(name).orElse(BoundAction.NONE);
        KeyAction owner = stock.actionOf(key);
        return key != BoundAction.NONE && onKey(key) == null && (owner == null || !ESSENTIAL.contains(owner));
    }

    /** The same keys while buttons with these letters or digits show, which stock actions give up meanwhile. */
    public GameKeys besideButtons(Collection<String> names) {
        KeyBindings left = stock;
        for (String name : names) {
            left = left.without(KeyNames.find(name).orElseThrow());
        }
        return new GameKeys(left, actions, withheld, notice);
    }

    /** The text with each action's name in braces, such as {@code {ascend}} or a game's own, replaced by its key. */
    public String spellOut(String text) {
        for (BoundAction action : actions) {
            String name = action.keyName().isEmpty() ? action.definition().label() : action.keyName();
            text = text.replace("{" + action.definition().type().name() + "}", "[" + name + "]");
        }
        return stock.spellOut(text);
    }

    /** The same for a touch screen, where an action is known by the label of its button. */
    public String spellOutButtons(String text) {
        for (BoundAction action : actions) {
            text = text.replace(
                    "{" + action.definition().type().name() + "}",
                    "[" + action.definition().label() + "]");
        }
        for (KeyAction action : KeyAction.ALL) {
            text = text.replace("{" + action.setting() + "}", "[" + action.label() + "]");
        }
        return text;
    }

    private static @Nullable KeyAction replacedBy(ActionDefinition definition) {
        return BY_BUILT_IN_NAME.get(definition.type().name());
    }

    private static List<KeyAction> actionsOf(InterfaceStyle.Part part) {
        return switch (part) {
            case FLIGHT -> List.of(KeyAction.ASCEND, KeyAction.DESCEND);
            case USE -> List.of(KeyAction.USE);
            case TALK -> List.of(KeyAction.TALK);
            case EXAMINE -> List.of(KeyAction.EXAMINE);
            case VIEW -> List.of(KeyAction.VIEW);
            case MINIMAP -> List.of(KeyAction.MINIMAP);
            case NAME_TAGS -> List.of(KeyAction.NAMES);
            case STATUS, ACTION_BAR -> List.of();
        };
    }

    /** The keys while they are being given out. Spare ones go last, so that none takes what a later action asks for. */
    private static final class Allotment {
        final KeyBindings own;
        final List<BoundAction> actions = new ArrayList<>();
        final List<String> moves = new ArrayList<>();
        final Set<Integer> takenKeys = new HashSet<>();
        final Set<Integer> takenButtons = new HashSet<>();
        final Set<KeyAction> displaced = EnumSet.noneOf(KeyAction.class);
        KeyBindings stock;

        Allotment(KeyBindings own, KeyBindings stock, boolean boxSelection) {
            this.own = own;
            this.stock = stock;
            if (boxSelection) {
                takenButtons.add(Buttons.LEFT);
            }
        }

        void grantIfFree(ActionDefinition definition) {
            int button = MOUSE_BUTTONS.getOrDefault(definition.key(), BoundAction.NONE);
            int key = wantedKey(definition);
            KeyAction owner = stock.actionOf(key);
            boolean kept = owner != null
                    && (ESSENTIAL.contains(owner) || !owner.usualKeys().contains(key));
            if (button != BoundAction.NONE && takenButtons.add(button)) {
                actions.add(new BoundAction(definition, BoundAction.NONE, button));
            } else if (key != BoundAction.NONE && !kept && takenKeys.add(key)) {
                if (owner != null && stock.keysOf(owner).get(0) == key) {
                    displaced.add(owner);
                }
                stock = stock.without(key);
                actions.add(new BoundAction(definition, key, BoundAction.NONE));
            } else {
                actions.add(new BoundAction(definition, BoundAction.NONE, BoundAction.NONE));
            }
        }

        void giveSpareKeys() {
            for (int i = 0; i < actions.size(); i++) {
                ActionDefinition definition = actions.get(i).definition();
                if (actions.get(i).keyName().isEmpty()
                        && (!definition.key().isEmpty() || replacedBy(definition) != null)) {
                    actions.set(i, new BoundAction(definition, takeSpare(), BoundAction.NONE));
                    noteMove(definition.label(), actions.get(i).key());
                }
            }
            for (KeyAction action : displaced) {
                int key = stock.keysOf(action).isEmpty()
                        ? takeSpare()
                        : stock.keysOf(action).get(0);
                if (stock.keysOf(action).isEmpty() && key != BoundAction.NONE) {
                    stock = stock.with(action, List.of(key));
                }
                noteMove(action.label(), key);
            }
        }

        /** A stock action that the game redefines without a key keeps the player's. */
        private int wantedKey(ActionDefinition definition) {
            KeyAction replaced = replacedBy(definition);
            if (definition.key().isEmpty()) {
                return replaced == null || own.keysOf(replaced).isEmpty()
                        ? BoundAction.NONE
                        : own.keysOf(replaced).get(0);
            }
            return KeyNames.find(definition.key().replace("_", ""))
                    .orElse(OTHER_NAMES.getOrDefault(definition.key(), BoundAction.NONE));
        }

        private int takeSpare() {
            for (int key : SPARE_KEYS) {
                if (stock.actionOf(key) == null && takenKeys.add(key)) {
                    return key;
                }
            }
            return BoundAction.NONE;
        }

        private void noteMove(String label, int key) {
            moves.add(label + (key == BoundAction.NONE ? " has no key" : " is on [" + KeyNames.of(key) + "]"));
        }
    }
}
