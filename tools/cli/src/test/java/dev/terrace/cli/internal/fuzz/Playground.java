package dev.terrace.cli.internal.fuzz;

import dev.terrace.client.internal.ClientSetup;
import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.cache.MemoryCache;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.link.LocalLink;
import dev.terrace.protocol.internal.message.EditorCommand;
import dev.terrace.scenario.internal.Legend;
import dev.terrace.scenario.internal.Scenario;
import dev.terrace.server.game.Game;
import dev.terrace.server.internal.Server;
import dev.terrace.server.internal.ServerSetup;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.store.internal.folder.WorldSettings;
import dev.terrace.testkit.internal.media.SampleMedia;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.game.Channel;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A small world that forgets every commit, so that each input meets the same server. */
final class Playground {
    private static final String MAP = "level 0 sight\n ../.~\n .#..=\nlevel 1 dark\n __._|\n _____";

    private final WorldStore store;

    Playground(Path path) {
        WorldFolder folder = new WorldFolder(path);
        folder.putMap(yard()::copyTo);
        WorldStore real = folder.open();
        store = (WorldStore) Proxy.newProxyInstance(
                WorldStore.class.getClassLoader(), new Class<?>[] {WorldStore.class}, (proxy, method, arguments) -> {
                    try {
                        return method.getName().equals("commit") ? null : method.invoke(real, arguments);
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                });
    }

    /** A scenario's tiles have no pictures, and so would leave the meshers and painters nothing to do. */
    private static MemoryMap yard() {
        MemoryMap map = Scenario.parse("yard", MAP).map();
        Picture picture = Picture.still(map.putAsset(SampleMedia.squares(4, 0xFF408040)), 0, 0, 4, 4);
        TileCatalog tiles = new TileCatalog(map.definition().tiles().types().stream()
                .map(type -> TileType.of(type.name(), picture, type.traits()))
                .toList());
        map.finish(map.definition().withTiles(tiles), map.objects());
        return map;
    }

    Server newServer() {
        return newServer(Game.NONE);
    }

    Server newServer(Game game) {
        return new Server(
                new ServerSetup(store, WorldSettings.DEFAULT, Runnable::run, Runnable::run, Runnable::run, game, null));
    }

    static GameClient newClient(Link.Dialer dialer, String name) {
        return new GameClient(dialer, new ClientSetup(name, new MemoryCache(0), Runnable::run, () -> 0, true));
    }

    /** Plays one short session for each thing that a builder can do, and gives each session's messages in one direction. */
    List<List<byte[]>> sessions(boolean toServer) {
        return deeds().stream().map(deed -> session(deed, toServer)).toList();
    }

    private List<byte[]> session(Consumer<GameClient> deed, boolean toServer) {
        Server server = newServer();
        List<byte[]> messages = new ArrayList<>();
        Link.Dialer dialer = LocalLink.to(
                link -> toServer ? new Tap(server.accept(link, true), messages) : server.accept(link, true));
        GameClient client = newClient(listener -> dialer.dial(toServer ? listener : new Tap(listener, messages)), "a");
        GameClient other = newClient(LocalLink.to(link -> server.accept(link, false)), "b");
        for (int tick = 0; tick < 24; tick++) {
            if (tick == 12) {
                deed.accept(client);
                other.commands().step(Direction.E, StopRule.NONE);
            }
            client.update();
            other.update();
            server.tick();
        }
        return messages;
    }

    private static List<Consumer<GameClient>> deeds() {
        CellPos cell = new CellPos(3, 0, 0);
        MapObject thing = MapObject.inCell(9, cell, 0, Tile.of("bars"), new Role.Scenery())
                .withProperties(
                        Map.of("list", new Property.Items(List.of(new Property.Text("x"), new Property.Real(1.5)))));
        List<Consumer<GameClient>> deeds = new ArrayList<>(List.of(
                client -> client.commands().step(Direction.S, StopRule.PATH),
                client -> client.commands().steer(new Command.Steer(1, 0, StopRule.NONE)),
                client ->
                        client.commands().act(ActionType.STRIKE, client.actors().self()),
                client -> client.movement().ascend(),
                client -> client.say("/teleport me 3 1 0"),
                client -> client.say("/fly \"b\" 5"),
                client -> client.send(new Channel<>("note", String.class), "hello"),
                client -> client.edit(
                        new UUID(0, 1),
                        new Edit.PutLevel(client.map().definitions().level(0).withFill(Tile.of("bars"))))));
        Stream.concat(
                        Stream.of(
                                Edit.setCell(cell, 0, Legend.stackOf('#')),
                                new Edit.RemoveObject(1),
                                new Edit.SetSpawn(cell),
                                new Edit.SetCeiling(0)),
                        Stream.of(
                                        new Role.Door(false, null),
                                        new Role.Portal(null, CellPos.ORIGIN),
                                        new Role.Light(3),
                                        new Role.Wall(8, false))
                                .map(role -> new Edit.PutObject(thing.withRole(role))))
                .forEach(edit -> deeds.add(client -> {
                    client.camera().lookAt(0, 0, 0, 32);
                    client.edit(new UUID(0, 1), edit);
                }));
        Stream.of(
                        new EditorCommand.Check(),
                        new EditorCommand.Clean(),
                        new EditorCommand.SurveyLevel(0),
                        new EditorCommand.ReserveObjectIds(4),
                        new EditorCommand.ListSnapshots("yard"),
                        new EditorCommand.ListPresets())
                .forEach(request -> deeds.add(client -> {
                    client.building().pointAt(cell);
                    client.building().request(request, refusal -> {});
                }));
        return deeds;
    }

    private record Tap(Link.Listener listener, List<byte[]> messages) implements Link.Listener {
        @Override
        public void onMessage(byte[] message) {
            messages.add(message);
            listener.onMessage(message);
        }

        @Override
        public void onClosed(String reason) {
            listener.onClosed(reason);
        }
    }
}
