package dev.terrace.editor.internal.ui.widget;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.scenes.scene2d.ui.Skin;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;
import com.badlogic.gdx.scenes.scene2d.utils.TextureRegionDrawable;
import com.kotcrab.vis.ui.VisUI;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;

/**
 * The icons, drawn at the screen's own resolution on a square of 18 units. A drawing is a list of strokes separated by
 * semicolons: L is a line through points, P a polygon, F a filled polygon, and O a circle given by its centre and
 * radius.
 */
public enum Icon {
    BRUSH("P 15 2 16 3 9 11 7 9; F 6 10 8 12 7 15 2 16 4 14 4 11"),
    TERRAIN("P 1 15 7 4 11 11 13 8 17 15; L 5 8 7 10 9 8"),
    ERASER("P 10 3 16 8 9 15 6 15 2 11; L 6 7 12 12; L 9 15 16 15"),
    LINE("L 4 14 14 4; F 1 13 5 13 5 17 1 17; F 13 1 17 1 17 5 13 5"),
    RECTANGLE("P 2 4 16 4 16 14 2 14; F 5 7 13 7 13 11 5 11"),
    FILL("P 8 3 14 9 8 15 2 9; F 2 9 14 9 8 15; L 8 3 6 1; F 16 11 17.5 15 16 16.5 14.5 15"),
    PICKER("P 10 6 12 8 5 15 2 16 3 13; F 13 2 16 2 16 5 13 8 10 5; L 8 4 14 10"),
    SELECT("L 2 6 2 3 5 3; L 8 3 10 3; L 13 3 16 3 16 6; L 16 12 16 15 13 15; L 10 15 8 15; L 5 15 2 15 2 12"),
    OBJECTS("P 4 2 14 10 9.5 11 7 16 4 14"),
    PLACE("P 9 17 4 9 4 5 7 2 11 2 14 5 14 9; O 9 7 1.6"),
    WALL("L 3 14 7 4 11 13 15 4; O 3 14 1.4; O 7 4 1.4; O 11 13 1.4; O 15 4 1.4"),
    POLYGON("P 9 2 16 7 13 15 5 15 2 7; F 9 6 12 8 11 12 7 12 6 8"),
    ROOM("L 7 15 2 15 2 3 16 3 16 15 11 15; L 7 12 5 12 5 6 13 6 13 12 11 12"),
    DOOR("L 4 16 4 2 14 2 14 16; L 2 16 16 16; O 11 9.5 0.6"),
    STAIRS("P 2 16 2 12 6.5 12 6.5 7.5 11 7.5 11 3 16 3 16 16"),
    ROOF("F 1 10 6 3 12 3 17 10; L 4 10 4 15 14 15 14 10"),
    FLIP_ACROSS("L 9 2 9 16; F 7 4 7 14 1 14; P 12 6 12 14 16 14"),
    FLIP_DOWN("L 2 9 16 9; F 4 7 14 7 14 1; P 6 12 14 12 14 16"),
    TURN("L 15 11 13 14 9 15.5 5 14 3 10 4 6 8 3.5 12 4 15 7; L 15 2.5 15 7 10.5 7"),
    UNDO("L 7 3 3 7 7 11; L 3 7 11 7 14 8.5 15 11 14 13.5 11 15 8 15"),
    REDO("L 11 3 15 7 11 11; L 15 7 7 7 4 8.5 3 11 4 13.5 7 15 10 15"),
    PLAY("F 4 2 16 9 4 16"),
    ADD("L 9 4 9 14; L 4 9 14 9"),
    ADD_ABOVE("L 9 2 9 10; L 5 6 13 6; L 3 14 15 14"),
    ADD_BELOW("L 9 8 9 16; L 5 12 13 12; L 3 4 15 4"),
    REMOVE("L 3 5 15 5; L 7 3 11 3; L 5 5 5.5 15 12.5 15 13 5; L 9 8 9 12"),
    UP("L 4 11 9 6 14 11"),
    DOWN("L 4 7 9 12 14 7"),
    SETTINGS("L 3 6 15 6; L 3 12 15 12; O 7 6 1.6; O 12 12 1.6"),
    SHOWN("P 2 9 5 5.5 9 4.5 13 5.5 16 9 13 12.5 9 13.5 5 12.5; O 9 9 1.6"),
    HIDDEN("L 2 9 5 12 9 13 13 12 16 9; L 9 13 9 15; L 5 12 4 14; L 13 12 14 14"),
    TICK("L 5 9 8 12 13 6"),
    BOX("P 2.5 2.5 15.5 2.5 15.5 15.5 2.5 15.5");

    public static final int SIDE = 18;

    private final String drawing;

    Icon(String drawing) {
        this.drawing = drawing;
    }

    public Drawable drawable() {
        return VisUI.getSkin().getDrawable(name());
    }

    static void addTo(Skin skin, float scale) {
        int sidePx = Math.round(SIDE * scale);
        Pixmap pixels = new Pixmap(sidePx * values().length, sidePx, Pixmap.Format.RGBA8888);
        pixels.setBlending(Pixmap.Blending.None);
        Texture texture = new Texture(pixels);
        int left = 0;
        for (Icon icon : values()) {
            BufferedImage image = icon.paint(sidePx);
            for (int i = 0; i < sidePx * sidePx; i++) {
                pixels.drawPixel(
                        left + i % sidePx, i / sidePx, 0xE6EAF200 | image.getRGB(i % sidePx, i / sidePx) >>> 24);
            }
            TextureRegionDrawable drawable =
                    new TextureRegionDrawable(new TextureRegion(texture, left, 0, sidePx, sidePx));
            drawable.setMinSize(SIDE, SIDE);
            skin.add(icon.name(), drawable, Drawable.class);
            left += sidePx;
        }
        texture.draw(pixels, 0, 0);
        pixels.dispose();
        skin.add("icons", texture);
    }

    private BufferedImage paint(int sidePx) {
        BufferedImage image = new BufferedImage(sidePx, sidePx, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.scale((double) sidePx / SIDE, (double) sidePx / SIDE);
        pen.setStroke(new BasicStroke(1.4f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        for (String stroke : drawing.split("; ", -1)) {
            double[] n = Arrays.stream(stroke.substring(2).split(" ", -1))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            switch (stroke.charAt(0)) {
                case 'O' -> pen.draw(new Ellipse2D.Double(n[0] - n[2], n[1] - n[2], 2 * n[2], 2 * n[2]));
                case 'F' -> pen.fill(path(n, true));
                default -> pen.draw(path(n, stroke.charAt(0) == 'P'));
            }
        }
        pen.dispose();
        return image;
    }

    private static Path2D path(double[] points, boolean closed) {
        Path2D path = new Path2D.Double();
        path.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 2) {
            path.lineTo(points[i], points[i + 1]);
        }
        if (closed) {
            path.closePath();
        }
        return path;
    }
}
