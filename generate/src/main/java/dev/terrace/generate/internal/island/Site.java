package dev.terrace.generate.internal.island;

/** A cell of open land with a resource around it. */
public record Site(String kind, Spot spot) {}
