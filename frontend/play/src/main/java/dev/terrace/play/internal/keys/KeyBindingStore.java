package dev.terrace.play.internal.keys;

/** Where a player's own keys are kept. Either method may throw a {@link TerraceException}. */
public interface KeyBindingStore {
    /** The default bindings if none are kept. */
    KeyBindings read();

    void write(KeyBindings bindings);
}
