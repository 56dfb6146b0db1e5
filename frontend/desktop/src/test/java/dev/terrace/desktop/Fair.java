package dev.terrace.desktop;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import dev.terrace.render.internal.paint.PngFiles;
import dev.terrace.server.TerraceServer;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.UserRole;
import dev.terrace.testkit.internal.map.SampleWorlds;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.Channel;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.space.CellPos;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** A server whose game has one of each thing that a client can use, and what its test clients share. */
final class Fair {
    static final Channel<String> ECHO = new Channel<>("echo", String.class);
    static final DataKey<Integer> PRICE = new DataKey<>("price", Integer.class, 0, Audience.EVERYONE);
    static final DataKey<Integer> COINS = new DataKey<>("coins", Integer.class, 0, Audience.OWNER);
    static final ActionType HAGGLE = new ActionType("haggle");
    static final int WIDTH_PX = 720;
    static final int HEIGHT_PX = 420;

    private Fair() {}

    static TerraceServer start(Path folder) {
        SampleWorlds.village(folder);
        Game rules = world -> {
            world.setAuthenticator(
                    (name, secret) -> secret.isEmpty() || secret.equals("sesame") ? UserRole.PLAYER : null);
            world.startMap()
                    .spawn(NpcKind.of("Trader", "villager"), new CellPos(-4, -2, 0))
                    .set(PRICE, 12);
            world.on(GameEvent.Joined.class, joined -> {
                joined.player().set(COINS, 5);
                joined.player().send(new Channel<>("echo", Integer.class), 1);
                joined.player().send(ECHO, "welcome");
            });
            world.on(
                    GameEvent.Acted.class,
                    acted -> acted.player()
                            .tell(acted.action().name() + " with "
                                    + acted.actor().name()));
            world.onMessage(ECHO, (sender, text) -> sender.send(ECHO, text + " " + text));
        };
        return TerraceServer.start(folder, rules);
    }

    /** Two frames of 32 x 32 pixels, one magenta and one cyan. */
    static Path writeSheet(Path folder) {
        BufferedImage image = new BufferedImage(64, 32, BufferedImage.TYPE_INT_RGB);
        image.setRGB(
                0,
                0,
                64,
                32,
                IntStream.range(0, 64 * 32)
                        .map(i -> i % 64 < 32 ? 0xFF00FF : 0x00FFFF)
                        .toArray(),
                0,
                64);
        Path file = folder.resolve("sheet.png");
        PngFiles.write(image, file);
        return file;
    }

    /** The window's colour at a pixel from its top left, in hexadecimal. */
    static String colourAt(float xPx, float yPx) {
        ByteBuffer rgba = ByteBuffer.allocateDirect(Integer.BYTES);
        Gdx.gl.glReadPixels((int) xPx, HEIGHT_PX - 1 - (int) yPx, 1, 1, GL20.GL_RGBA, GL20.GL_UNSIGNED_BYTE, rgba);
        return "%06x".formatted(rgba.getInt(0) >>> Byte.SIZE);
    }
}
