package dev.terrace.formats.internal.game;

import dev.terrace.world.space.CellPos;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * A game whose maps have all been written and joined.
 *
 * @param reached the names of the maps that one can come to from the start
 */
public record JoinedGame(
        List<Member> maps,
        String startMap,
        String startReason,
        Set<String> reached,
        int joinedPortals,
        int joinedEdges) {
    /** One of its maps. */
    public record Member(String name, Path file, CellPos spawn) {}
}
