package dev.terrace.cli.internal.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.client.internal.keys.MemoryKeyStore;
import dev.terrace.games.StockGame;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.GameWorld;
import dev.terrace.store.internal.folder.WorldFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Format 1 saved guests with no key, and under any number of spellings of one name. */
class FirstFormatGuestsTest {
    @TempDir
    Path folder;

    private SteppedWorld world;

    @BeforeEach
    void saveGuestsAndServe() throws IOException, SQLException {
        WorldFolder copy = FirstFormat.copy(FirstFormat.COMMITTED, folder.resolve("world"));
        Files.writeString(copy.path().resolve("world.toml"), "guests = true");
        try (Connection database =
                        DriverManager.getConnection("jdbc:sqlite:" + copy.path().resolve("world.db"));
                PreparedStatement save = database.prepareStatement(
                        "INSERT INTO players SELECT ?1, json_set(player, '$.name', ?1) FROM players WHERE name = 'Ada'")) {
            for (String name : List.of("Bob", "Ann", "ann", "ADA")) {
                save.setString(1, name);
                save.executeUpdate();
            }
        }
        world = new SteppedWorld(copy, StockGame.of(copy.path()));
    }

    @AfterEach
    void stop() {
        world.close();
    }

    @Test
    void aGuestGoesToTheFirstLoginWithItsNameAndToNoLaterOne() {
        SteppedPlayer first = world.join(stranger("bob"));
        assertThat(first.self().name()).isEqualTo("Bob");
        assertThat(first.self().position()).isEqualTo(FirstFormat.player().position());
        first.client().close();
        world.settle();

        assertThat(world.join(stranger("Bob")).client().isNameTaken()).isTrue();
    }

    @Test
    void twoSpellingsOfANameStayTwoPlayersButNoThirdIsMade() {
        assertThat(Stream.of("ann", "Ann")
                        .map(name -> world.join(stranger(name)).self().name()))
                .containsExactly("ann", "Ann");
        assertThat(world.join(stranger("ANN")).client().isNameTaken()).isTrue();
    }

    @Test
    void aGameNeverTakesOneOfTwoSpellingsForTheOther() {
        GameWorld game = world.server().world();
        world.join(stranger("ann"));
        assertThat(game.player("Ann")).isNull();

        world.join(stranger("Ann"));
        assertThat(Stream.of("ann", "Ann").map(name -> game.player(name).name()))
                .containsExactly("ann", "Ann");
    }

    @Test
    void anAccountKeepsThePlayerThatItHad() {
        assertThat(world.join(stranger("ADA")).client().endReason()).contains("belongs to an account");
        assertThat(world.join(ClientOptions.of("ADA").withPassword(FirstFormat.PASSWORD))
                        .self()
                        .name())
                .isEqualTo("Ada");
    }

    private static ClientOptions stranger(String name) {
        return ClientOptions.of(name).withKeys(new MemoryKeyStore());
    }
}
