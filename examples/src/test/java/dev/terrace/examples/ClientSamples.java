package dev.terrace.examples;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.terrace.desktop.EmbeddedWorld;
import dev.terrace.desktop.Login;
import dev.terrace.desktop.TerraceWindow;
import dev.terrace.desktop.game.ClientEvent;
import dev.terrace.desktop.game.ClientGame;
import dev.terrace.desktop.game.ClientView;
import dev.terrace.desktop.game.ClientWindow;
import dev.terrace.desktop.game.FrameInput;
import dev.terrace.desktop.game.GraphicsBackEnd;
import dev.terrace.desktop.game.HudCanvas;
import dev.terrace.desktop.game.HudPart;
import dev.terrace.desktop.game.ScreenPoint;
import dev.terrace.desktop.game.SeenActor;
import dev.terrace.desktop.game.SeenCell;
import dev.terrace.desktop.game.SpriteSheet;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.Channel;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.Sprite;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** The code of docs/client.md. */
public final class ClientSamples {
    static final Channel<String> EMOTE = new Channel<>("emote", String.class);
    static final DataKey<Integer> HEALTH = new DataKey<>("health", Integer.class, 100, Audience.EVERYONE);

    private ClientSamples() {}

    public static void main(String[] args) {
        TerraceWindow.titled("My game").play(Login.guest("ws://127.0.0.1:7777", "Ann"), ClientGame.STOCK);
    }

    static void logIn(String password, ClientGame game) {
        TerraceWindow.titled("My game")
                .withSize(960, 600)
                .withGraphics(GraphicsBackEnd.VULKAN)
                .play(Login.account("wss://play.example.com", "ann", password), game);
    }

    static void sprites(ClientView view) {
        SpriteSheet knight = SpriteSheet.fromFile(Path.of("knight.png"), 32, 48);
        view.addSprite(knight.sprite("knight", 120), knight);

        List<Picture> blinking = Collections.nCopies(4, knight.animation(0, 2, 2, 400));
        view.addSprite(new Sprite("hurt", 32, blinking, blinking, blinking), knight);
        view.chooseSprites(actor -> actor.get(HEALTH) < 20 ? "hurt" : actor.appearance());
    }

    static final class Waving implements ClientGame {
        private String news = "";

        @Override
        public void create(ClientWindow window) {
            window.useStockControls(false);
            window.showHud(Set.of(HudPart.CONNECTION));
            window.world().onMessage(EMOTE, emote -> news = emote);
            window.world().on(ClientEvent.Refused.class, refused -> news = refused.message());
        }

        @Override
        public void update(ClientWindow window, FrameInput input) {
            int across = (input.isHeld(Keys.D) ? 1 : 0) - (input.isHeld(Keys.A) ? 1 : 0);
            int down = (input.isHeld(Keys.S) ? 1 : 0) - (input.isHeld(Keys.W) ? 1 : 0);
            window.world().steer(window.view().directionOf(across, down));
            if (input.isJustPressed(Keys.E)) {
                window.world().send(EMOTE, "waves at " + input.mouseCell());
            }
        }

        @Override
        public void draw(ClientWindow window, HudCanvas canvas) {
            for (SeenActor actor : window.world().actors()) {
                ScreenPoint top = window.view().topOf(actor);
                if (top != null) {
                    canvas.box(top.x() - 15, top.y() - 6, actor.get(HEALTH) * 0.3f, 4, 0xFFE04040);
                }
            }
            canvas.text(news, 12, 20, 0xFFFFFFFF);
        }
    }

    static boolean isBuildable(ClientWindow window, FrameInput input) {
        SeenCell cell = window.world().cell(input.mouseCell()); // null where nothing is known
        boolean buildable = cell != null && cell.floor() && !cell.solid();
        return buildable;
    }

    static final class OwnLoop extends ApplicationAdapter {
        private EmbeddedWorld embedded;

        @Override
        public void create() {
            embedded = EmbeddedWorld.join(Login.guest("ws://127.0.0.1:7777", "Ann"));
        }

        @Override
        public void render() {
            embedded.world().steer(Gdx.input.isKeyPressed(Keys.RIGHT) ? Direction.E : null);
            embedded.update();
            ScreenUtils.clear(0.1f, 0.1f, 0.2f, 1);
            embedded.draw(20, 20, 400, 300);
        }

        @Override
        public void dispose() {
            embedded.dispose();
        }
    }
}
