package dev.terrace.desktop;

import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import dev.terrace.desktop.game.ClientEvent;
import dev.terrace.desktop.game.ClientGame;
import dev.terrace.desktop.game.ClientWindow;
import dev.terrace.desktop.game.ClientWorld;
import dev.terrace.desktop.game.FrameInput;
import dev.terrace.desktop.game.HudCanvas;
import dev.terrace.desktop.game.ScreenPoint;
import dev.terrace.desktop.game.SeenActor;
import dev.terrace.desktop.game.SpriteSheet;
import dev.terrace.server.TerraceServer;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import java.nio.file.Path;
import java.util.Set;

/** A game class that prints what happens to it. */
public final class FairGame implements ClientGame {
    private final Path folder;
    private String last = "";

    private FairGame(Path folder) {
        this.folder = folder;
    }

    public static void main(String[] args) {
        Path folder = Path.of(args[0]);
        try (TerraceServer server = Fair.start(folder)) {
            Login login = Login.account(server.listen("127.0.0.1", 0), "Robin", "sesame")
                    .withLoginKeys(folder.resolve("keys"))
                    .withCache(folder.resolve("cache"))
                    .withLag(150);
            TerraceWindow.titled("Terrace")
                    .withSize(Fair.WIDTH_PX, Fair.HEIGHT_PX)
                    .withKeys(folder.resolve("keys.toml"))
                    .play(login, new FairGame(folder));
        }
    }

    @Override
    public void create(ClientWindow window) {
        SpriteSheet sheet = SpriteSheet.fromFile(Fair.writeSheet(folder), 32, 32);
        window.view().addSprite(sheet.sprite("player", 100), sheet);
        window.world().onMessage(Fair.ECHO, text -> System.out.println("message " + text));
        window.world().on(ClientEvent.class, System.out::println);
    }

    @Override
    public void update(ClientWindow window, FrameInput input) {
        ClientWorld world = window.world();
        if (input.isJustPressed(Keys.J)) {
            world.send(Fair.ECHO, "hello");
        }
        world.steer(input.isHeld(Keys.K) && input.isJustPressed(Keys.K) ? Direction.S : null);
        if (input.isButtonJustPressed(Buttons.LEFT)) {
            SeenActor actor = window.view().actorAt(input.mouse());
            double xCells = (double) input.mouseInWorld().x() / Point.SUBUNITS_PER_CELL;
            System.out.println("clicked " + input.mouseCell() + ", x " + xCells + ", " + actor.name() + " for "
                    + actor.get(Fair.PRICE));
            world.act(Fair.HAGGLE, actor);
        }
    }

    @Override
    public boolean keyPressed(ClientWindow window, int key) {
        switch (key) {
            case Keys.V -> window.showHud(Set.of());
            case Keys.ESCAPE -> window.close();
            default -> {}
        }
        return key == Keys.V;
    }

    @Override
    public void keyReleased(ClientWindow window, int key) {
        System.out.println("released " + Keys.toString(key));
    }

    @Override
    public void draw(ClientWindow window, HudCanvas canvas) {
        canvas.box(200, 100, 20, 20, 0xFF123456);
        canvas.drawDirectly(() -> report(window));
    }

    @Override
    public void dispose() {
        System.out.println("disposed");
    }

    private void report(ClientWindow window) {
        SeenActor player = window.world().player();
        ScreenPoint top = window.view().topOf(player);
        if (top == null) {
            return;
        }
        boolean hasPanel = Integer.parseInt(Fair.colourAt(30, 17).substring(2, 4), 16) < 0x30;
        String state = "at " + player.position() + " with " + player.get(Fair.COINS) + ", sprite "
                + Fair.colourAt(top.x(), top.y() + 16) + ", box " + Fair.colourAt(210, 110)
                + (hasPanel ? ", stock HUD" : ", own HUD") + (window.view().isIsometric() ? ", iso" : ", top");
        if (!state.equals(last)) {
            last = state;
            System.out.println(state);
        }
    }
}
