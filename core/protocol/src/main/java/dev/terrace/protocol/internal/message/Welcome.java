package dev.terrace.protocol.internal.message;

/**
 * The limits and rights that a server gives a player who has logged in.
 *
 * @param viewRadiusCells how far the player sees actors
 * @param maxViewDistanceCells the greatest distance at which the server sends terrain
 * @param builder whether the player may edit
 */
public record Welcome(int viewRadiusCells, int maxViewDistanceCells, boolean builder) {
    /** What a client assumes until the server has answered. */
    public static final Welcome NONE = new Welcome(0, 0, false);
}
