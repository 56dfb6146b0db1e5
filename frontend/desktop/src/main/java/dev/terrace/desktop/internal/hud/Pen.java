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
import dev.terrace.desktop.internal.DesktopLimits;
import dev.terrace.desktop.internal.keys.Action;
import dev.terrace.desktop.internal.play.Hotspots;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Draws boxes and text on whole pixels. It measures in points from the top left; a point is a pixel of an ordinary screen. */
final class Pen {
    static final float KEY_HEIGHT = 20;

    private static final int MAX_RADIUS = 16;

    private final SpriteBatch batch = new SpriteBatch();
    private final GlyphLayout layout = new GlyphLayout();
    private final Map<String, FreeTypeFontGenerator> generators = new HashMap<>();
    private final Map<Face, BitmapFont> fonts = new EnumMap<>(Face.class);
    private final @Nullable NinePatch[] roundings = new NinePatch[MAX_RADIUS + 1];
    private final Color colour = new Color();
    private final Hotspots hotspots;
    private final float scale;
    private float width;
    private float height;
    private float opacity = 1;

    Pen(float scale, Hotspots hotspots) {
        this.scale = scale;
        this.hotspots = hotspots;
        for (Face face : Face.values()) {
            FreeTypeFontGenerator generator = generators.computeIfAbsent(
                    face.resource(), name -> new FreeTypeFontGenerator(Gdx.files.classpath(name)));
            BitmapFont font = generator.generateFont(face.parameters(scale));
            // If a letter that the font lacks were left out, one name could pass for another.
            font.getData().missingGlyph = font.getData().getGlyph('?');
            fonts.put(face, font);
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

    /** A box that takes clicks away from the world. */
    void panel(float x, float y, float width, float height, int argb) {
        box(x, y, width, height, 8, argb);
        hotspot(x, y, width, height, null);
    }

    void hotspot(float x, float y, float width, float height, @Nullable Action action) {
        hotspots.add(px(x), px(y), px(x + width), px(y + height), action);
    }

    void box(float x, float y, float width, float height, int radius, int argb) {
        NinePatch patch = roundings[radius];
        if (patch == null) {
            int radiusPx = (int) (radius * scale);
            patch = new NinePatch(Rounding.disc(radiusPx, 0), radiusPx, radiusPx, radiusPx, radiusPx);
            roundings[radius] = patch;
        }
        patch.draw(tinted(argb), px(x), px(y), px(width), px(height));
    }

    void dot(float x, float y, int radius, int argb) {
        box(x - radius, y - radius, 2f * radius, 2f * radius, radius, argb);
    }

    /** Draws one line, centred on {@code middleY}, and returns its width. */
    float text(Face face, CharSequence text, float x, float middleY, int argb) {
        BitmapFont font = lay(face, text, argb, 0, false);
        font.draw(batch, layout, px(x), Math.round(middleY * scale - font.getCapHeight() / 2));
        return layout.width / scale;
    }

    void centredText(Face face, CharSequence text, float middleX, float middleY, int argb) {
        text(face, text, middleX - widthOf(face, text) / 2, middleY, argb);
    }

    float widthOf(Face face, CharSequence text) {
        lay(face, text, 0, 0, false);
        return layout.width / scale;
    }

    /** Wraps text on a box of its own, which ends at {@code bottom}, and returns the box's height. */
    float bubble(CharSequence text, float x, float bottom, float maxWidth, boolean centred, int argb) {
        BitmapFont font = lay(Face.BODY, text, argb, maxWidth - 24, true);
        float boxWidth = layout.width / scale + 24;
        float boxHeight = layout.height / scale + 18;
        float left = centred ? x - boxWidth / 2 : x;
        box(left, bottom - boxHeight, boxWidth, boxHeight, 8, Palette.PANEL);
        font.draw(batch, layout, px(left + 12), px(bottom - boxHeight + 9));
        return boxHeight;
    }

    float heightOfBubble(CharSequence text, float maxWidth) {
        lay(Face.BODY, text, 0, maxWidth - 24, true);
        return layout.height / scale + 18;
    }

    /** Draws a key with a name on it, and returns its width. */
    float key(String name, float x, float middleY) {
        float keyWidth = widthOfKey(name);
        box(x, middleY - KEY_HEIGHT / 2, keyWidth, KEY_HEIGHT, 4, Palette.KEY);
        centredText(Face.KEY, name, x + keyWidth / 2, middleY, Palette.TEXT);
        return keyWidth;
    }

    float widthOfKey(String name) {
        return Math.max(KEY_HEIGHT, widthOf(Face.KEY, name) + 12);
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
        Arrays.stream(roundings)
                .filter(Objects::nonNull)
                .forEach(patch -> patch.getTexture().dispose());
        batch.dispose();
    }

    private BitmapFont lay(Face face, CharSequence text, int argb, float wrapWidth, boolean wraps) {
        BitmapFont font = requireNonNull(fonts.get(face));
        int end = Math.min(text.length(), DesktopLimits.MAX_TEXT_CHARS);
        layout.setText(font, text, 0, end, colourOf(argb), px(wrapWidth), Align.left, wraps, null);
        return font;
    }

    private Color colourOf(int argb) {
        Color.argb8888ToColor(colour, argb);
        colour.a *= opacity;
        return colour;
    }
}
