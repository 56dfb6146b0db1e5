package dev.terrace.desktop.internal.hud;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.GlyphLayout;
import com.badlogic.gdx.graphics.g2d.NinePatch;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.freetype.FreeTypeFontGenerator;
import com.badlogic.gdx.utils.Align;
import dev.terrace.play.internal.PlayLimits;
import dev.terrace.play.internal.input.Hotspots;
import dev.terrace.play.internal.keys.KeyAction;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Draws boxes and text on whole pixels. It measures in points from the top left; a point is a pixel of an ordinary
 * screen.
 */
final class HudPainter {
    static final float KEY_HEIGHT = 20;

    private static final int MAX_RADIUS = 16;

    private final SpriteBatch batch = new SpriteBatch();
    private final GlyphLayout layout = new GlyphLayout();
    private final Map<String, FreeTypeFontGenerator> generators = new HashMap<>();
    private final Map<HudFont, BitmapFont> fonts = new EnumMap<>(HudFont.class);
    private final @Nullable NinePatch[] roundedBoxes = new NinePatch[MAX_RADIUS + 1];
    private final Color colour = new Color();
    private final Hotspots hotspots;
    private final float scale;
    private float width;
    private float height;
    private float opacity = 1;

    HudPainter(float scale, Hotspots hotspots) {
        this.scale = scale;
        this.hotspots = hotspots;
        for (HudFont style : HudFont.values()) {
            FreeTypeFontGenerator generator = generators.computeIfAbsent(
                    style.resource(), name -> new FreeTypeFontGenerator(Gdx.files.classpath(name)));
            BitmapFont font = generator.generateFont(style.parameters(scale));
            // If a letter that the font lacks were left out, one name could pass for another.
            font.getData().missingGlyph = font.getData().getGlyph('?');
            fonts.put(style, font);
        }
    }

    void begin(int widthPx, int heightPx) {
        width = widthPx / scale;
        height = heightPx / scale;
        hotspots.clear();
        batch.getProjectionMatrix().setToOrtho(0, widthPx, heightPx, 0, 0, 1);
        batch.begin();
    }

    void end() {
        batch.end();
    }

    float scale() {
        return scale;
    }

    float width() {
        return width;
    }

    float height() {
        return height;
    }

    /** Fades all that is drawn from now on. */
    void setOpacity(float opacity) {
        this.opacity = opacity;
    }

    /** Draws a box that keeps clicks from reaching the world. */
    void panel(float x, float y, float width, float height, int argb) {
        box(x, y, width, height, 8, argb);
        hotspot(x, y, width, height, null);
    }

    void hotspot(float x, float y, float width, float height, @Nullable KeyAction action) {
        hotspots.add(px(x), px(y), px(x + width), px(y + height), action);
    }

    void box(float x, float y, float width, float height, int radius, int argb) {
        NinePatch patch = roundedBoxes[radius];
        if (patch == null) {
            int radiusPx = (int) (radius * scale);
            patch = new NinePatch(DiscTextures.disc(radiusPx, 0), radiusPx, radiusPx, radiusPx, radiusPx);
            roundedBoxes[radius] = patch;
        }
        patch.draw(tinted(argb), px(x), px(y), px(width), px(height));
    }

    void dot(float x, float y, int radius, int argb) {
        box(x - radius, y - radius, 2f * radius, 2f * radius, radius, argb);
    }

    /** Draws one line, centred on {@code middleY}, and returns its width. */
    float text(HudFont style, CharSequence text, float x, float middleY, int argb) {
        BitmapFont font = lay(style, text, argb, 0, false);
        font.draw(batch, layout, px(x), Math.round(middleY * scale - font.getCapHeight() / 2));
        return layout.width / scale;
    }

    void centredText(HudFont style, CharSequence text, float middleX, float middleY, int argb) {
        text(style, text, middleX - widthOf(style, text) / 2, middleY, argb);
    }

    float widthOf(HudFont style, CharSequence text) {
        lay(style, text, 0, 0, false);
        return layout.width / scale;
    }

    /** Draws wrapped text on a box whose lower edge is at {@code bottom}, and returns the box's height. */
    float bubble(CharSequence text, float x, float bottom, float maxWidth, boolean centred, int argb) {
        BitmapFont font = lay(HudFont.BODY, text, argb, maxWidth - 24, true);
        float boxWidth = layout.width / scale + 24;
        float boxHeight = layout.height / scale + 18;
        float left = centred ? x - boxWidth / 2 : x;
        box(left, bottom - boxHeight, boxWidth, boxHeight, 8, HudColours.PANEL);
        font.draw(batch, layout, px(left + 12), px(bottom - boxHeight + 9));
        return boxHeight;
    }

    float heightOfBubble(CharSequence text, float maxWidth) {
        lay(HudFont.BODY, text, 0, maxWidth - 24, true);
        return layout.height / scale + 18;
    }

    /** Draws a key with a name on it, and returns its width. */
    float key(String name, float x, float middleY) {
        float keyWidth = widthOfKey(name);
        box(x, middleY - KEY_HEIGHT / 2, keyWidth, KEY_HEIGHT, 4, HudColours.KEY);
        centredText(HudFont.KEY, name, x + keyWidth / 2, middleY, HudColours.TEXT);
        return keyWidth;
    }

    float widthOfKey(String name) {
        return Math.max(KEY_HEIGHT, widthOf(HudFont.KEY, name) + 12);
    }

    /** The batch, which measures in pixels, set to draw in a colour. */
    SpriteBatch tinted(int argb) {
        batch.setColor(colourOf(argb));
        return batch;
    }

    float px(float points) {
        return Math.round(points * scale);
    }

    void dispose() {
        fonts.values().forEach(BitmapFont::dispose);
        generators.values().forEach(FreeTypeFontGenerator::dispose);
        Arrays.stream(roundedBoxes)
                .filter(Objects::nonNull)
                .forEach(patch -> patch.getTexture().dispose());
        batch.dispose();
    }

    private BitmapFont lay(HudFont style, CharSequence text, int argb, float wrapWidth, boolean wraps) {
        BitmapFont font = requireNonNull(fonts.get(style));
        int end = Math.min(text.length(), PlayLimits.MAX_TEXT_CHARS);
        layout.setText(font, text, 0, end, colourOf(argb), px(wrapWidth), Align.left, wraps, null);
        return font;
    }

    private Color colourOf(int argb) {
        Color.argb8888ToColor(colour, argb);
        colour.a *= opacity;
        return colour;
    }
}
