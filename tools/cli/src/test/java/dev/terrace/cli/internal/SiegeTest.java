package dev.terrace.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.games.StockGame;
import dev.terrace.server.game.Actor;
import dev.terrace.server.game.GameMap;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.testkit.TestPlayer;
import dev.terrace.testkit.TestWorld;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.game.Hint;
import dev.terrace.world.game.HudKeys;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Plays the {@code siege} template through real clients. */
class SiegeTest {
    private static final ActionType SEND = new ActionType("send");
    private static final ActionType WALL = new ActionType("wall");
    private static final int SECOND = 20;
    private static final int WALL_LINE = 6;
    private static final int BLOCKS_IN_RING = 8 * WALL_LINE;

    @TempDir
    static Path template;

    private Path folder = template;

    @RegisterExtension
    final TestWorld world = TestWorld.copyOf(template, copy -> {
        folder = copy;
        return StockGame.of(copy);
    });

    @BeforeAll
    static void createWorld() throws IOException {
        Template.SIEGE.create(new WorldFolder(template));
        // The tests play on a known island.
        Path match = template.resolve("scripts/lib/match.lua");
        Files.writeString(match, Files.readString(match).replace("{ seed = seed }", "{ seed = 7 }"));
    }

    @Test
    void twoFriendsWinOneMatchThroughAReloadAndAnAbsence() throws IOException {
        TestPlayer ann = arrive("ann");
        GameMap island = island();
        assertThat(hintOf(ann).text()).contains("box");
        ann.select("Worker", "Archer");
        world.tick(SECOND / 2);
        CellPos archer = unit("Archer").position();
        aim(ann, SEND, hintOf(ann).marks().get(0));
        aim(ann, WALL, keep().plus(0, WALL_LINE, 0));
        world.tickUntil(() -> stock(ann, 0) > 60);
        assertThat(unit("Archer").position()).as("sent to gather by mistake").isEqualTo(archer);
        assertThat(stock(ann, 1)).isEqualTo(45 - 5 * 3);

        ann.leave();
        world.tick(10 * SECOND);
        TestPlayer bob = arrive("bob");
        assertThat(bob.wordsOn("city").get(0)).as("the match has waited").matches("Wave 1 of 6 in 6\\d s");
        TestPlayer back = arrive("ann");
        change("(?s)waves = .*", "waves = { { after = 5, Raider = 2 } } }");
        change("abandoned_after = 300", "abandoned_after = 5");
        bob.press("city", "soldier");
        bob.press("city", "archer");
        assertThat(island()).isEqualTo(island);
        assertThat(blocks()).isEqualTo(5);
        assertThat(back.actorsInSight())
                .contains("bob")
                .filteredOn("Soldier"::equals)
                .hasSize(2);

        world.tickUntil(() -> back.panel("result") != null && bob.panel("result") != null);
        assertThat(bob.wordsOn("result")).contains("The city stands!", "Your wins: 1");
        bob.press("result", "New island");
        world.tickUntil(() -> !island.exists() && back.panel("city") != null);
        assertThat(blocks()).isZero();

        world.restart();
        world.tickUntil(() -> back.panel("city") != null);
        world.play("expect ann has wins 1\nexpect ann sees bob\nexpect ann sees Keep");

        GameMap last = island();
        back.leave();
        bob.leave();
        world.tickUntil(() -> !last.exists());
        assertThat(arrive("bob").wordsOn("city").get(0)).startsWith("Wave 1");
    }

    @Test
    void raidersBreakThroughAClosedWallAndTheKeepFalls() throws IOException {
        change("(?s)waves = .*", "waves = { { after = 10, Raider = 6, Ogre = 6 } } }");
        change("stone = 45", "stone = 144");
        TestPlayer ann = arrive("ann");
        buildRing(ann);
        assertThat(blocks()).isEqualTo(BLOCKS_IN_RING);

        world.tickUntil(() -> ann.panel("result") != null || blocks() < BLOCKS_IN_RING);
        assertThat(ann.barsOf("Keep")).as("unhurt behind a closed wall").isEmpty();
        world.tickUntil(() -> ann.panel("result") != null);

        assertThat(ann.wordsOn("result")).contains("The keep has fallen", "Your wins: 0");
        assertThat(blocks()).isBetween(BLOCKS_IN_RING - 12L, BLOCKS_IN_RING - 1L);
    }

    @Test
    @Tag("slow")
    void followingTheHintsWinsAllTheWaves() {
        TestPlayer ann = arrive("ann");
        ann.select("Worker");
        world.tick(SECOND / 2);
        aim(ann, SEND, hintOf(ann).marks().get(0));
        for (int turn = 0; ann.panel("result") == null; turn++) {
            assertThat(turn).isLessThan(200);
            if (count("Worker") + count("Archer") + count("Soldier") < 38) {
                boolean needsWorkers = count("Worker") < 9;
                if (stock(ann, 0) >= 40) {
                    ann.press("city", needsWorkers ? "worker" : "archer");
                }
                if (stock(ann, 2) >= 40) {
                    ann.press("city", "soldier");
                }
            }
            if (stock(ann, 1) >= 30 && blocks() < BLOCKS_IN_RING) {
                buildRing(ann);
            }
            if (hintOf(ann).text().contains("land here")) {
                ann.select("Archer");
                aim(ann, SEND, wallFacing(hintOf(ann).marks().get(0)));
            }
            world.tick(5 * SECOND);
        }

        assertThat(ann.wordsOn("result")).contains("The city stands!");
    }

    private TestPlayer arrive(String name) {
        TestPlayer player = world.join(name);
        world.tickUntil(
                () -> player.panel("city") != null && player.actorsInSight().contains("Keep"));
        return player;
    }

    /** Edits the rules of the running game, and waits for the reload. */
    private void change(String pattern, String replacement) throws IOException {
        Path rules = folder.resolve("scripts/lib/rules.lua");
        assertThat(Files.readString(rules)).containsPattern(pattern);
        Files.writeString(rules, Files.readString(rules).replaceFirst(pattern, replacement));
        world.tick(SECOND);
    }

    private void buildRing(TestPlayer player) {
        for (int along = -4; along <= 4; along += 4) {
            for (int side : new int[] {-WALL_LINE, WALL_LINE}) {
                aim(player, WALL, keep().plus(along, side, 0));
                aim(player, WALL, keep().plus(side, along, 0));
            }
        }
    }

    private CellPos wallFacing(CellPos place) {
        int dx = place.x() - keep().x();
        int dy = place.y() - keep().y();
        int distance = Math.max(Math.abs(dx), Math.abs(dy));
        return keep().plus(dx * WALL_LINE / distance, dy * WALL_LINE / distance, 0);
    }

    private void aim(TestPlayer player, ActionType action, CellPos cell) {
        assertThat(player.aim(action, Point.centreOf(cell.x(), cell.y()), 0)).isEqualTo("ok");
        world.tick(5);
    }

    private GameMap island() {
        return world.game().player("ann").map();
    }

    private Actor unit(String name) {
        return island().actors().stream()
                .filter(actor -> actor.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private long count(String name) {
        return island().actors().stream()
                .filter(actor -> actor.name().equals(name))
                .count();
    }

    private long blocks() {
        return island().objects().stream()
                .filter(object -> object.kind().equals("wall"))
                .count();
    }

    /** The cell under the middle of the keep. */
    private CellPos keep() {
        return unit("Keep").position().plus(1, 1, 0);
    }

    /** Wood, stone or ore, as the panel shows them in that order. */
    private static int stock(TestPlayer player, int resource) {
        return Integer.parseInt(player.wordsOn("city").get(2 + resource));
    }

    private static Hint hintOf(TestPlayer player) {
        return player.get(HudKeys.HINT);
    }
}
