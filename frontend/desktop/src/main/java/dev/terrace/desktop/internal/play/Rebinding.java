package dev.terrace.desktop.internal.play;

import com.badlogic.gdx.Input.Keys;
import dev.terrace.desktop.internal.keys.Action;
import dev.terrace.desktop.internal.keys.KeyBindings;
import dev.terrace.desktop.internal.keys.KeyNames;
import dev.terrace.desktop.internal.keys.KeysFile;
import dev.terrace.world.TerraceException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The keys in force, and changing one of them from the window. */
public final class Rebinding {
    private final KeysFile file;
    private final Messages messages;
    private KeyBindings bindings;
    private @Nullable Action awaited;

    Rebinding(KeysFile file, Messages messages) {
        this.file = file;
        this.messages = messages;
        bindings = file.read();
    }

    public KeyBindings bindings() {
        return bindings;
    }

    /** The action that the next key goes to, or null. */
    public @Nullable Action awaited() {
        return awaited;
    }

    void await(@Nullable Action action) {
        awaited = action;
    }

    /** Returns whether it was waiting for the key. Escape leaves things as they were. */
    boolean take(int key) {
        Action action = awaited;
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
