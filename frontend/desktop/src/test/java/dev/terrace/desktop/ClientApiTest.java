package dev.terrace.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.desktop.game.SpriteSheet;
import dev.terrace.server.TerraceServer;
import dev.terrace.testkit.internal.screen.VirtualScreen;
import dev.terrace.world.TerraceException;
import dev.terrace.world.tile.Sprite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClientApiTest {
    @TempDir
    Path folder;

    @Test
    void aGameClassPlaysInTheRealWindow() throws Exception {
        try (VirtualScreen screen = new VirtualScreen()) {
            Process game = screen.start(FairGame.class, folder);
            screen.await("A message from the server is dropped");
            screen.await("message welcome");
            screen.await("EnteredMap[name=main]");
            screen.await("at -3 -2 0 with 5, sprite ff00ff, box 123456, stock HUD, top");
            screen.xdotool("search --name Terrace mousemove --window %1 336 210 click 1");
            screen.await("clicked -4 -2 0, x -3.25, Trader for 12");
            screen.await("Notice[text=haggle with Trader]");
            screen.xdotool("key j");
            screen.await("released J");
            screen.await("message hello hello");
            screen.xdotool("key Return type jk");
            screen.xdotool("key Return");
            screen.await("Chat[speaker=Robin, text=jk, teamOnly=false]");
            screen.xdotool("key k");
            screen.await("at -3 -1 0");
            screen.xdotool("key Right key v");
            screen.await("at -2 -1 0 with 5, sprite ff00ff, box 123456, own HUD, top");
            screen.xdotool("key Escape");
            screen.await("disposed");
            assertThat(game.waitFor()).isZero();
        }
    }

    @Test
    void aLibGdxGameEmbedsTheWorld() throws Exception {
        try (VirtualScreen screen = new VirtualScreen()) {
            Process game = screen.start(FairEmbedder.class, folder);
            assertThat(screen.await("outside")).isEqualTo("outside 0000ff 0000ff, shape ff0000, GL error 0");
            assertThat(game.waitFor()).isZero();
        }
    }

    @Test
    void aWrongPasswordIsRefusedAndNeverPrinted() {
        try (TerraceServer server = Fair.start(folder)) {
            Login login = Login.account(server.listen("127.0.0.1", 0), "Robin", "barley")
                    .withLoginKeys(folder.resolve("keys"))
                    .withCache(folder.resolve("cache"));

            assertThatThrownBy(login::join)
                    .isInstanceOf(TerraceException.class)
                    .hasMessageStartingWith("cannot join: ");
            assertThat(login.toString()).doesNotContain("barley");
        }
    }

    @Test
    void aSheetThatCannotBeUsedIsNamed() throws IOException {
        Path sheet = Fair.writeSheet(folder);
        Path text = Files.writeString(folder.resolve("text.png"), "not a picture");
        Path cut = Files.write(folder.resolve("cut.png"), Arrays.copyOf(Files.readAllBytes(sheet), 60));

        for (Path file : List.of(text, cut, folder, folder.resolve("none.png"))) {
            assertThatThrownBy(() -> SpriteSheet.fromFile(file, 32, 32))
                    .isInstanceOf(TerraceException.class)
                    .hasMessageContaining(file.toString());
        }
        assertThatThrownBy(() -> SpriteSheet.fromFile(sheet, 24, 32))
                .hasMessage(sheet + ": its 64 x 32 pixels do not divide into frames of 24 x 32");
        assertThatThrownBy(() -> SpriteSheet.fromFile(sheet, 32, 16).sprite("x", 100))
                .hasMessage(sheet + ": it has 2 rows, but a whole sprite has 1 or 4");
        assertThatThrownBy(() -> SpriteSheet.fromFile(sheet, 32, 32).animation(1, 0, 2, 100))
                .hasMessageStartingWith(sheet + ": the column");
    }

    @Test
    void theRowsOfASheetFaceNorthEastSouthAndWest() {
        Sprite sprite = SpriteSheet.fromFile(Fair.writeSheet(folder), 16, 8).sprite("crab", 100);

        assertThat(sprite.standing()).map(picture -> picture.frameAt(250).yPx()).containsExactly(0, 8, 16, 24);
        assertThat(sprite.standing().get(1).frameAt(250).xPx()).isZero();
        assertThat(sprite.walking().get(1).frameAt(250).xPx()).isEqualTo(32);
    }
}
