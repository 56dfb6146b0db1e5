package dev.terrace.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.games.StockGame;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.testkit.TestPlayer;
import dev.terrace.testkit.TestWorld;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.space.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Plays the arena template. Whatever its bots decide at random, each outcome here follows. */
class ArenaGameTest {
    private static final int SECOND = GameWorld.TICKS_PER_SECOND;
    private static final ActionType LASER = new ActionType("laser");
    private static final ActionType TORPEDO = new ActionType("torpedo");

    @TempDir
    static Path template;

    private Path folder = template;

    @RegisterExtension
    final TestWorld world = TestWorld.copyOf(template, copy -> {
        folder = copy;
        return StockGame.of(copy);
    });

    @BeforeAll
    static void create() {
        Template.ARENA.create(new WorldFolder(template));
    }

    @Test
    void aLonePlayerWrecksTheBotAndHoldsTheBeaconToWin() throws IOException {
        // The bot's shots miss for the most part, so that the duel is not left to chance.
        change("team_size = 1", "winning_score = 6", "points_a_second = 0", "aim_error = 1000");
        TestPlayer ann = world.join("ann");
        world.tick(10);
        assertThat(ann.wordsOn("countdown")).contains("Round 1", "You fly for Red");
        assertThat(ann.aim(LASER, Point.ZERO, 0)).isEqualTo("paralyzed");
        awaitCountdown(ann);
        assertThat(ann.walkTo(-2, 0)).isTrue();

        for (int turn = 0; turn < 600 && !ann.notices().contains("ann wrecked Frost."); turn++) {
            if (ann.actorsInSight().contains("Frost")) {
                ann.aim(LASER, "Frost");
            }
            world.tick(5);
        }
        assertThat(ann.notices()).contains("ann wrecked Frost.");

        change("points_a_second = 3");
        world.tickUntil(() -> ann.panel("results") != null);
        assertThat(ann.wordsOn("results")).contains("Victory", "Red wins round 1");
    }

    @Test
    void anIdlePlayerLosesAndTheNextRoundStartsDespiteARestart() throws IOException {
        change("team_size = 1", "winning_score = 4");
        TestPlayer ann = world.join("ann");

        world.tickUntil(() -> ann.panel("results") != null);
        world.restart();
        world.tick(10);
        assertThat(ann.wordsOn("results")).contains("Defeat");
        assertThat(ann.wordsOn("score")).containsExactly("Red 0", "Blue 4");

        world.tickUntil(() -> ann.panel("results") == null);
        assertThat(ann.wordsOn("score")).containsExactly("Red 0", "Blue 0");
        assertThat(ships()).containsExactlyInAnyOrder("Red ann", "Blue bot");
    }

    @Test
    void botsTakeThePlacesThatPlayersLeave() {
        TestPlayer ann = world.join("ann");
        TestPlayer bob = world.join("bob");
        TestPlayer cat = world.join("cat");
        world.tick(10);
        assertThat(ships())
                .containsExactlyInAnyOrder("Red ann", "Red cat", "Red bot", "Blue bob", "Blue bot", "Blue bot");

        bob.leave();
        cat.leave();
        world.tick(10);
        assertThat(ships())
                .containsExactlyInAnyOrder("Red ann", "Red bot", "Red bot", "Blue bot", "Blue bot", "Blue bot");

        cat = world.join("cat");
        world.tick(10);
        assertThat(ships()).contains("Blue cat").hasSize(6);

        ann.leave();
        cat.leave();
        world.tick(10);
        assertThat(ships()).isEmpty();
    }

    @Test
    @Tag("slow")
    void aReloadLeavesTheBotsAsTheyWere() throws IOException {
        world.join("ann");
        world.tick(10);
        world.play("data Frost kills 7");

        change("hull = 80");

        world.play("expect Frost has kills 7");
        assertThat(ships()).hasSize(6);
    }

    @Test
    @Tag("slow")
    void aWreckAndTheScoreOutlastAReloadAndARestart() throws IOException {
        change("team_size = 1", "wreck_seconds = 8");
        TestPlayer ann = world.join("ann");
        TestPlayer bob = world.join("bob");
        awaitCountdown(ann);
        world.play("teleport ann -22 0 0\nteleport bob -17 0 0\ndata bob health 50");

        ann.aim(LASER, "bob");
        ann.aim(TORPEDO, "bob");
        world.tickUntil(() -> ann.notices().contains("ann wrecked bob."));
        change("hull = 80");
        world.restart();
        world.tick(10);

        assertThat(bob.wordsOn("score")).containsExactly("Red 3", "Blue 0");
        assertThat(bob.aim(LASER, "ann")).isEqualTo("paralyzed");
        world.tick(8 * SECOND);
        world.play("expect bob has health 80\nexpect bob has deaths 1\nexpect ann at -22 0 0 standing");
        assertThat(bob.position().x()).isEqualTo(23);
    }

    @Test
    @Tag("slow")
    void aShotWhoseOwnerHasLeftStillScoresAndAnAbandonedRoundEnds() throws IOException {
        change("team_size = 1", "abandoned_seconds = 2");
        TestPlayer ann = world.join("ann");
        TestPlayer bob = world.join("bob");
        awaitCountdown(ann);
        world.play("teleport ann -25 0 0\nteleport bob -16 0 0\ndata bob health 1\ndata bob hit_at 1000");

        ann.aim(TORPEDO, "bob");
        ann.leave();
        world.tickUntil(() -> bob.wordsOn("score").contains("Red 3"));

        bob.leave();
        world.tick(3 * SECOND);
        TestPlayer back = world.join("bob");
        world.tick(10);
        assertThat(back.wordsOn("score")).containsExactly("Red 0", "Blue 0");
        world.play("expect bob has health 100");
    }

    @Test
    void itsScenarioPassesAlsoWhereItsPlayersAreKnownInOtherLetterCase() throws IOException {
        world.join("Ann").leave();
        world.join("BOB").leave();

        world.play(Files.readString(template.resolve("tests/duel.scenario")) + "expect ann sees bob");
    }

    /** Replaces settings of the running game, each given as {@code name = number}, and waits for the reload. */
    private void change(String... settings) throws IOException {
        Path file = folder.resolve("scripts/lib/settings.lua");
        String text = Files.readString(file);
        for (String setting : settings) {
            String old = " " + setting.substring(0, setting.indexOf('=')) + "= [0-9.]+";
            assertThat(text).containsPattern(old);
            text = text.replaceFirst(old, " " + setting);
        }
        Files.writeString(file, text);
        world.tick(SECOND);
    }

    private void awaitCountdown(TestPlayer player) {
        world.tick(10);
        world.tickUntil(() -> player.panel("countdown") == null);
    }

    private List<String> ships() {
        return world.game().startMap().actors().stream()
                .map(ship -> ship.team() + " " + (ship instanceof Player ? ship.name() : "bot"))
                .toList();
    }
}
