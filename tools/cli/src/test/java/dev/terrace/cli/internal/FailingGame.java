package dev.terrace.cli.internal;

import dev.terrace.server.TerraceServer;
import dev.terrace.server.game.Game;
import dev.terrace.server.internal.LiveServer;
import dev.terrace.server.internal.cluster.SingleServer;
import dev.terrace.server.internal.storage.ServerCounters;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.TerraceException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;

/** A game's own main, whose server fails in the way that the first argument names. The second is its world. */
final class FailingGame {
    private static final Game FATAL = world -> world.after(5, () -> {
        throw new OutOfMemoryError("in a timer");
    });

    private FailingGame() {}

    public static void main(String[] args) throws InterruptedException {
        Path world = Path.of(args[1]);
        switch (args[0]) {
            case "dies" -> dieBesideAnotherThread(world);
            case "dies after main" -> TerraceServer.start(world, FATAL);
            default -> runOnFullDisk(new WorldFolder(world));
        }
    }

    private static void dieBesideAnotherThread(Path world) throws InterruptedException {
        new Thread(new CompletableFuture<Void>()::join).start();
        try (TerraceServer server = TerraceServer.start(world, FATAL)) {
            server.runUntilStopped();
        }
    }

    private static void runOnFullDisk(WorldFolder world) throws InterruptedException {
        WorldStore real = world.open();
        WorldStore full = (WorldStore) Proxy.newProxyInstance(
                WorldStore.class.getClassLoader(), new Class<?>[] {WorldStore.class}, (proxy, method, arguments) -> {
                    if (method.getName().equals("commit")) {
                        throw new TerraceException("the disk is full");
                    }
                    return method.invoke(real, arguments);
                });
        Game game = running -> running.after(5, () -> System.out.println("running"));
        new LiveServer(world.settings(), full, game, new SingleServer(), new ServerCounters()).runUntilStopped();
    }
}
