package dev.terrace.render.internal.paint;

import dev.terrace.render.internal.light.LightMap;
import dev.terrace.render.internal.quad.Mesh;
import dev.terrace.render.internal.scene.DrawList;
import dev.terrace.render.internal.scene.Scene;
import dev.terrace.render.internal.view.SceneCamera;
import dev.terrace.world.map.Layer;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;

/** Paints a scene into a Java2D image, with no display. Use it from one thread. */
public final class ImagePainter {
    /**
     * Both painters add this to texture coordinates. At some zooms the middle of a pixel is exactly between two texels,
     * and without it rounding errors would choose between them at random.
     */
    public static final double TEXEL_BIAS = 1.0 / 64;

    private final BitmapSource bitmaps;
    private final LightMap daylight = new LightMap();

    public ImagePainter(BitmapSource bitmaps) {
        this.bitmaps = bitmaps;
    }

    /** An image of the type that this paints, with every pixel transparent. */
    public static BufferedImage blank(int widthPx, int heightPx) {
        return new BufferedImage(widthPx, heightPx, BufferedImage.TYPE_INT_ARGB_PRE);
    }

    /** The backing array of an image that {@link #blank} made, which holds its premultiplied pixels row by row. */
    public static int[] pixelsOf(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    /** Paints the scene, at the size of its camera, on a premultiplied background colour. */
    public BufferedImage paint(Scene scene, int backgroundArgb) {
        SceneCamera camera = scene.camera();
        BufferedImage image = blank(camera.widthPx(), camera.heightPx());
        Arrays.fill(pixelsOf(image), backgroundArgb);
        Rasterizer rasterizer = new Rasterizer(pixelsOf(image), camera.widthPx(), camera.heightPx());
        DrawList list = scene.drawList();

        int painted = 0;
        for (int span = 0; span < list.size(); span++) {
            int due = scene.actorQuadsBefore(list.key(span), painted);
            paintActors(rasterizer, scene, painted, due);
            painted = due;
            Mesh mesh = list.mesh(span);
            LightMap light = scene.light(ChunkPos.zOf(mesh.chunk()));
            rasterizer.begin(scene.offsetXPx(span), scene.offsetYPx(span), list.blend(span));
            paint(rasterizer, scene, mesh, list.firstQuad(span), list.endQuad(span), light);
        }
        paintActors(rasterizer, scene, painted, scene.actors().mesh().size());
        return image;
    }

    private void paintActors(Rasterizer rasterizer, Scene scene, int first, int end) {
        rasterizer.begin(0, 0, Layer.Blend.NORMAL);
        paint(rasterizer, scene, scene.actors().mesh(), first, end, daylight);
    }

    private void paint(Rasterizer rasterizer, Scene scene, Mesh mesh, int first, int end, LightMap light) {
        for (int quad = first; quad < end; quad++) {
            if (rasterizer.place(mesh, quad, scene.camera()) && texture(rasterizer, mesh, quad, scene.timeMs())) {
                rasterizer.light(mesh, quad, light);
                rasterizer.fill();
            }
        }
    }

    private boolean texture(Rasterizer rasterizer, Mesh mesh, int quad, long timeMs) {
        Picture picture = mesh.picture(quad);
        if (picture == null) {
            return true;
        }
        // At time 0 the first frame is shown even if its duration is 0, since that is what a still picture should show.
        Frame first = picture.frames().get(0);
        Frame frame = timeMs == 0 ? first : picture.frameAt(timeMs);
        Bitmap bitmap = bitmaps.find(frame.image());
        if (bitmap != null) {
            rasterizer.texture(mesh, quad, bitmap, frame, first);
        }
        return bitmap != null;
    }
}
