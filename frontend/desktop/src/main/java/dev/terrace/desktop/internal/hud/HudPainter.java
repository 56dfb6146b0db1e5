package dev.terrace.desktop.internal.hud;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.g2d.NinePatch;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.freetype.FreeTypeFontGenerator;
import dev.terrace.play.internal.PlayLimits;
import dev.terrace.play.internal.hud.HudTheme;
import dev.terrace.play.internal.input.Hotspots;
import dev.terrace.play.internal.keys.HudControl;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Draws boxes and text on whole pixels. It measures in points from the top left; a point is a pixel of an ordinary
 * screen.
 */
final class HudPainter implements PanelLayout.Ruler {
    static final float KEY_HEIGHT = 20;

    private static final int MAX_RADIUS = 16;
    private static final float BUBBLE_PADDING_X = 12;
    private static final float BUBBLE_PADDING_Y = 5;

    private final SpriteBatch batch = new SpriteBatch();
    private final Map<String, FreeTypeFontGenerator> generators = new HashMap<>();
    private final Map<HudFont, Typeface> fonts = new EnumMap<>(HudFont.class);
    private final @Nullable NinePatch[] roundedBoxes = new NinePatch[MAX_RADIUS + 1];
    private final StringBuilder tail = new StringBuilder(PlayLimits.MAX_TEXT_CHARS);
    private final Color colour = new Color();
    private final Hotspots hotspots;
    private final float scale;
    private float width;
    private float height;
    private float opacity = 1;
    private HudTheme theme = HudTheme.STOCK;
    private float clipTop = Float.NEGATIVE_INFINITY;
    private float clipBottom = Float.POSITIVE_INFINITY;

    HudPainter(float scale, Hotspots hotspots) {
        this.scale = scale;
        this.hotspots = hotspots;
        for (HudFont style : HudFont.values()) {
            FreeTypeFontGenerator generator = generators.computeIfAbsent(
                    style.resource(), name -> new FreeTypeFontGenerator(Gdx.files.classpath(name)));
            fonts.put(style, new Typeface(style, scale, generator, batch));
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

    HudTheme theme() {
        return theme;
    }

    void setTheme(HudTheme theme) {
        this.theme = theme;
    }

    /** Keeps drawing and hotspots between two heights, until {@link #unclip}. */
    void clip(float top, float bottom) {
        batch.flush();
        clipTop = top;
        clipBottom = bottom;
        Gdx.gl.glEnable(GL20.GL_SCISSOR_TEST);
        Gdx.gl.glScissor(0, (int) (px(height) - px(bottom)), (int) px(width), (int) Math.max(0, px(bottom) - px(top)));
    }

    void unclip() {
        batch.flush();
        clipTop = Float.NEGATIVE_INFINITY;
        clipBottom = Float.POSITIVE_INFINITY;
        Gdx.gl.glDisable(GL20.GL_SCISSOR_TEST);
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

    void hotspot(float x, float y, float width, float height, @Nullable HudControl control) {
        float top = Math.max(y, clipTop);
        float bottom = Math.min(y + height, clipBottom);
        if (top < bottom) {
            hotspots.add(px(x), px(top), px(x + width), px(bottom), control);
        }
    }

    void box(float x, float y, float width, float height, int radius, int argb) {
        NinePatch patch = roundedBoxes[radius];
        if (patch == null) {
            int radiusPx = (int) (radius * scale);
            patch = new NinePatch(HudTextures.disc(radiusPx, 0), radiusPx, radiusPx, radiusPx, radiusPx);
            roundedBoxes[radius] = patch;
        }
        patch.draw(tinted(argb), px(x), px(y), px(width), px(height));
    }

    void dot(float x, float y, int radius, int argb) {
        box(x - radius, y - radius, 2f * radius, 2f * radius, radius, argb);
    }

    /** Draws one line, centred on {@code middleY}, and returns its width. */
    float text(HudFont style, CharSequence text, float x, float middleY, int argb) {
        return typeface(style).draw(text, px(x), middleY * scale, colourOf(argb)) / scale;
    }

    void centredText(HudFont style, CharSequence text, float middleX, float middleY, int argb) {
        text(style, text, middleX - widthOf(style, text) / 2, middleY, argb);
    }

    float widthOf(HudFont style, CharSequence text) {
        return typeface(style).widthPx(text) / scale;
    }

    @Override
    public List<String> wrap(HudFont style, String text, float maxWidth) {
        return typeface(style).wrap(text, px(maxWidth)).lines();
    }

    /** The width of the longest line of the wrapped text. */
    @Override
    public float widthOf(HudFont style, String text, float maxWidth) {
        return (float) Math.ceil(typeface(style).wrap(text, px(maxWidth)).widthPx() / scale);
    }

    /** Draws wrapped lines, each against the edge that its direction starts at. */
    void lines(HudFont style, List<String> lines, float x, float top, float width, int argb) {
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            float indent = LineBreaks.isRightToLeft(line) ? width - widthOf(style, line) : 0;
            text(style, line, x + indent, top + (i + 0.5f) * style.lineHeight(), argb);
        }
    }

    /** Draws wrapped text on a box whose lower edge is at {@code bottom}, and returns the box's height. */
    float bubble(String text, float x, float bottom, float maxWidth, boolean centred, int argb) {
        float room = maxWidth - 2 * BUBBLE_PADDING_X;
        float textWidth = widthOf(HudFont.BODY, text, room);
        float boxHeight = heightOfBubble(text, maxWidth);
        float left = centred ? x - textWidth / 2 - BUBBLE_PADDING_X : x;
        box(left, bottom - boxHeight, textWidth + 2 * BUBBLE_PADDING_X, boxHeight, 8, theme.panel());
        lines(
                HudFont.BODY,
                wrap(HudFont.BODY, text, room),
                left + BUBBLE_PADDING_X,
                bottom - boxHeight + BUBBLE_PADDING_Y,
                textWidth,
                argb);
        return boxHeight;
    }

    float widthOfBubble(String text, float maxWidth) {
        return widthOf(HudFont.BODY, text, maxWidth - 2 * BUBBLE_PADDING_X) + 2 * BUBBLE_PADDING_X;
    }

    float heightOfBubble(String text, float maxWidth) {
        return wrap(HudFont.BODY, text, maxWidth - 2 * BUBBLE_PADDING_X).size() * HudFont.BODY.lineHeight()
                + 2 * BUBBLE_PADDING_Y;
    }

    /** Draws a line that is being typed, with a caret. If it is too wide, its end shows. */
    void typedLine(CharSequence line, float x, float middleY, float maxWidth) {
        tail.setLength(0);
        tail.append(line);
        while (widthOf(HudFont.BODY, tail) > maxWidth) {
            tail.delete(0, 1 + tail.length() / 32);
        }
        float lineWidth = text(HudFont.BODY, tail, x, middleY, theme.text());
        box(x + lineWidth + 1, middleY - 8, 1, 16, 0, theme.accent());
    }

    /** Draws a key with a name on it, and returns its width. */
    float key(String name, float x, float middleY) {
        float keyWidth = widthOfKey(name);
        box(x, middleY - KEY_HEIGHT / 2, keyWidth, KEY_HEIGHT, 4, theme.raised());
        centredText(HudFont.KEY, name, x + keyWidth / 2, middleY, theme.text());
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
        fonts.values().forEach(Typeface::dispose);
        generators.values().forEach(FreeTypeFontGenerator::dispose);
        Arrays.stream(roundedBoxes)
                .filter(Objects::nonNull)
                .forEach(patch -> patch.getTexture().dispose());
        batch.dispose();
    }

    private Typeface typeface(HudFont style) {
        return requireNonNull(fonts.get(style));
    }

    private Color colourOf(int argb) {
        Color.argb8888ToColor(colour, argb);
        colour.a *= opacity;
        return colour;
    }
}
