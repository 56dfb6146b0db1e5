package dev.terrace.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.games.StockGame;
import dev.terrace.server.game.Actor;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.testkit.TestPlayer;
import dev.terrace.testkit.TestWorld;
import dev.terrace.world.actor.Status;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.game.HudKeys;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Plays the {@code rpg} template through real clients. */
class RpgTest {
    public record Bag(int key) {}

    private static final DataKey<Bag> BAG = new DataKey<>("bag", Bag.class, new Bag(0), Audience.NOBODY);
    private static final ActionType SHOOT = new ActionType("shoot");
    private static final ActionType DRINK = new ActionType("drink");
    private static final CellPos SQUARE = new CellPos(-3, -2, 0);
    private static final int TICKS_BETWEEN_SHOTS = 8;
    private static final int MOST_SHOTS = 200;

    @TempDir
    static Path template;

    @RegisterExtension
    final TestWorld world = TestWorld.copyOf(template, StockGame::of);

    @BeforeAll
    static void createWorld() {
        Template.RPG.create(new WorldFolder(template));
    }

    @Test
    void theQuestIsWonThroughARestartInTheCrypt() {
        TestPlayer ann = world.join("ann");
        shootUntil(ann, () -> hintOf(ann).contains("captain"), "Slime");
        talk(ann, "Captain", -4, -3);
        ann.answer("Gold for a longbow");
        talk(ann, "Trader", -2, -4);
        ann.press("shop", "Longbow");
        assertThat(ann.wordsOn("shop")).contains("Owned");

        world.play("teleport ann 0 -14 0\nann step n -> ok");
        assertThat(ann.floatingTexts()).contains("It is locked.");

        // Bats stay a level up until an arrow has hit them.
        world.play("teleport ann -1 7 0");
        shootUntil(ann, () -> hintOf(ann).contains("key"), "Bat");
        enterCrypt("ann");
        world.play("teleport ann 18 3 -1");
        shootUntil(ann, () -> monstersWith("ann").size() == 3, "Skeleton");

        world.restart();
        world.join("bob");
        world.game().player("bob").set(BAG, new Bag(1));
        enterCrypt("bob");
        enterCrypt("ann");
        assertThat(monstersWith("bob")).as("in a crypt of his own").hasSize(5).doesNotContain("ann");
        assertThat(monstersWith("ann")).containsExactlyInAnyOrder("Skeleton", "Skeleton", "Bone King");
        world.play("teleport ann 22 6 -1\nann step s -> ok");
        shootUntil(ann, () -> hintOf(ann).contains("crown"), "Skeleton", "Bone King");
        world.play("teleport ann 13 3 -1\nann step n -> ok\nwait 5\nexpect ann at 0 -14 0 standing");

        talk(ann, "Captain", -4, -3);
        ann.answer("Keep it");
        assertThat(ann.dialogue().title()).isEqualTo("Victory");
        world.restart();
        world.play("wait 6\nexpect ann has most_health 150\nexpect ann has bag.crown 1\nann do journal -> ok");
        world.tickUntil(() -> ann.panel("journal") != null);
        assertThat(ann.wordsOn("journal")).contains("The Bone King is slain.", "1. ann");
        assertThat(hintOf(ann)).as("the tour goes on from here").contains("shrine");
    }

    @Test
    void wolvesDefeatOneWhoDoesNotFightAndHalfTheGoldIsLost() {
        TestPlayer ann = world.join("ann");
        world.play("teleport ann -34 7 0");

        world.tickUntil(() -> ann.dialogue() != null);
        world.settle();

        assertThat(ann.dialogue().title()).isEqualTo("Defeated");
        assertThat(ann.position()).isEqualTo(SQUARE);
        assertThat(ann.wordsOn("hero")).containsExactly("100 / 100", "5", "2");
    }

    @Test
    void lootOutlastsARestartAndWaitsForItsSlayer() throws IOException {
        TestPlayer ann = world.join("ann");
        world.join("bob");
        world.game().startMap().actors().stream()
                .filter(actor -> actor.name().equals("Slime"))
                .forEach(slime -> slime.setStatus(Status.PARALYZED, true));
        world.play("teleport ann 0 -3 0\nteleport bob -6 -2 0");
        shootUntil(ann, () -> hintOf(ann).contains("1 of 3"), "Slime");
        // The template's own scenario goes shopping, and restarts the server.
        world.play(Files.readString(template.resolve("tests/shop.scenario")));

        CellBox cells = lootOnTheGround().get(0).placement().cells();
        CellPos loot = new CellPos(cells.minX(), cells.minY(), 0);
        for (String name : List.of("bob", "ann")) {
            world.game().player(name).teleport(loot);
            world.tick(10);
        }

        assertThat(Stream.of("bob", "ann")
                        .map(name -> world.player(name).wordsOn("hero").get(1)))
                .containsExactly("10", "13");
        assertThat(lootOnTheGround()).isEmpty();
    }

    /** Stands and shoots at the nearest of the first kind that is in sight, and drinks when badly hurt. */
    private void shootUntil(TestPlayer archer, BooleanSupplier done, String... monsters) {
        for (int shots = 0; !done.getAsBoolean(); shots++) {
            assertThat(shots).as("shots, with the hint: %s", hintOf(archer)).isLessThan(MOST_SHOTS);
            assertThat(archer.dialogue()).isNull();
            Stream.of(monsters)
                    .filter(archer.actorsInSight()::contains)
                    .findFirst()
                    .ifPresent(monster -> archer.aim(SHOOT, monster));
            if (archer.wordsOn("hero").get(0).matches("[1-4]?\\d /.*")) {
                archer.act(DRINK);
            }
            world.tick(TICKS_BETWEEN_SHOTS);
        }
    }

    private void talk(TestPlayer player, String npc, int x, int y) {
        world.game().player("ann").teleport(new CellPos(x, y, 0));
        world.tick(5);
        assertThat(player.act(ActionType.TALK, npc)).isEqualTo("ok");
    }

    private void enterCrypt(String name) {
        world.play("teleport %1$s 0 -14 0\n%1$s step n -> ok".formatted(name));
        world.tickUntil(() -> world.player(name).position().z() == -1);
        world.settle();
    }

    private List<MapObject> lootOnTheGround() {
        return world.game().startMap().objects().stream()
                .filter(object -> object.kind().equals("loot"))
                .toList();
    }

    private List<String> monstersWith(String player) {
        return world.game().player(player).map().actors().stream()
                .map(Actor::name)
                .filter(name -> !name.equals(player))
                .toList();
    }

    private static String hintOf(TestPlayer player) {
        return player.get(HudKeys.HINT).text();
    }
}
