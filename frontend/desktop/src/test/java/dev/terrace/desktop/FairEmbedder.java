package dev.terrace.desktop;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.terrace.desktop.game.SpriteSheet;
import dev.terrace.server.TerraceServer;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.Sprite;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;

/** A libGDX program with a world in its upper right, and shapes of its own. It walks a step and prints what it sees. */
public final class FairEmbedder extends ApplicationAdapter {
    private static final int LEFT_PX = 320;
    private static final int BOTTOM_PX = 120;

    private final Path folder;
    private final Login login;
    private EmbeddedWorld embedded;
    private ShapeRenderer shapes;

    private FairEmbedder(Path folder, Login login) {
        this.folder = folder;
        this.login = login;
    }

    public static void main(String[] args) {
        Path folder = Path.of(args[0]);
        try (TerraceServer server = Fair.start(folder)) {
            Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
            config.setWindowedMode(Fair.WIDTH_PX, Fair.HEIGHT_PX);
            config.setForegroundFPS(30);
            config.disableAudio(true);
            Login login = Login.guest(server.listen("127.0.0.1", 0), "Robin")
                    .withLoginKeys(folder.resolve("keys"))
                    .withCache(folder.resolve("cache"));
            new Lwjgl3Application(new FairEmbedder(folder, login), config);
        }
    }

    @Override
    public void create() {
        shapes = new ShapeRenderer();
        embedded = EmbeddedWorld.join(login);
        SpriteSheet sheet = SpriteSheet.fromFile(Fair.writeSheet(folder), 32, 32);
        List<Picture> cyan = Collections.nCopies(4, sheet.still(1, 0));
        embedded.view().addSprite(new Sprite("dear", 32, cyan, cyan, cyan), sheet);
        embedded.view().chooseSprites(actor -> actor.get(Fair.PRICE) > 10 ? "dear" : actor.appearance());
        embedded.world().steer(Direction.S);
    }

    @Override
    public void render() {
        embedded.update();
        if (embedded.world().player().position().y() > -2) {
            embedded.world().steer(null);
        }
        ScreenUtils.clear(Color.BLUE);
        embedded.draw(LEFT_PX, BOTTOM_PX, Fair.WIDTH_PX - LEFT_PX, Fair.HEIGHT_PX - BOTTOM_PX);
        shapes.begin(ShapeRenderer.ShapeType.Filled);
        shapes.setColor(Color.RED);
        shapes.rect(0, 0, 20, 20);
        shapes.end();
        embedded.world().actors().stream()
                .filter(actor -> actor.name().equals("Trader")
                        && embedded.world().player().position().y() > -2)
                .map(embedded.view()::topOf)
                .filter(top -> top != null
                        && Fair.colourAt(LEFT_PX + top.x(), top.y() + 16).equals("00ffff"))
                .forEach(top -> report());
    }

    @Override
    public void dispose() {
        embedded.dispose();
        shapes.dispose();
    }

    private void report() {
        System.out.println(
                "outside " + Fair.colourAt(LEFT_PX - 1, 10) + " " + Fair.colourAt(LEFT_PX, Fair.HEIGHT_PX - BOTTOM_PX)
                        + ", shape " + Fair.colourAt(10, Fair.HEIGHT_PX - 10) + ", GL error " + Gdx.gl.glGetError());
        Gdx.app.exit();
    }
}
