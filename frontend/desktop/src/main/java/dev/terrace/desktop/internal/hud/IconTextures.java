package dev.terrace.desktop.internal.hud;

import com.badlogic.gdx.graphics.Texture;
import dev.terrace.desktop.internal.DesktopLimits;
import dev.terrace.play.internal.view.LiveScene;
import dev.terrace.render.internal.paint.Bitmap;
import dev.terrace.render.internal.quad.Argb;
import dev.terrace.world.tile.Frame;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Draws the icons of panels. One whose picture has not arrived yet is left out. */
final class IconTextures {
    private record Made(Frame frame, Texture texture) {}

    private final HudPainter painter;
    private final LiveScene live;
    private final RecentItems<Made> made;

    IconTextures(HudPainter painter, LiveScene live) {
        this.painter = painter;
        this.live = live;
        made = new RecentItems<>(icon -> {
            painter.tinted(Argb.WHITE).flush();
            icon.texture().dispose();
        });
    }

    /** Fits an icon into a square. One that nearly fills it at a whole scale is drawn at that, to keep its pixels even. */
    void draw(String name, float x, float y, float side) {
        Texture texture = textureOf(name);
        if (texture == null) {
            return;
        }
        float scale = painter.px(side) / Math.max(texture.getWidth(), texture.getHeight());
        boolean whole = scale >= 1 && Math.floor(scale) >= 0.75 * scale;
        scale = whole ? (float) Math.floor(scale) : scale;
        Texture.TextureFilter filter = scale >= 1 ? Texture.TextureFilter.Nearest : Texture.TextureFilter.Linear;
        if (texture.getMagFilter() != filter) {
            painter.tinted(Argb.WHITE).flush();
            texture.setFilter(filter, filter);
        }
        float widthPx = Math.round(texture.getWidth() * scale);
        float heightPx = Math.round(texture.getHeight() * scale);
        float leftPx = painter.px(x) + Math.round((painter.px(side) - widthPx) / 2);
        float topPx = painter.px(y) + Math.round((painter.px(side) - heightPx) / 2);
        painter.tinted(Argb.WHITE).draw(texture, leftPx, topPx, widthPx, heightPx, 0f, 0f, 1f, 1f);
    }

    void dispose() {
        made.clear();
    }

    /** The last picture stays while its successor is on its way, as after a change of map. */
    private @Nullable Texture textureOf(String name) {
        Made known = made.get(name);
        Frame frame = name.isEmpty() ? null : live.icons().frameOf(name);
        Bitmap bitmap = frame == null || (known != null && known.frame().equals(frame))
                ? null
                : live.images().find(frame.image());
        if (frame != null && bitmap != null) {
            known = new Made(frame, textureOf(bitmap, frame));
            made.put(name, known);
        }
        return known == null ? null : known.texture();
    }

    private static Texture textureOf(Bitmap bitmap, Frame frame) {
        int step = 1 + (Math.max(frame.widthPx(), frame.heightPx()) - 1) / DesktopLimits.MAX_HUD_TEXTURE_SIDE_PX;
        int widthPx = Math.max(1, frame.widthPx() / step);
        int heightPx = Math.max(1, frame.heightPx() / step);
        int[] argb = new int[widthPx * heightPx];
        Arrays.setAll(argb, i -> withoutPremultiplying(bitmap.pixel(frame, i % widthPx * step, i / widthPx * step)));
        return HudTextures.of(argb, widthPx, heightPx);
    }

    private static int withoutPremultiplying(int argb) {
        int alpha = argb >>> 24;
        return alpha == 0
                ? 0
                : Argb.of(
                        alpha,
                        (argb >> 16 & 255) * 255 / alpha,
                        (argb >> 8 & 255) * 255 / alpha,
                        (argb & 255) * 255 / alpha);
    }
}
