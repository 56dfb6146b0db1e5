package dev.terrace.store.internal;

/**
 * A map that can run.
 *
 * @param storedName its own name, or for an instance its template's
 */
public record MapAddress(String name, String storedName) {
    public static MapAddress ofStored(String name) {
        return new MapAddress(name, name);
    }

    public boolean isInstance() {
        return !name.equals(storedName);
    }
}
