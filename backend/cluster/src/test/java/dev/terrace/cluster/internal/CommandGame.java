package dev.terrace.cluster.internal;

import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.Player;
import dev.terrace.server.game.Spawner;
import dev.terrace.server.game.UserRole;
import dev.terrace.world.actor.SavedPlayer;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.game.Ray;
import dev.terrace.world.game.Shot;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** The game of {@link TwoNodes}, with a command for each thing that a test has it do. All servers share the one instance. */
final class CommandGame implements Game {
    static final DataKey<Integer> LOGINS = new DataKey<>("logins", Integer.class, 0, Audience.OWNER);
    static final DataKey<Boolean> DISMISSED = new DataKey<>("dismissed", Boolean.class, false, Audience.OWNER);
    static final DataKey<String> CALLER = new DataKey<>("caller", String.class, "", Audience.NOBODY);

    final List<String> stoppedMaps = new CopyOnWriteArrayList<>();
    final List<String> closedHere = new CopyOnWriteArrayList<>();

    @Override
    public void start(GameWorld game) {
        game.map(Ring.mapName(1)).spawn(NpcKind.of("keeper", "npc"), new CellPos(1, 9, 0));
        game.every(
                10,
                () -> game.broadcast(
                        "bell " + game.maps().stream().filter(GameMap::runsHere).toList()));
        game.on(GameEvent.Joining.class, joining -> {
            SavedPlayer state = joining.state();
            state = state.withProfile(state.profile()
                    .withData(LOGINS.write(
                            state.profile().data(), LOGINS.read(state.profile().data()) + 1)));
            joining.setState(
                    state.name().matches(".*-\\d")
                            ? state.movedTo(
                                    Ring.mapName(
                                            state.name().charAt(state.name().length() - 1) - '0'),
                                    CellPos.ORIGIN)
                            : state);
        });
        game.on(
                GameEvent.Joined.class,
                joined -> joined.player().tell(joined.player().isInTransit() ? "passing" : "welcome"));
        game.on(
                GameEvent.Stopping.class,
                stopping -> game.maps().stream().filter(GameMap::runsHere).forEach(map -> stoppedMaps.add(map.name())));
        game.addCommand("/shout TEXT", UserRole.PLAYER, (player, words) -> game.broadcast(words.get(0)));
        game.addCommand("/ask", UserRole.PLAYER, (player, words) -> {
            player.setBar("health", 1, 2, 0);
            player.ask("Well?", List.of("Yes"), answer -> player.set(DISMISSED, answer == null));
        });
        game.addCommand("/go MAP", UserRole.PLAYER, (player, words) -> {
            player.teleport(game.map(words.get(0)), CellPos.ORIGIN);
            player.grantFlight("journey");
        });
        game.addCommand("/flag MAP", UserRole.PLAYER, (player, words) -> {
            GameMap map = game.map(words.get(0));
            map.edit(new Edit.PutObject(MapObject.inCell(map.newObjectId(), CellPos.ORIGIN, 0, null, new Role.Scenery())
                    .withName("flag")));
        });
        game.addCommand("/side TEAM", UserRole.PLAYER, (player, words) -> {
            player.setTeam(words.get(0));
            player.tell("on a team");
        });
        game.addCommand(
                "/infest MAP",
                UserRole.PLAYER,
                (player, words) -> game.map(words.get(0))
                        .addSpawner(new Spawner(NpcKind.of("rat", "npc"), new CellPos(0, 12, 0), 2, 0, 20)));
        game.addCommand("/dungeon NAME", UserRole.PLAYER, (player, words) -> {
            GameMap dungeon = game.openInstance(game.map(Ring.mapName(2)), words.get(0));
            dungeon.spawn(NpcKind.of("boss", "npc"), new CellPos(1, 3, 0));
            player.teleport(dungeon, CellPos.ORIGIN);
        });
        game.addCommand("/alarm MAP", UserRole.PLAYER, (player, words) -> {
            GameMap map = game.map(words.get(0));
            map.set(CALLER, player.name());
            map.schedule("alarm", 1, null);
            player.tell("set by " + map.get(CALLER));
        });
        game.on(GameEvent.TimerEnded.class, timer -> {
            game.table("alarms", Long.class).add(timer.map().name(), 1);
            game.deliver(timer.map().get(CALLER), timer.map().name());
        });
        game.on(
                GameEvent.Delivering.class,
                delivery -> game.table("alarms", Long.class)
                        .get(
                                delivery.valueAs(String.class),
                                rung -> delivery.player()
                                        .tell(delivery.valueAs(String.class) + " rang " + rung.orElseThrow())));
        // The copy that only checks logins runs this too, and has no map with which to save it.
        game.table("starts", Long.class).add("all", 1);
        game.addCommand(
                "/match",
                UserRole.PLAYER,
                (player, words) -> game.generateInstance(
                        "match",
                        () -> Ring.map(7, 8),
                        match -> {
                            match.spawn(NpcKind.of("copy of " + match.template(), "npc"), new CellPos(1, 3, 0));
                            player.teleport(match, CellPos.ORIGIN);
                            game.dropInstanceWhenEmpty(match, 0);
                        },
                        player::tell));
        game.on(
                GameEvent.InstanceOpened.class,
                opened -> opened.instance().spawn(NpcKind.of("host", "npc"), new CellPos(1, 4, 0)));
        game.on(
                GameEvent.InstanceClosed.class,
                closed -> closedHere.add(
                        closed.instance().runsHere() + " " + closed.instance().name()));
        if (game.map(Ring.mapName(2)).once("hermit")) {
            game.map(Ring.mapName(2)).spawnSaved(NpcKind.of("hermit", "npc"), new CellPos(1, 11, 0));
        }
        game.addCommand("/peek MAP", UserRole.PLAYER, (player, words) -> {
            GameMap map = game.map(words.get(0));
            player.tell(map.definition().name() + " has "
                    + map.object(1).role().getClass().getSimpleName() + map.get(CALLER));
        });
        game.addCommand(
                "/shoot MAP",
                UserRole.PLAYER,
                (player, words) -> game.map(words.get(0))
                        .launch(
                                Shot.of(Ray.of(Point.centreOf(0, 14), Point.centreOf(1, 14), 0), 50)
                                        .withRangeCells(1),
                                player)
                        .set(CALLER, "a greeting"));
        game.on(GameEvent.Hit.class, hit -> {
            Player owner = (Player) hit.projectile().owner();
            game.broadcast(
                    hit.projectile().get(CALLER) + " from " + owner.name() + " after login " + owner.get(LOGINS));
        });
        game.addCommand("/leave", UserRole.PLAYER, (player, words) -> game.dropInstance(player.map()));
    }
}
