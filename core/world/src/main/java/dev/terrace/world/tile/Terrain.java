package dev.terrace.world.tile;

/** What a floor is made of. To stand in a cell, an actor must be able to walk on every terrain in it. */
public enum Terrain {
    LAND,
    WATER,
    FIRE,
    CLOUD
}
