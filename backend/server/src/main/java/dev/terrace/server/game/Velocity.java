package dev.terrace.server.game;

/** How fast an actor moves along each axis, in cells a second. */
public record Velocity(double x, double y) {
    public static final Velocity ZERO = new Velocity(0, 0);
}
