package dev.terrace.play.internal.gl;

import dev.terrace.render.internal.light.LightMap;
import dev.terrace.render.internal.paint.ImagePainter;
import dev.terrace.render.internal.quad.Mesh;
import dev.terrace.render.internal.view.SceneCamera;
import dev.terrace.world.space.ChunkPos;
import java.util.List;

/** The only shader program. It multiplies a picture by a colour and by the light. All colours are premultiplied. */
final class QuadShader {
    static final int POSITION = 0;
    static final int TEXEL = 1;
    static final int GROUND = 2;
    static final int COLOUR = 3;
    static final int ATTRIBUTES = 4;
    static final int PICTURE_UNIT = 0;
    static final int LIGHT_UNIT = 1;

    // The offset is added before anything is scaled, so two chunks get the very same corner where they meet.
    private static final String VERTEX = """
            attribute vec2 a_position;
            attribute vec2 a_texel;
            attribute vec2 a_ground;
            attribute vec4 a_colour;
            uniform vec2 u_offset;
            uniform vec4 u_toClip;
            uniform vec4 u_toPicture;
            uniform vec4 u_toLight;
            varying vec2 v_picture;
            varying vec2 v_light;
            varying vec4 v_colour;
            void main() {
                gl_Position = vec4((a_position + u_offset) * u_toClip.xy + u_toClip.zw, 0.0, 1.0);
                v_picture = a_texel * u_toPicture.xy + u_toPicture.zw;
                v_light = a_ground * u_toLight.xy + u_toLight.zw;
                v_colour = a_colour;
            }
            """;

    private static final String FRAGMENT = """
            #ifdef GL_ES
            precision highp float;
            #endif
            uniform sampler2D u_pictures;
            uniform sampler2D u_lights;
            varying vec2 v_picture;
            varying vec2 v_light;
            varying vec4 v_colour;
            void main() {
                gl_FragColor = texture2D(u_pictures, v_picture) * v_colour * texture2D(u_lights, v_light);
            }
            """;

    private final Gl gl;
    private final int program;
    private final int offset;
    private final int toClip;
    private final int toPicture;
    private final int toLight;

    QuadShader(Gl gl) {
        this.gl = gl;
        program = gl.createProgram(VERTEX, FRAGMENT, List.of("a_position", "a_texel", "a_ground", "a_colour"));
        offset = gl.getUniformLocation(program, "u_offset");
        toClip = gl.getUniformLocation(program, "u_toClip");
        toPicture = gl.getUniformLocation(program, "u_toPicture");
        toLight = gl.getUniformLocation(program, "u_toLight");
        gl.useProgram(program);
        gl.uniform1i(gl.getUniformLocation(program, "u_pictures"), PICTURE_UNIT);
        gl.uniform1i(gl.getUniformLocation(program, "u_lights"), LIGHT_UNIT);
    }

    void begin(SceneCamera camera) {
        gl.useProgram(program);
        double across = 2.0 / camera.widthPx();
        double down = -2.0 / camera.heightPx();
        set(
                toClip,
                camera.zoom() * across,
                camera.zoom() * down,
                camera.toScreenX(0) * across - 1,
                camera.toScreenY(0) * down + 1);
    }

    /** Sets the distance from the camera's origin to the mesh's, in pixels at zoom 1. */
    void setOffset(double xPx, double yPx) {
        gl.uniform2f(offset, (float) xPx, (float) yPx);
    }

    void setPage(AtlasPage page) {
        double across = 1.0 / page.widthPx();
        double down = 1.0 / page.heightPx();
        double bias = ImagePainter.TEXEL_BIAS;
        set(toPicture, across / Mesh.STEPS_PER_TEXEL, down / Mesh.STEPS_PER_TEXEL, across * bias, down * bias);
    }

    /** Says where in a light map the chunk with this key lies. */
    void setLight(LightMap light, long chunk) {
        double across = 1.0 / light.width();
        double down = 1.0 / light.height();
        double x = (double) ChunkPos.xOf(chunk) * ChunkPos.SIDE_CELLS - light.minX();
        double y = (double) ChunkPos.yOf(chunk) * ChunkPos.SIDE_CELLS - light.minY();
        if (light.isUniform()) {
            set(toLight, 0, 0, 0.5, 0.5);
        } else {
            set(toLight, across / Mesh.STEPS_PER_CELL, down / Mesh.STEPS_PER_CELL, x * across, y * down);
        }
    }

    void dispose() {
        gl.deleteProgram(program);
    }

    private void set(int uniform, double scaleX, double scaleY, double shiftX, double shiftY) {
        gl.uniform4f(uniform, (float) scaleX, (float) scaleY, (float) shiftX, (float) shiftY);
    }
}
