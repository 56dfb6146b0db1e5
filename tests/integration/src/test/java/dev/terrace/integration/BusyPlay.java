package dev.terrace.integration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.ZstdInputStream;
import dev.terrace.client.internal.ClientSetup;
import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.cache.MemoryCache;
import dev.terrace.protocol.internal.MessageParser;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.link.LocalLink;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.script.Scripts;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Npc;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.Registration;
import dev.terrace.server.internal.Server;
import dev.terrace.server.internal.ServerSetup;
import dev.terrace.server.internal.parallel.TickThreads;
import dev.terrace.server.internal.replay.Recorder;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.testkit.internal.media.SampleMedia;
import dev.terrace.world.actor.Status;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.game.ActionDefinition;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Movement;
import dev.terrace.world.map.Policy;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.WallSettings;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.TileStack;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One seeded run of a world in which much happens at once, and all that came of it. Players join, walk, shoot, target
 * each other, take portals and leave, on maps with open and fogged levels, cellars, darkness, walls and NPCs. The game edits
 * them meanwhile, and has a sight rule and a vertical rule for a while. A Lua script takes part too.
 */
final class BusyPlay implements Game {
    private static final int TICKS = 110;
    private static final int PLAYERS = 12;
    private static final List<String> MAPS = List.of("main", "fogged", "dark", "free");

    private static final int NPCS_PER_MAP = 3;
    static final int NPCS = NPCS_PER_MAP * MAPS.size();

    /** The spawn is where four chunks meet, and all happens within this many cells of it. */
    private static final int REACH_CELLS = 6;

    /** It numbers its events and tells players of them, so that their order shows in the bytes that are sent. */
    private static final String SCRIPT = """
            local events = 0
            local function note(actor, event)
              events = events + 1
              local text = "lua " .. event .. " " .. events .. " " .. actor:name()
              if actor:type() == "player" then actor:tell(text) else actor:float(text) end
            end
            for _, event in ipairs{ "join", "move", "enter", "arrive", "action", "aim" } do
              terrace.on(event, function(actor) note(actor, event) end)
            end
            terrace.on("before_move", function(player)
              note(player, "guard")
              if events % 7 == 0 then return "Not now." end
            end)
            terrace.every(0.5, function()
              for _, player in ipairs(terrace.players()) do
                note(player, "timer")
                player:set_bar("events", events % 10, 10)
              end
            end)
            """;

    /** Each client's messages, by its name. */
    final Map<String, List<ByteString>> received = new TreeMap<>();

    /** Each call of the game's code, in order. */
    final List<String> calls = new ArrayList<>();

    final Set<Thread> gameThreads = ConcurrentHashMap.newKeySet();

    /** The inputs and state hashes of every map's ticks. */
    final List<String> recording;

    private final SplittableRandom random;

    BusyPlay(Path folder, long seed, TickThreads threads) throws IOException {
        random = new SplittableRandom(seed);
        WorldFolder stored = Fields.folder(
                folder.resolve("world"), MAPS.stream().map(BusyPlay::map).toArray(MemoryMap[]::new));
        SampleMedia.write(stored.path(), "scripts/busy.lua", SCRIPT);
        Path file = folder.resolve("run.rec");
        try (WorldStore store = stored.open();
                Recorder recorder = new Recorder(file)) {
            Executor inline = Runnable::run;
            Server server = new Server(new ServerSetup(
                    store,
                    stored.settings(),
                    inline,
                    inline,
                    inline,
                    threads,
                    and(Scripts.of(stored.path())),
                    recorder));
            play(server);
            assertThat(server.counters().failures().takeFirst()).isNull();
            server.release();
        }
        try (InputStream in = new ZstdInputStream(Files.newInputStream(file))) {
            recording = new String(in.readAllBytes(), UTF_8).lines().toList();
        }
    }

    @Override
    public void start(GameWorld world) {
        new Archery().start(world);
        world.addAction(ActionDefinition.of(ActionType.TARGET, "Target").withReachCells(REACH_CELLS));
        world.on(GameEvent.class, event -> note(event.getClass().getSimpleName()));
        world.on(
                GameEvent.Moved.class,
                moved -> note(moved.actor().name() + " " + moved.actor().position()));
        world.on(
                GameEvent.Joining.class,
                joining -> joining.setState(joining.state().movedTo(pick(MAPS), place())));
        world.on(GameEvent.Joined.class, joined -> {
            joined.player().setTeam(pick(List.of("red", "blue")));
            joined.player().setStatus(Status.LANTERN, random.nextBoolean());
        });
        for (String name : MAPS) {
            keepBusy(world, world.map(name));
        }
        world.after(70, () -> {
            Registration rule = world.addSightRule("Tails.", (observer, other) -> {
                note(observer.name() + " looks at " + other.name());
                return random.nextInt(4) > 0;
            });
            world.after(10, rule::cancel);
        });
        world.after(90, () -> {
            Registration rule = world.addVerticalRule(ActionType.TARGET, (player, subject) -> true);
            world.after(10, rule::cancel);
        });
    }

    private void keepBusy(GameWorld world, GameMap map) {
        List<Npc> cows = Stream.generate(() -> map.spawn(NpcKind.of("cow", "cow"), place()))
                .limit(NPCS_PER_MAP)
                .toList();
        world.every(5, () -> {
            Npc cow = pick(cows);
            cow.walkTo(place().x(), place().y());
            cow.showFloating("moo", 0);
        });
        world.every(7, () -> map.edit(Fields.mark(place().x(), place().y())));
        // Each hole shows more of the cellar, which all who look down from one level share.
        world.every(9, () -> map.edit(Edit.setCell(new CellPos(place().x(), 9, 0), 0, TileStack.EMPTY)));
        world.every(
                23, () -> map.edit(new Edit.PutObject(WallDeliveryTest.wall(1, random.nextInt(-150, 150), 70, 0, 90))));
    }

    private void play(Server server) {
        List<GameClient> clients = new ArrayList<>();
        for (int tick = 0; tick < TICKS; tick++) {
            if (tick % 2 == 0 && received.size() < PLAYERS) {
                clients.add(connect(server, "player" + received.size()));
            }
            if (tick == TICKS / 2) {
                clients.remove(0).close();
            }
            clients.forEach(this::act);
            server.tick();
        }
    }

    private GameClient connect(Server server, String name) {
        List<ByteString> messages = new ArrayList<>();
        received.put(name, messages);
        Link.Dialer dialer = LocalLink.to(link -> server.accept(link, false));
        Link.Dialer tapped = client -> dialer.dial(new Link.Listener() {
            @Override
            public void onMessage(byte[] message) {
                messages.add(withoutSecrets(message));
                client.onMessage(message);
            }

            @Override
            public void onClosed(String reason) {
                client.onClosed(reason);
            }
        });
        return new GameClient(tapped, new ClientSetup(name, new MemoryCache(0), Runnable::run, () -> 0, false));
    }

    private void act(GameClient client) {
        client.update();
        List<RemoteActor> seen = client.actors().all();
        if (!seen.isEmpty() && client.commands().unanswered() == 0) {
            client.commands().step(pick(Direction.ALL), StopRule.NONE);
            client.commands().steer(new Command.Steer(anyTilt(), anyTilt(), StopRule.NONE));
            client.commands().aim(Archery.SHOOT, Point.centreOf(place().x(), place().y()), 0);
            client.commands().act(ActionType.TARGET, pick(seen));
        }
    }

    private void note(String call) {
        gameThreads.add(Thread.currentThread());
        calls.add(call);
    }

    private int anyTilt() {
        return random.nextInt(-Command.Steer.FULL, Command.Steer.FULL);
    }

    private CellPos place() {
        return new CellPos(random.nextInt(-REACH_CELLS, REACH_CELLS), random.nextInt(-REACH_CELLS, REACH_CELLS), 0);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** A login's challenge, key and resume token are random in every run. */
    private static ByteString withoutSecrets(byte[] bytes) {
        Wire.ServerMessage message = MessageParser.fromServer(bytes);
        if (message.hasKeyRequest()) {
            return ByteString.EMPTY;
        }
        return message.hasWelcome()
                ? message.toBuilder()
                        .setKey(ByteString.EMPTY)
                        .setWelcome(message.getWelcome().toBuilder().setResumeToken(ByteString.EMPTY))
                        .build()
                        .toByteString()
                : ByteString.copyFrom(bytes);
    }

    private static MemoryMap map(String name) {
        MemoryMap map = Fields.map(name, 1, 1);
        Policy policy = Policy.DEFAULT
                .withFog(name.equals("main") ? Fog.OPEN : Fog.SIGHT)
                .withAmbientLight(name.equals("dark") ? 0 : Policy.DAYLIGHT);
        Level level = Objects.requireNonNull(map.definition().level(0))
                .withExtent(new Extent.Bounded(new CellBox(-10, -10, 9, 9)))
                .withPolicy(policy)
                .withWalls(WallSettings.DEFAULT.withSharedScope(name.equals("fogged")));
        Level cellar =
                Level.of(-1, level.grid(), level.layers()).withPolicy(policy).withLinks(true, false);
        map.chunkPositions(0).forEach(pos -> map.putChunk(new ChunkPos(pos.x(), pos.y(), -1), map.chunk(pos)));
        Role portal = new Role.Portal(MAPS.get((MAPS.indexOf(name) + 1) % MAPS.size()), CellPos.ORIGIN);
        List<MapObject> portals = IntStream.range(0, 8)
                .mapToObj(i -> MapObject.inCell(10 + i, new CellPos(i - 4, -3, 0), 0, null, portal))
                .toList();
        map.finish(
                MapDefinition.of(
                                name,
                                List.of(cellar, level.withLinks(false, true)),
                                map.definition().tiles(),
                                CellPos.ORIGIN)
                        .withMovement(name.equals("free") ? Movement.FREE : Movement.GRID),
                portals);
        return map;
    }
}
