package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Tile;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An admission to a level of an instance lasts as long as that instance, and no longer. */
class InstanceAdmissionsTest {
    private static final CellPos VAULT = new CellPos(3, 3, 1);

    @TempDir
    Path folder;

    private SteppedWorld world;
    private SteppedPlayer ann;

    @BeforeEach
    void admitAnnToAnInstance() {
        world = Fields.world(folder, 1);
        Level ground = game().startMap().definition().level(0);
        world.edit(new Edit.PutLevel(Level.of(1, ground.grid(), List.of(Fields.GROUND))
                .withFill(Tile.of("grass0"))
                .withPolicy(ground.policy().withAdmittedOnly(true))));
        ann = world.join(ClientOptions.of("ann"));
        game().player("ann").setAdmitted(1, true);
        GameMap copy = open();
        game().player("ann").teleport(copy, CellPos.ORIGIN);
        game().player("ann").setAdmitted(1, true);
        world.settle();
        game().player("ann").teleport(game().startMap(), CellPos.ORIGIN);
        world.settle();
    }

    @AfterEach
    void stop() {
        world.close();
    }

    @Test
    void itOutlastsALogoutWhileTheInstanceIsOpen() {
        logOut();
        world.join(ClientOptions.of("ann"));
        assertThat(entersVaultOf("copy")).isTrue();
    }

    @Test
    void itEndsForAPlayerWhoIsOnline() {
        game().dropInstance(game().map("copy"));
        open();
        assertOnlyTheTemplateAdmitsAnn();
    }

    @Test
    void itEndsForAPlayerWhoIsOffline() {
        logOut();
        game().dropInstance(game().map("copy"));
        open();
        world.join(ClientOptions.of("ann"));
        assertOnlyTheTemplateAdmitsAnn();
    }

    @Test
    void itEndsWithARestart() {
        logOut();
        world.restart();
        world.join(ClientOptions.of("ann"));
        open();
        assertOnlyTheTemplateAdmitsAnn();
    }

    private void assertOnlyTheTemplateAdmitsAnn() {
        assertThat(entersVaultOf("copy")).isFalse();
        assertThat(entersVaultOf("main")).isTrue();
    }

    private boolean entersVaultOf(String map) {
        game().player("ann").teleport(game().map(map), VAULT);
        world.settle();
        return game().player("ann").position().equals(VAULT);
    }

    private void logOut() {
        ann.client().close();
        world.tickUntil(() -> game().player("ann") == null);
    }

    private GameMap open() {
        return game().openInstance(game().startMap(), "copy");
    }

    private GameWorld game() {
        return world.server().world();
    }
}
