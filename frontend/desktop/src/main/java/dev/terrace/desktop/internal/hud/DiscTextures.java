package dev.terrace.desktop.internal.hud;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;

/** Makes white discs and rings with smooth edges, at the screen's resolution. */
final class DiscTextures {
    private DiscTextures() {}

    /** A disc with a hole of the given radius, which may be 0. */
    static Texture disc(int radiusPx, float holePx) {
        Pixmap pixmap = new Pixmap(2 * radiusPx + 1, 2 * radiusPx + 1, Pixmap.Format.RGBA8888);
        pixmap.setBlending(Pixmap.Blending.None);
        for (int y = 0; y < pixmap.getHeight(); y++) {
            for (int x = 0; x < pixmap.getWidth(); x++) {
                double distance = Math.hypot(x - radiusPx, y - radiusPx);
                double cover = Math.min(radiusPx + 1 - distance, holePx == 0 ? 1 : distance - holePx + 0.5);
                pixmap.drawPixel(x, y, 0xFFFFFF00 | (int) (255 * Math.max(0, Math.min(1, cover))));
            }
        }
        Texture texture = new Texture(pixmap);
        pixmap.dispose();
        return texture;
    }
}
