package dev.terrace.testkit;

import dev.terrace.scenario.internal.Scenario;
import dev.terrace.scenario.internal.ScenarioWorld;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.UserRole;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.internal.Folders;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * A JUnit extension that gives each test a fresh world under a game's rules. Keep it in a field with
 * {@code @RegisterExtension}. All runs on the test's thread, which is the tick thread, and time passes only in the calls
 * that say so. If the game or a script fails, the call during which it did so throws an {@link AssertionError}.
 */
public final class TestWorld implements BeforeEachCallback, AfterEachCallback {
    private final Function<Path, ScenarioWorld> opener;
    private @Nullable Path folder;
    private @Nullable ScenarioWorld stage;

    private TestWorld(Function<Path, ScenarioWorld> opener) {
        this.opener = opener;
    }

    /** The world that a scenario's text draws, after any script in it. The game is made anew at each restart. */
    public static TestWorld drawn(String scenario, Supplier<Game> game) {
        Scenario parsed = Scenario.parse("the drawn world", scenario);
        return new TestWorld(folder -> parsed.stageIn(folder, new FreshGame(game)));
    }

    /** A copy of a world folder, which is itself left alone. The game is given the copy's path. */
    public static TestWorld copyOf(Path world, Function<Path, Game> game) {
        return new TestWorld(folder -> {
            new WorldFolder(world).copyTo(folder);
            return new ScenarioWorld(new WorldFolder(folder), new FreshGame(() -> game.apply(folder)));
        });
    }

    /** The world as its game sees it. Get it again after a restart. */
    public GameWorld game() {
        return stage().world().server().world();
    }

    /** Connects a guest, and ticks until it has all that it may know. A newcomer starts where the game puts it. */
    public TestPlayer join(String name) {
        stage().join(name);
        return player(name);
    }

    /** The same for a player with a role, such as an admin who may run every command. */
    public TestPlayer join(String name, UserRole role) {
        stage().join(name, null, role);
        return player(name);
    }

    /** Stops the server, starts a new instance of the game on the stored world, and logs in again those who were online. */
    public void restart() {
        stage().restart();
    }

    /** A player who has joined, here or in a script. */
    public TestPlayer player(String name) {
        stage().online(name);
        return new TestPlayer(stage(), name);
    }

    public void tick(int ticks) {
        stage().world().tick(ticks);
    }

    /** Ticks until the condition holds, and fails if a quarter of an hour of ticks is not enough. */
    public void tickUntil(BooleanSupplier condition) {
        stage().world().tickUntil(condition);
    }

    /** Ticks until every client is up to date. */
    public void settle() {
        stage().world().settle();
    }

    /** Plays lines of a scenario's script, such as {@code grant ann boots}. A failure names its line. */
    public void play(String lines) {
        stage().play(lines);
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        folder = Folders.temporary();
        stage = opener.apply(folder);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        try (ScenarioWorld unused = stage) {
            stage = null;
        } finally {
            if (folder != null) {
                Folders.delete(folder);
            }
        }
    }

    private ScenarioWorld stage() {
        if (stage == null) {
            throw new IllegalStateException(
                    "a TestWorld runs only within a test, from a field with @RegisterExtension");
        }
        return stage;
    }
}
