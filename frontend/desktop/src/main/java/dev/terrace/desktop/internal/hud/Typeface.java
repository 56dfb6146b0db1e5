package dev.terrace.desktop.internal.hud;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.GlyphLayout;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.freetype.FreeTypeFontGenerator;
import com.badlogic.gdx.utils.Align;
import dev.terrace.play.internal.PlayLimits;
import dev.terrace.world.TerraceException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Measures, wraps and draws text in one of the HUD's fonts, and in the system's where that lacks a letter. It counts pixels. */
final class Typeface {
    private static final Logger LOG = LoggerFactory.getLogger(Typeface.class);

    /** All letters below this one are in the HUD's own type, and need no shaping. */
    private static final char FIRST_UNUSUAL = '\u0180';

    /** Text broken into lines, for a width. {@code widthPx} is that of the longest. */
    record Wrapped(float maxWidthPx, List<String> lines, float widthPx) {}

    private record SystemLine(Texture texture, float widthPx, int originXPx, int originYPx) {}

    private final HudFont style;
    private final float scale;
    private final SpriteBatch batch;
    private final BitmapFont font;
    private final GlyphLayout layout = new GlyphLayout();
    private final RecentItems<Wrapped> wrapped = new RecentItems<>(unused -> {});
    private final RecentItems<SystemLine> systemLines;
    private @Nullable SystemText system;
    private boolean triedSystem;

    Typeface(HudFont style, float scale, FreeTypeFontGenerator generator, SpriteBatch batch) {
        this.style = style;
        this.scale = scale;
        this.batch = batch;
        font = generator.generateFont(style.parameters(scale));
        // If a letter that no font has were left out, one name could pass for another.
        font.getData().missingGlyph = font.getData().getGlyph('?');
        systemLines = new RecentItems<>(line -> {
            batch.flush();
            line.texture().dispose();
        });
    }

    float widthPx(CharSequence text) {
        SystemText fallback = systemFor(text);
        if (fallback == null) {
            return layOut(text, Color.WHITE).width;
        }
        String line = cut(text);
        SystemLine drawn = systemLines.get(line);
        return drawn != null ? drawn.widthPx() : fallback.widthPx(line);
    }

    /** Draws one line with its capitals centred on {@code middleYPx}, and returns its width. */
    float draw(CharSequence text, float xPx, float middleYPx, Color colour) {
        float topPx = Math.round(middleYPx - font.getCapHeight() / 2);
        SystemText fallback = systemFor(text);
        if (fallback == null) {
            font.draw(batch, layOut(text, colour), xPx, topPx);
            return layout.width;
        }
        SystemLine line = systemLine(fallback, cut(text));
        Texture texture = line.texture();
        float baselinePx = topPx + font.getCapHeight() - (int) style.outlinePx(scale);
        batch.setColor(colour);
        batch.draw(
                texture,
                xPx - line.originXPx(),
                baselinePx - line.originYPx(),
                texture.getWidth(),
                texture.getHeight(),
                0f,
                0f,
                1f,
                1f);
        return line.widthPx();
    }

    Wrapped wrap(String text, float maxWidthPx) {
        Wrapped known = wrapped.get(text);
        if (known == null || known.maxWidthPx() != maxWidthPx) {
            List<String> lines = LineBreaks.wrap(text, maxWidthPx, this::widthPx);
            known = new Wrapped(maxWidthPx, lines, (float)
                    lines.stream().mapToDouble(this::widthPx).max().orElse(0));
            wrapped.put(text, known);
        }
        return known;
    }

    void dispose() {
        systemLines.clear();
        font.dispose();
    }

    private GlyphLayout layOut(CharSequence text, Color colour) {
        layout.setText(
                font, text, 0, Math.min(text.length(), PlayLimits.MAX_TEXT_CHARS), colour, 0, Align.left, false, null);
        return layout;
    }

    private SystemLine systemLine(SystemText fallback, String text) {
        SystemLine line = systemLines.get(text);
        if (line == null) {
            SystemText.Image image = fallback.render(text);
            Texture texture =
                    HudTextures.of(image.argb(), image.widthPx(), image.pixels().getHeight());
            line = new SystemLine(texture, fallback.widthPx(text), image.originXPx(), image.originYPx());
            systemLines.put(text, line);
        }
        return line;
    }

    /** The system's fonts if the text needs them and they can be used, and otherwise null. */
    private @Nullable SystemText systemFor(CharSequence text) {
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            if (letter >= FIRST_UNUSUAL
                    && (SystemText.attaches(letter)
                            || font.getData().missingGlyph.equals(font.getData().getGlyph(letter)))) {
                return system();
            }
        }
        return null;
    }

    private @Nullable SystemText system() {
        if (!triedSystem) {
            triedSystem = true;
            try {
                system = new SystemText(style, scale);
            } catch (TerraceException e) {
                LOG.warn("Some letters show as question marks, since {}", e.getMessage());
            }
        }
        return system;
    }

    private static String cut(CharSequence text) {
        return text.subSequence(0, Math.min(text.length(), PlayLimits.MAX_TEXT_CHARS))
                .toString();
    }
}
