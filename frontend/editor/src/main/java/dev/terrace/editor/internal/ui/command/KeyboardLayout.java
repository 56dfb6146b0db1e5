package dev.terrace.editor.internal.ui.command;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputMultiplexer;
import com.badlogic.gdx.InputProcessor;
import com.badlogic.gdx.backends.lwjgl3.DefaultLwjgl3Input;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.lwjgl.glfw.GLFW;

/**
 * Hands keys on by the letters that they type. libGDX names a key by its place on a US keyboard, which suits walking
 * but not shortcuts.
 */
public final class KeyboardLayout extends InputMultiplexer {
    private static final Map<String, Integer> SIGNS = Map.of("-", Keys.MINUS, "=", Keys.EQUALS, "+", Keys.EQUALS);

    /** What each key that is down was handed on as, since the layout may change before it comes up. */
    private final Map<Integer, Integer> down = new HashMap<>();

    public KeyboardLayout(InputProcessor... processors) {
        super(processors);
    }

    @Override
    public boolean keyDown(int place) {
        int key = keyAt(place, legends());
        down.put(place, key);
        return super.keyDown(key);
    }

    @Override
    public boolean keyUp(int place) {
        return super.keyUp(Objects.requireNonNullElse(down.remove(place), place));
    }

    /**
     * The key that a place stands for. A letter that the layout lacks, as a Russian one lacks them all, keeps its place
     * on a US keyboard. So do the digits, which a French layout types only with Shift.
     *
     * @param legends what the keys type without Shift, by their places
     */
    static int keyAt(int place, Map<Integer, String> legends) {
        String legend = legends.getOrDefault(place, "");
        if (legend.matches("[a-z]")) {
            return Keys.A + legend.charAt(0) - 'a';
        }
        if (SIGNS.containsKey(legend)) {
            return SIGNS.get(legend);
        }
        boolean typedElsewhere = place >= Keys.A
                && place <= Keys.Z
                && legends.containsValue(Keys.toString(place).toLowerCase(Locale.ROOT));
        return typedElsewhere ? Keys.UNKNOWN : place;
    }

    /** It is read for each key, since no event tells of a change of layout. */
    private static Map<Integer, String> legends() {
        Map<Integer, String> legends = new HashMap<>();
        for (int key = GLFW.GLFW_KEY_APOSTROPHE; key <= GLFW.GLFW_KEY_GRAVE_ACCENT; key++) {
            int place = ((DefaultLwjgl3Input) Gdx.input).getGdxKeyCode(key);
            String legend = place == Keys.UNKNOWN ? null : GLFW.glfwGetKeyName(key, 0);
            if (legend != null) {
                legends.put(place, legend.toLowerCase(Locale.ROOT));
            }
        }
        return legends;
    }
}
