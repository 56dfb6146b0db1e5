package dev.terrace.generate.internal.island;

/** A cell of open land with a resource around it. */
public record ResourceSite(String kind, IslandCell spot) {}
