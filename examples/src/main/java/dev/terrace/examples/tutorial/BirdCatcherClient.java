package dev.terrace.examples.tutorial;

import com.badlogic.gdx.Input.Buttons;
import dev.terrace.desktop.Login;
import dev.terrace.desktop.TerraceWindow;
import dev.terrace.desktop.game.ClientGame;
import dev.terrace.desktop.game.ClientWindow;
import dev.terrace.desktop.game.FrameInput;
import dev.terrace.desktop.game.HudCanvas;
import dev.terrace.desktop.game.HudPart;
import dev.terrace.desktop.game.SeenActor;
import dev.terrace.world.game.ActionType;
import java.util.EnumSet;
import java.util.List;

/** A window for {@link BirdCatcher}: a click catches a bird, and the scores of all in sight replace the minimap. */
public final class BirdCatcherClient implements ClientGame {
    private static final int WHITE = 0xFFFFFFFF;
    private static final int GOLD = 0xFFFFC845;

    public static void main(String[] args) {
        TerraceWindow.titled("Bird catcher")
                .play(Login.guest("ws://127.0.0.1:7777", "Catcher"), new BirdCatcherClient());
    }

    @Override
    public void create(ClientWindow window) {
        window.showHud(EnumSet.complementOf(EnumSet.of(HudPart.MINIMAP)));
    }

    @Override
    public boolean mousePressed(ClientWindow window, FrameInput input, int button) {
        SeenActor actor = window.view().actorAt(input.mouse());
        if (button != Buttons.LEFT || actor == null || !isBird(actor)) {
            return false;
        }
        window.world().act(ActionType.PICK_UP, actor);
        return true;
    }

    @Override
    public void draw(ClientWindow window, HudCanvas canvas) {
        List<SeenActor> catchers =
                window.world().actors().stream().filter(actor -> !isBird(actor)).toList();
        float left = canvas.width() - 172;
        canvas.panel(left, 12, 160, 12 + 20f * catchers.size());
        float y = 28;
        for (SeenActor catcher : catchers) {
            int colour = catcher.equals(window.world().player()) ? GOLD : WHITE;
            canvas.text(catcher.name() + ": " + catcher.get(BirdCatcher.SCORE), left + 12, y, colour);
            y += 20;
        }
    }

    private static boolean isBird(SeenActor actor) {
        return actor.appearance().equals("bird");
    }
}
