package dev.terrace.play.internal.hud;

import dev.terrace.world.ui.Widget;

/** Measures and draws what {@link Overheads} places. Each box is given by its top left corner and its size. */
public interface OverheadCanvas {
    float widthOfName(CharSequence name);

    float widthOfSpeech(String text);

    float heightOfSpeech(String text);

    void name(CharSequence name, float x, float y, float width, float height, int argb);

    void bar(Widget.Bar bar, float x, float y, float width, float height);

    /** A bubble, whose tail hangs from the middle of its lower edge. */
    void speech(String text, float x, float y, float width, float height, float opacity);

    void risingText(String text, float middleX, float middleY, int argb, float opacity);

    /** One of the dots from a flyer down to its shadow. */
    void plumbDot(float middleX, float y, int argb);
}
