package dev.terrace.play.internal.gl;

import com.badlogic.gdx.graphics.GL20;
import dev.terrace.render.internal.light.LightMap;
import java.nio.ByteBuffer;
import java.util.IdentityHashMap;

/** A texture for each light map, which is filled again when the map changes. */
final class LightTextures {
    private static final class Entry {
        final int texture;
        int revision;

        Entry(int texture, int revision) {
            this.texture = texture;
            this.revision = revision;
        }
    }

    private final Gl gl;
    private final UploadBuffer uploadBuffer;
    private final IdentityHashMap<LightMap, Entry> entries = new IdentityHashMap<>();

    LightTextures(Gl gl, UploadBuffer uploadBuffer) {
        this.gl = gl;
        this.uploadBuffer = uploadBuffer;
    }

    void bind(LightMap light) {
        gl.activeTexture(GL20.GL_TEXTURE0 + QuadShader.LIGHT_UNIT);
        Entry entry = entries.get(light);
        if (entry == null) {
            entry = new Entry(Textures.create(gl, GL20.GL_LINEAR), ~light.revision());
            entries.put(light, entry);
        }
        gl.bindTexture(GL20.GL_TEXTURE_2D, entry.texture);
        if (entry.revision != light.revision()) {
            entry.revision = light.revision();
            upload(light);
        }
        gl.activeTexture(GL20.GL_TEXTURE0 + QuadShader.PICTURE_UNIT);
    }

    void clear() {
        entries.values().forEach(entry -> gl.deleteTexture(entry.texture));
        entries.clear();
    }

    private void upload(LightMap light) {
        ByteBuffer texels = uploadBuffer.take(light.width() * light.height() * Integer.BYTES);
        for (int row = 0; row < light.height(); row++) {
            for (int column = 0; column < light.width(); column++) {
                texels.putInt(UploadBuffer.rgba(light.texel(column, row)));
            }
        }
        Textures.fill(gl, light.width(), light.height(), texels.flip());
    }
}
