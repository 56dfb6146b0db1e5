package dev.terrace.play.internal.input;

import dev.terrace.play.internal.hud.OverheadCanvas;
import dev.terrace.world.ui.Widget;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Notes the boxes that must not overlap. */
final class RecordingOverheadCanvas implements OverheadCanvas {
    final List<Rectangle2D> boxes = new ArrayList<>();
    final Set<String> kinds = new HashSet<>();

    @Override
    public float widthOfName(CharSequence name) {
        return 6.5f * name.length();
    }

    @Override
    public float widthOfSpeech(String text) {
        return widthOfName(text);
    }

    @Override
    public float heightOfSpeech(String text) {
        return 20;
    }

    @Override
    public void name(CharSequence name, float x, float y, float width, float height, int argb) {
        note("name", x, y, width, height);
    }

    @Override
    public void bar(Widget.Bar bar, float x, float y, float width, float height) {
        note("bar", x, y, width, height);
    }

    @Override
    public void speech(String text, float x, float y, float width, float height, float opacity) {
        note("speech", x, y, width, height);
    }

    @Override
    public void risingText(String text, float middleX, float middleY, int argb, float opacity) {
        kinds.add("rising");
    }

    @Override
    public void plumbDot(float middleX, float y, int argb) {
        kinds.add("dot");
    }

    private void note(String kind, float x, float y, float width, float height) {
        kinds.add(kind);
        boxes.add(new Rectangle2D.Float(x, y, width, height));
    }
}
