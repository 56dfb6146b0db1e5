package dev.terrace.script.internal.lua;

/**
 * A thing of the engine, which a script holds as an opaque table.
 *
 * @param kind whose methods it has
 * @param key equal for the same thing, among those of its kind
 */
public record Handle(String kind, String key, Object target) {}
