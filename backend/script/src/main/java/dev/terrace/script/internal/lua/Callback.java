package dev.terrace.script.internal.lua;

/** A function of the script. Its state keeps it until {@link Sandbox#release}. */
public record Callback(int reference) {}
