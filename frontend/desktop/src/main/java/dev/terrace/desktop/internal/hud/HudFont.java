package dev.terrace.desktop.internal.hud;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.freetype.FreeTypeFontGenerator;

/** The sizes and weights of the HUD's text. */
enum HudFont {
    LARGE("SemiBold", 22, false),
    TITLE("SemiBold", 16, false),
    BODY("Regular", 14, false),
    BUTTON("SemiBold", 13, false),
    SMALL("Regular", 12, false),
    KEY("SemiBold", 11, false),
    /** Outlined text, which can be read on any background. */
    TAG("SemiBold", 12, true),
    RISING("SemiBold", 16, true);

    private final String weight;
    private final int size;
    private final boolean outlined;

    HudFont(String weight, int size, boolean outlined) {
        this.weight = weight;
        this.size = size;
        this.outlined = outlined;
    }

    String resource() {
        return "com/formdev/flatlaf/fonts/inter/Inter-" + weight + ".otf";
    }

    boolean isBold() {
        return !weight.equals("Regular");
    }

    /** The distance from one line to the next, in points. */
    float lineHeight() {
        return Math.round(size * 1.36f);
    }

    int sizePx(float scale) {
        return Math.round(size * scale);
    }

    float outlinePx(float scale) {
        return outlined ? 1.15f * scale : 0;
    }

    /** The settings for this font. Each glyph is rendered at the screen's own resolution when it is first needed. */
    FreeTypeFontGenerator.FreeTypeFontParameter parameters(float scale) {
        FreeTypeFontGenerator.FreeTypeFontParameter font = new FreeTypeFontGenerator.FreeTypeFontParameter();
        font.size = sizePx(scale);
        font.incremental = true;
        font.characters = " xX?";
        font.flip = true;
        font.hinting = FreeTypeFontGenerator.Hinting.AutoSlight;
        font.gamma = 1.3f;
        font.renderCount = 1;
        font.borderWidth = outlinePx(scale);
        font.borderColor = new Color(0.05f, 0.06f, 0.1f, 0.9f);
        font.spaceX = -(int) font.borderWidth;
        return font;
    }
}
