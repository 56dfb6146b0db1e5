package dev.terrace.bench.internal.crowd.steer;

import dev.terrace.world.map.Movement;

/**
 * The bots of one run.
 *
 * @param sideCells the side of the square that they move in
 * @param slowLinkBytesPerSecond what the links of a few bots carry, or 0 if all are fast
 */
public record SteeringLoad(
        int players,
        int sideCells,
        Movement movement,
        int slowLinkBytesPerSecond,
        SteeringProtocol.Factory protocols) {}
