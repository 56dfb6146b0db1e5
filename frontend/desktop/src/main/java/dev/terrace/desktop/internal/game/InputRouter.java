package dev.terrace.desktop.internal.game;

import com.badlogic.gdx.InputAdapter;
import dev.terrace.desktop.game.ClientGame;
import dev.terrace.desktop.game.ClientWindow;
import dev.terrace.play.internal.input.Controls;
import dev.terrace.play.internal.keys.KeyAction;

/** Offers each input event to the game, and passes those that the game does not keep to the stock controls. */
final class InputRouter extends InputAdapter {
    private final ClientGame game;
    private final ClientWindow window;
    private final InputState input;
    private final Controls controls;
    private boolean stock = true;

    InputRouter(ClientGame game, ClientWindow window, InputState input, Controls controls) {
        this.game = game;
        this.window = window;
        this.input = input;
        this.controls = controls;
    }

    void useStockControls(boolean use) {
        stock = use;
    }

    @Override
    public boolean keyDown(int key) {
        if (isStockBusy()) {
            return controls.keyDown(key);
        }
        input.keys.press(key);
        return game.keyPressed(window, key) || (stock ? controls.keyDown(key) : controls.offerToPanels(key));
    }

    @Override
    public boolean keyUp(int key) {
        if (input.keys.release(key)) {
            game.keyReleased(window, key);
        }
        return controls.keyUp(key);
    }

    @Override
    public boolean keyTyped(char character) {
        if (isStockBusy()) {
            return controls.keyTyped(character);
        }
        game.keyTyped(window, character);
        return true;
    }

    @Override
    public boolean mouseMoved(int xPx, int yPx) {
        input.moveMouse(xPx, yPx);
        return stock && controls.mouseMoved(xPx, yPx);
    }

    @Override
    public boolean touchDragged(int xPx, int yPx, int finger) {
        return mouseMoved(xPx, yPx);
    }

    @Override
    public boolean touchDown(int xPx, int yPx, int finger, int button) {
        input.moveMouse(xPx, yPx);
        if (controls.stock().isOn(KeyAction.HELP) || controls.isOverPanel(xPx, yPx)) {
            return controls.touchDown(xPx, yPx, finger, button);
        }
        input.buttons.press(button);
        return game.mousePressed(window, input, button) || (stock && controls.touchDown(xPx, yPx, finger, button));
    }

    @Override
    public boolean touchUp(int xPx, int yPx, int finger, int button) {
        input.buttons.release(button);
        return stock && controls.touchUp(xPx, yPx, finger, button);
    }

    @Override
    public boolean scrolled(float across, float down) {
        input.scroll(down);
        return stock && controls.scrolled(across, down);
    }

    private boolean isStockBusy() {
        return controls.isTyping() || controls.stock().isOn(KeyAction.HELP);
    }
}
