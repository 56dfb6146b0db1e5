package dev.terrace.play.internal.input;

import com.badlogic.gdx.Input.Keys;
import dev.terrace.play.internal.keys.KeyAction;
import dev.terrace.play.internal.keys.KeyBindingStore;
import dev.terrace.play.internal.keys.KeyBindings;
import dev.terrace.play.internal.keys.KeyNames;
import dev.terrace.world.TerraceException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The keys in force, and changing one of them from the window. */
public final class Rebinding {
    private final KeyBindingStore file;
    private final MessageLog messages;
    private KeyBindings bindings;
    private @Nullable KeyAction awaited;

    Rebinding(KeyBindingStore file, MessageLog messages) {
        this.file = file;
        this.messages = messages;
        bindings = file.read();
    }

    public KeyBindings bindings() {
        return bindings;
    }

    /** The action that the next key goes to, or null. */
    public @Nullable KeyAction awaited() {
        return awaited;
    }

    public void await(@Nullable KeyAction action) {
        awaited = action;
    }

    /** Binds a key to the awaited action, unless it is Escape. Returns whether an action was awaited. */
    boolean take(int key) {
        KeyAction action = awaited;
        awaited = null;
        if (action != null && key != Keys.ESCAPE && KeyNames.of(key) != null) {
            bindings = bindings.with(action, List.of(key));
            try {
                file.write(bindings);
            } catch (TerraceException e) {
                messages.onNotice("The new key lasts only until you quit. " + e.getMessage());
            }
        }
        return action != null;
    }
}
