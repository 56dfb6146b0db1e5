package dev.terrace.desktop.internal.hud;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import dev.terrace.render.internal.quad.Argb;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Makes the HUD's textures, at the screen's resolution. */
final class HudTextures {
    private HudTextures() {}

    /** A white disc with smooth edges, and a hole of the given radius, which may be 0. */
    static Texture disc(int radiusPx, float holePx) {
        int sidePx = 2 * radiusPx + 1;
        int[] argb = new int[sidePx * sidePx];
        for (int y = 0; y < sidePx; y++) {
            for (int x = 0; x < sidePx; x++) {
                double distance = Math.hypot(x - radiusPx, y - radiusPx);
                double cover = Math.min(radiusPx + 1 - distance, holePx == 0 ? 1 : distance - holePx + 0.5);
                argb[y * sidePx + x] = Argb.of((int) (255 * Math.max(0, Math.min(1, cover))), 255, 255, 255);
            }
        }
        return of(argb, sidePx, sidePx);
    }

    /** Takes the pixels row by row from the top, with their alpha not multiplied in. */
    static Texture of(int[] argb, int widthPx, int heightPx) {
        Pixmap pixmap = new Pixmap(widthPx, heightPx, Pixmap.Format.RGBA8888);
        ByteBuffer rgba = pixmap.getPixels().order(ByteOrder.BIG_ENDIAN);
        for (int i = 0; i < argb.length; i++) {
            rgba.putInt(i * Integer.BYTES, Integer.rotateLeft(argb[i], Byte.SIZE));
        }
        Texture texture = new Texture(pixmap);
        pixmap.dispose();
        return texture;
    }
}
