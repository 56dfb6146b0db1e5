package dev.terrace.desktop.internal.game;

import dev.terrace.desktop.game.FrameInput;
import dev.terrace.desktop.game.ScreenPoint;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;

/** Gathers input events into what a frame sees. */
final class InputState implements FrameInput {
    /** The state of a set of keys or of mouse buttons. */
    static final class PressedSet {
        private final IntSet down = new IntOpenHashSet();
        private final IntSet fresh = new IntOpenHashSet();

        void press(int code) {
            down.add(code);
            fresh.add(code);
        }

        /** Records a release, and returns whether the key or button was down. */
        boolean release(int code) {
            return down.remove(code);
        }

        private boolean isHeld(int code) {
            return down.contains(code) || fresh.contains(code);
        }
    }

    final PressedSet keys = new PressedSet();
    final PressedSet buttons = new PressedSet();
    private final SceneView view;
    private float seconds;
    private float scrolled;
    private int mouseXPx;
    private int mouseYPx;

    InputState(SceneView view) {
        this.view = view;
    }

    void moveMouse(int xPx, int yPx) {
        mouseXPx = xPx;
        mouseYPx = yPx;
    }

    void scroll(float notches) {
        scrolled += notches;
    }

    void beginFrame(float seconds) {
        this.seconds = seconds;
    }

    void endFrame() {
        keys.fresh.clear();
        buttons.fresh.clear();
        scrolled = 0;
    }

    @Override
    public float seconds() {
        return seconds;
    }

    @Override
    public boolean isHeld(int key) {
        return keys.isHeld(key);
    }

    @Override
    public boolean isJustPressed(int key) {
        return keys.fresh.contains(key);
    }

    @Override
    public boolean isButtonHeld(int button) {
        return buttons.isHeld(button);
    }

    @Override
    public boolean isButtonJustPressed(int button) {
        return buttons.fresh.contains(button);
    }

    @Override
    public float scrolled() {
        return scrolled;
    }

    @Override
    public ScreenPoint mouse() {
        return view.inPoints(mouseXPx, mouseYPx);
    }

    @Override
    public Point mouseInWorld() {
        return view.pointAt(mouse());
    }

    @Override
    public CellPos mouseCell() {
        return view.cellAt(mouse());
    }
}
