package dev.terrace.formats;

import dev.terrace.formats.internal.game.GameImportNotes;
import dev.terrace.formats.internal.game.JoinedGame;
import dev.terrace.world.space.CellPos;
import java.nio.file.Path;
import java.util.List;

/**
 * The outcome of importing a whole game.
 *
 * @param omitted what the sources hold and the maps do not, one line for each kind
 * @param warnings what was carried over, but may not be what its author meant
 */
public record GameReport(
        List<MapSummary> maps, long tiles, long objects, List<String> omitted, List<String> warnings, Play play) {
    /**
     * One of its maps.
     *
     * @param reachable whether portals lead there from the start map
     * @param play how it will play by itself, before its portals are joined to other maps
     */
    public record MapSummary(String name, Path file, CellPos spawn, boolean reachable, PlayNotes play) {}

    /**
     * How the game will play.
     *
     * @param startMap the map that suits new players best
     * @param startReason why, in words that can follow "as"
     * @param joinedPortals how many of the authors' portals lead to another map
     * @param joinedEdges how many pairs of neighbouring maps one can walk between
     * @param blocking what keeps players out and in which maps, one line for each cause
     * @param hiddenLayers the names of the layers of markers, which are not drawn in play
     * @param deadPortals the portals that lead nowhere or astray, one line for each cause
     * @param suggestedRules as in {@link PlayNotes}, for one of {@code mapsWithoutBlocking}
     */
    public record Play(
            String startMap,
            String startReason,
            int joinedPortals,
            int joinedEdges,
            List<String> blocking,
            List<String> hiddenLayers,
            List<String> deadPortals,
            List<String> mapsWithoutBlocking,
            List<String> suggestedRules) {}

    static GameReport of(JoinedGame game, GameImportNotes notes) {
        return new GameReport(
                game.maps().stream()
                        .map(map -> new MapSummary(
                                map.name(),
                                map.file(),
                                map.spawn(),
                                game.reached().contains(map.name()),
                                PlayNotes.of(notes.playOf(map.name()))))
                        .toList(),
                notes.tiles(),
                notes.objects(),
                notes.omitted().lines(),
                notes.warnings().lines(),
                new Play(
                        game.startMap(),
                        game.startReason(),
                        game.joinedPortals(),
                        game.joinedEdges(),
                        notes.blocking().lines(),
                        notes.hiddenLayers(),
                        notes.deadPortals().lines(),
                        notes.mapsWithoutBlocking(),
                        notes.suggestedRules()));
    }
}
