package dev.terrace.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.script.internal.lua.Sandbox;
import dev.terrace.script.internal.lua.Sandboxes;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.internal.LiveServer;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.TerraceException;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Lua's states are native, and one that stays open keeps its whole server in memory. */
class ScriptMemoryTest extends LabTestBase {
    private final List<WeakReference<GameWorld>> started = new ArrayList<>();
    private Game game;

    @BeforeEach
    void writeAScript() {
        lab.write("a.lua", "map = terrace.map()");
        game = Scripts.of(lab.folder).and(world -> started.add(new WeakReference<>(world)));
    }

    @Test
    void nothingIsKeptOfAServerThatHasCrashedOrStopped() {
        lab.world = new SteppedWorld(new WorldFolder(lab.folder), game);
        lab.world.crash();
        lab.world.restart();
        lab.close();

        assertAllAreCollected(3);
    }

    @Test
    void nothingIsKeptOfAServerThatCouldNotStart() {
        Game failing = game.and(world -> {
            throw new TerraceException("a bad start");
        });
        assertThatThrownBy(() -> new SteppedWorld(new WorldFolder(lab.folder), failing))
                .hasMessage("a bad start");

        assertAllAreCollected(1);
    }

    @Test
    void nothingIsKeptOfAServerWhoseTickThreadHasDied() {
        serveUntilDeath();

        assertAllAreCollected(1);
    }

    @Test
    void aScriptThatIsCompiledAsItsServerEndsIsClosedToo() {
        Sandboxes sandboxes = new Sandboxes();
        Sandbox before = sandboxes.open("a.lua", "");
        sandboxes.closeAll();
        Sandbox after = sandboxes.open("b.lua", "");

        for (Sandbox sandbox : List.of(before, after)) {
            assertThatThrownBy(() -> sandbox.run(0, sandbox.body(), List.of())).hasMessageEndingWith("it has ended");
        }
    }

    private void serveUntilDeath() {
        LiveServer server = new LiveServer(new WorldFolder(lab.folder), game);
        server.watchTicks(nanos -> {
            throw new IllegalStateException("a planted fault");
        });
        assertThatThrownBy(server.ended()::join).hasMessageContaining("a planted fault");
    }

    /** A live server's threads may need a moment to end. */
    private void assertAllAreCollected(int count) {
        assertThat(started).hasSize(count);
        long endNanos = System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
        while (!started.stream().allMatch(world -> world.refersTo(null))) {
            assertThat(System.nanoTime() - endNanos)
                    .as("a server is still in memory")
                    .isNegative();
            System.gc();
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
        }
    }
}
