package dev.terrace.formats;

import dev.terrace.formats.internal.convention.PlayFindings;
import java.util.List;

/**
 * How an imported map will play, and why.
 *
 * @param blocking what keeps players out and why, one line for each cause; empty if nothing does
 * @param hiddenLayers the names of the layers of markers, which are not drawn in play
 * @param openedCells the cells that would block, but for a tile above that says it does not, such as a bridge
 * @param startReason why players start where they do, such as {@code on the object "player"}
 * @param walkableCells the cells of all levels in which a player can stand
 * @param reachableCells those of them that can be reached from the start, on foot and through the map's own portals
 * @param deadPortals the portals that lead nowhere, one line for each cause
 * @param suggestedRules if nothing blocks, the lines for {@code terrace-import.toml} that would make the likeliest
 *     layers and properties do so; empty in a format that has neither
 */
public record PlayNotes(
        List<String> blocking,
        List<String> hiddenLayers,
        long openedCells,
        String startReason,
        long walkableCells,
        long reachableCells,
        List<String> deadPortals,
        List<String> suggestedRules) {
    public PlayNotes {
        blocking = List.copyOf(blocking);
        hiddenLayers = List.copyOf(hiddenLayers);
        deadPortals = List.copyOf(deadPortals);
        suggestedRules = List.copyOf(suggestedRules);
    }

    static PlayNotes of(PlayFindings play) {
        List<String> blocking = play.blocking();
        return new PlayNotes(
                blocking,
                play.hiddenLayers(),
                play.openedCells(),
                play.startReason(),
                play.walkableCells(),
                play.reachableCells(),
                play.deadPortals().lines(),
                blocking.isEmpty() ? play.suggestions().lines() : List.of());
    }
}
