package dev.terrace.server.game;

/** What a user may do. Each role includes the ones before it. */
public enum UserRole {
    PLAYER,
    /** May edit maps, and see all with a free camera. */
    BUILDER,
    /** May use every command. The owner of a local world is one. */
    ADMIN;

    public boolean includes(UserRole other) {
        return compareTo(other) >= 0;
    }
}
