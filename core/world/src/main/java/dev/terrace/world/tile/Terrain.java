package dev.terrace.world.tile;

/** What a floor is made of. A walker needs every terrain of a cell to stand there. */
public enum Terrain {
    LAND,
    WATER,
    FIRE,
    CLOUD
}
