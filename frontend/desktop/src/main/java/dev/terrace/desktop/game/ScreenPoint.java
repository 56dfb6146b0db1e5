package dev.terrace.desktop.game;

/** A place in a view, in points from its top left. A point is a pixel of an ordinary screen. Safe on any thread. */
public record ScreenPoint(float x, float y) {}
