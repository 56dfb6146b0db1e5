package dev.terrace.play.internal.keys;

import com.badlogic.gdx.Input.Keys;
import java.util.List;
import java.util.Locale;

/** Something that a key does. */
public enum KeyAction implements HudControl {
    UP("Move up", Keys.W, Keys.UP),
    LEFT("Move left", Keys.A, Keys.LEFT),
    DOWN("Move down", Keys.S, Keys.DOWN),
    RIGHT("Move right", Keys.D, Keys.RIGHT),
    ASCEND("Ascend", Keys.SPACE, Keys.PAGE_UP),
    DESCEND("Descend", Keys.C, Keys.PAGE_DOWN),
    TARGET("Next target", Keys.TAB),
    USE("Use", Keys.E),
    TALK("Talk", Keys.T),
    EXAMINE("Examine", Keys.X),
    PICK_UP("Pick up", Keys.G),
    STRIKE("Strike", Keys.R),
    CHAT("Chat", Keys.ENTER, Keys.NUMPAD_ENTER),
    COMMAND("Type a command", Keys.SLASH),
    CANCEL("Stop, or close", Keys.ESCAPE),
    PANELS("Next panel", Keys.F6),
    VIEW("Top-down or isometric", Keys.V),
    ZOOM_IN("Zoom in", Keys.EQUALS, Keys.NUMPAD_ADD),
    ZOOM_OUT("Zoom out", Keys.MINUS, Keys.NUMPAD_SUBTRACT),
    FREE_CAMERA("Free camera", Keys.F),
    FAST("Faster pan, Tab back", Keys.SHIFT_LEFT, Keys.SHIFT_RIGHT),
    ORIGIN("Camera to the origin", Keys.Q),
    MINIMAP("Minimap", Keys.M),
    NAMES("Name tags", Keys.N),
    VOLUME_DOWN("Quieter", Keys.LEFT_BRACKET),
    VOLUME_UP("Louder", Keys.RIGHT_BRACKET),
    HELP("Keys", Keys.F1, Keys.H),
    FIGURES("Chunks and frame time", Keys.F3),
    FULL_SCREEN("Full screen", Keys.F11),
    QUIT("Quit", Keys.F10);

    public static final List<KeyAction> ALL = List.of(values());

    private final String label;

    @SuppressWarnings("ImmutableEnumChecker") // It is an immutable list.
    private final List<Integer> usualKeys;

    KeyAction(String label, Integer... usualKeys) {
        this.label = label;
        this.usualKeys = List.of(usualKeys);
    }

    public String label() {
        return label;
    }

    /** The action's name in the keys file. */
    public String setting() {
        return name().toLowerCase(Locale.ROOT);
    }

    List<Integer> usualKeys() {
        return usualKeys;
    }
}
