package dev.terrace.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.server.game.Npc;
import dev.terrace.server.game.Player;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.map.Property;
import dev.terrace.world.space.CellPos;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the scripts of docs/recipes.md as they are written. */
public class RecipesTest {
    private static final DataKey<Integer> GEMS = new DataKey<>("gems", Integer.class, 0, Audience.NOBODY);
    private static final DataKey<Integer> GOLD = new DataKey<>("gold", Integer.class, 0, Audience.NOBODY);

    public record Wallet(int gold, Map<String, Integer> gems, Optional<String> bank) {}

    private Lab lab;

    @BeforeEach
    void make(@TempDir Path folder) {
        lab = new Lab(folder);
    }

    @AfterEach
    void stop() {
        lab.close();
    }

    @Test
    void aTradeOutlastsACrashAndTheSellersAbsence() throws IOException {
        start("trade.lua");
        SteppedPlayer bob = lab.world.join(ClientOptions.of("bob"));
        player("ann").set(GEMS, 5);
        player("bob").set(GOLD, 40);
        say(lab.ann, "/offer bob 9 1");
        say(lab.ann, "/offer bob -1 1");
        say(lab.ann, "/offer bob 1 99");
        say(bob, "/accept");
        say(bob, "/decline");
        say(lab.ann, "/offer bob 2 30");
        say(lab.ann, "/offer bob 1 40");
        lab.world.tick(20);
        assertThat(bob.notices())
                .containsExactly(
                        "ann offers 1 gems for 99 gold.",
                        "You have too little gold.",
                        "ann offers 2 gems for 30 gold.");

        lab.world.crash();
        say(lab.world.join(ClientOptions.of("bob")), "/accept");
        lab.join();

        assertThat(lab.ann.notices()).containsExactly("You receive 30 gold.");
        assertThat(List.of(player("ann").get(GEMS), player("ann").get(GOLD))).containsExactly(3, 30);
        assertThat(List.of(player("bob").get(GEMS), player("bob").get(GOLD))).containsExactly(2, 10);
    }

    @Test
    void theLeaderboardRanksThoseWhoHaveLeftToo() throws IOException {
        start("leaderboard.lua").walkTo(4, 1);
        lab.world.restart();
        SteppedPlayer bob = lab.world.join(ClientOptions.of("bob"));
        bob.client().movement().walkTo(2, 1);
        lab.world.settle();
        say(bob, "/top");

        assertThat(bob.notices()).containsExactly("1. ann: 3", "2. bob: 1");
    }

    @Test
    void theDailyPrizeOfTheGuideIsPaid() throws IOException {
        String guide = Files.readString(Path.of("../../docs/saved-state.md"));
        lab.write("prize.lua", guide.split("```(lua)?", 3)[1]).start().world.setThrowsFailures(true);
        say(lab.ann, "/claim");

        lab.world.server().skip(lab.map().ticksUntil("prize").orElseThrow());
        lab.world.settle();

        assertThat(player("ann").get(GOLD)).isEqualTo(100);
    }

    @Test
    void theWalletReadsEachEarlierShapeAndSharesItsValueWithJava() throws IOException {
        start("wallet.lua");
        DataKey<Property> raw = new DataKey<>("wallet", Property.class, new Property.Flag(false), Audience.OWNER);
        DataKey<Wallet> typed =
                new DataKey<>("wallet", Wallet.class, new Wallet(0, Map.of(), Optional.empty()), Audience.OWNER);

        player("ann").set(raw, new Property.Whole(30));
        say(lab.ann, "/work");
        player("ann").set(raw, new Property.Group("", Map.of("coins", new Property.Whole(40))));
        say(lab.ann, "/work");
        assertThat(player("ann").get(typed)).isEqualTo(new Wallet(41, Map.of("ruby", 1), Optional.empty()));
        player("ann").set(typed, new Wallet(50, Map.of(), Optional.of("north")));
        say(lab.ann, "/work");

        assertThat(lab.ann.notices())
                .containsExactly("Gold: 31. Rubies: 1.", "Gold: 41. Rubies: 1.", "Gold: 51. Rubies: 0.");
        assertThat(player("ann").get(typed)).isEqualTo(new Wallet(51, Map.of(), Optional.of("north")));
    }

    @Test
    void aWolfChasesAPlayerWhomItSeesAndLetsGoWhenTheyLeave() throws IOException {
        start("wolves.lua");
        player("ann").teleport(new CellPos(12, 12, 0));

        lab.world.tickUntil(() -> lab.ann.notices().contains("A wolf bites you."));
        lab.world.tick(2);
        assertThat(player("ann").position()).isNotEqualTo(new CellPos(12, 12, 0));

        player("ann").kick("Gone.");
        lab.world.tick(20);
        assertThat(lab.map().actors()).hasSize(2).allMatch(wolf -> ((Npc) wolf).isAsleep());
    }

    /** Starts the world with the recipe whose first line names this file. Any error of its script fails the test. */
    private Lab start(String file) throws IOException {
        Matcher recipe = Pattern.compile("```lua\\R(-- scripts/" + Pattern.quote(file) + "\\R.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("../../docs/recipes.md")));
        assertThat(recipe.find()).as("the page has " + file).isTrue();
        lab.write(file, recipe.group(1)).start().world.setThrowsFailures(true);
        return lab;
    }

    private void say(SteppedPlayer speaker, String line) {
        speaker.client().say(line);
        lab.world.settle();
    }

    private Player player(String name) {
        return lab.world.server().world().player(name);
    }
}
