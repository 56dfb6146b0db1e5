package dev.terrace.games;

import static java.util.Objects.requireNonNull;

import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameWorld;
import dev.terrace.world.actor.SavedPlayer;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** On a map whose spawns have a {@code team} property, puts a player with no such team on the smallest, at its spawn. */
final class TeamSpawns {
    private final GameWorld world;

    /** The teams of those who have logged in but are not yet among the world's players, by name. */
    private final Map<String, String> arriving = new HashMap<>();

    private TeamSpawns(GameWorld world) {
        this.world = world;
    }

    static void start(GameWorld world) {
        TeamSpawns spawns = new TeamSpawns(world);
        world.on(GameEvent.Joining.class, spawns::assign);
    }

    private void assign(GameEvent.Joining joining) {
        SavedPlayer player = joining.state();
        Map<String, List<CellPos>> spawns = spawnsOn(player.map());
        if (spawns.isEmpty()) {
            return;
        }
        if (!spawns.containsKey(player.profile().team())) {
            String team = Collections.min(spawns.keySet(), Comparator.comparingInt(this::sizeOf));
            List<CellPos> places = requireNonNull(spawns.get(team));
            joining.setState(player.movedTo(player.map(), places.get(sizeOf(team) % places.size()))
                    .withProfile(player.profile().withTeam(team)));
        }
        arriving.put(player.name(), joining.state().profile().team());
        // No event tells of one who is turned away, or who gives up before it has joined.
        world.after(GameWorld.TICKS_PER_SECOND, () -> arriving.remove(player.name()));
    }

    private int sizeOf(String team) {
        Map<String, String> teams = new HashMap<>(arriving);
        world.players().forEach(player -> teams.put(player.name(), player.team()));
        return Collections.frequency(teams.values(), team);
    }

    private Map<String, List<CellPos>> spawnsOn(String mapName) {
        Map<String, List<CellPos>> spawns = new LinkedHashMap<>();
        world.maps().stream()
                .filter(map -> map.name().equals(mapName) && (map.runsHere() || !map.isInstance()))
                .flatMap(map -> map.objects().stream())
                .forEach(object -> {
                    if (object.role() instanceof Role.Spawn
                            && object.properties().get("team") instanceof Property.Text team
                            && !team.value().isEmpty()) {
                        spawns.computeIfAbsent(team.value(), name -> new ArrayList<>())
                                .add(middleOf(object.placement()));
                    }
                });
        return spawns;
    }

    private static CellPos middleOf(Placement place) {
        CellBox box = place.cells();
        return new CellPos(
                Math.floorDiv(box.minX() + box.maxX(), 2), Math.floorDiv(box.minY() + box.maxY(), 2), place.z());
    }
}
