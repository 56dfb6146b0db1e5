package dev.terrace.play.internal.hud;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.Input.Buttons;
import dev.terrace.client.internal.GameClient;
import dev.terrace.play.internal.input.Controls;
import dev.terrace.play.internal.input.MessageLog;
import dev.terrace.play.internal.keys.GameKeys;
import dev.terrace.play.internal.keys.HudControl;
import dev.terrace.play.internal.keys.KeyAction;
import dev.terrace.play.internal.keys.KeyNames;
import dev.terrace.play.internal.view.LiveScene;
import dev.terrace.render.internal.view.ViewMode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the action bar and the key help list, for this game and this player's keys. */
public final class HudMenus {
    /** An action, with the names of its keys. */
    public record Entry(HudControl control, String label, List<String> keys) {}

    private static final List<KeyAction> ON_THE_BAR = List.of(
            KeyAction.ASCEND,
            KeyAction.DESCEND,
            KeyAction.USE,
            KeyAction.TALK,
            KeyAction.EXAMINE,
            KeyAction.CHAT,
            KeyAction.VIEW,
            KeyAction.HELP);

    private static final List<KeyAction> BY_NEED = List.of(
            KeyAction.ASCEND,
            KeyAction.DESCEND,
            KeyAction.USE,
            KeyAction.VIEW,
            KeyAction.CHAT,
            KeyAction.TALK,
            KeyAction.EXAMINE);

    private final GameClient client;
    private final LiveScene live;
    private final Controls controls;
    private @Nullable GameKeys keys;
    private @Nullable ViewMode otherView;
    private List<Entry> bar = List.of();
    private List<Entry> barByNeed = List.of();
    private List<Entry> help = List.of();
    private String mouseHelp = "";

    public HudMenus(GameClient client, LiveScene live, Controls controls) {
        this.client = client;
        this.live = live;
        this.controls = controls;
    }

    /** The action bar's buttons from the left, which start with the game's own. */
    public List<Entry> bar() {
        refresh();
        return bar;
    }

    /** The same, with those first that a narrow bar should keep. */
    public List<Entry> barByNeed() {
        refresh();
        return barByNeed;
    }

    public List<Entry> help() {
        refresh();
        return help;
    }

    /** What the mouse does, other than the game's actions. */
    public String mouseHelp() {
        refresh();
        return mouseHelp;
    }

    @SuppressWarnings("ReferenceEquality") // The keys are replaced when they change, and comparing deeply allocates.
    private void refresh() {
        GameKeys now = controls.keys();
        ViewMode other =
                controls.stock().isEnabled(KeyAction.VIEW) ? live.style().view().other() : null;
        if (now == keys && other == otherView) {
            return;
        }
        keys = now;
        otherView = other;
        List<Entry> own = now.actions().stream()
                .map(action -> new Entry(
                        action,
                        MessageLog.shortened(action.definition().label()),
                        action.keyName().isEmpty() ? List.of() : List.of(action.keyName())))
                .toList();
        bar = Stream.concat(own.stream(), onBar(now, ON_THE_BAR)).toList();
        barByNeed = Stream.of(onBar(now, List.of(KeyAction.HELP)), own.stream(), onBar(now, BY_NEED))
                .flatMap(each -> each)
                .toList();
        help = Stream.concat(
                        own.stream(), offered(now, KeyAction.ALL).map(action -> entry(now, action, action.label())))
                .toList();
        mouseHelp = describeMouse(now);
    }

    private Stream<Entry> onBar(GameKeys now, List<KeyAction> actions) {
        String view = otherView == ViewMode.TOP ? "Top-down" : "Isometric";
        return offered(now, actions)
                .filter(action -> action != KeyAction.VIEW || otherView != null)
                .map(action -> entry(now, action, action == KeyAction.VIEW ? view : action.label()));
    }

    private String describeMouse(GameKeys now) {
        List<String> parts = new ArrayList<>();
        if (client.gameInterface().hasBoxSelection()) {
            parts.add("Click or drag a box to select");
        } else if (now.onMouseButton(Buttons.LEFT) == null) {
            parts.add("Click to walk or to choose a target");
        }
        if (now.onMouseButton(Buttons.RIGHT) == null && !now.withheld().contains(KeyAction.EXAMINE)) {
            parts.add("Right-click to examine");
        }
        parts.add("Wheel to zoom");
        return String.join("  ·  ", parts);
    }

    private static Stream<KeyAction> offered(GameKeys now, List<KeyAction> actions) {
        return actions.stream().filter(action -> !now.withheld().contains(action));
    }

    private static Entry entry(GameKeys now, KeyAction action, String label) {
        return new Entry(
                action,
                label,
                now.stock().keysOf(action).stream()
                        .map(key -> requireNonNull(KeyNames.of(key)))
                        .toList());
    }
}
