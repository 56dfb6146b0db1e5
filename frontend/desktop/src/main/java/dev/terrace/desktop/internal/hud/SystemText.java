package dev.terrace.desktop.internal.hud;

import static java.util.Objects.requireNonNull;

import dev.terrace.desktop.internal.DesktopLimits;
import dev.terrace.world.TerraceException;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.text.AttributedString;

/**
 * Sets lines that the HUD's own type cannot, such as Chinese, Arabic or Thai, in the system's fonts. Java2D finds the
 * fonts, shapes the letters and orders the directions. It needs no display.
 */
final class SystemText {
    /**
     * A line in white, with a dark outline if its font has one.
     *
     * @param originXPx where in the image the line's baseline starts
     */
    record Image(BufferedImage pixels, int originXPx, int originYPx) {
        int widthPx() {
            return pixels.getWidth();
        }

        int[] argb() {
            return pixels.getRGB(0, 0, widthPx(), pixels.getHeight(), null, 0, widthPx());
        }
    }

    private static final FontRenderContext SMOOTH = new FontRenderContext(null, true, true);
    private static final Color OUTLINE = new Color(13, 15, 26, 230);

    private final Font own;
    private final Font system;
    private final float outlinePx;

    /** Throws a {@link TerraceException} if this Java runtime cannot use fonts. */
    SystemText(HudFont style, float scale) {
        // On macOS the window's library owns the main thread, for which Java's own windowing would wait for ever.
        if (System.getProperty("os.name", "").startsWith("Mac")) {
            System.getProperties().putIfAbsent("java.awt.headless", "true");
        }
        outlinePx = style.outlinePx(scale);
        try (InputStream file = requireNonNull(SystemText.class.getResourceAsStream("/" + style.resource()))) {
            own = Font.createFont(Font.TRUETYPE_FONT, file).deriveFont((float) style.sizePx(scale));
            system = new Font(Font.SANS_SERIF, style.isBold() ? Font.BOLD : Font.PLAIN, style.sizePx(scale));
            // Java looks for the system's fonts on first use, and this is where it would fail.
            var unused = new TextLayout("x", system, SMOOTH);
        } catch (IOException | FontFormatException | RuntimeException | LinkageError | InternalError e) {
            throw new TerraceException("the system's fonts cannot be used: " + e, e);
        }
    }

    float widthPx(String line) {
        return layOut(line).getAdvance();
    }

    Image render(String line) {
        TextLayout layout = layOut(line);
        Shape letters = layout.getOutline(new AffineTransform());
        var bounds = letters.getBounds();
        int margin = (int) Math.ceil(outlinePx) + 2;
        int widthPx = Math.min(DesktopLimits.MAX_HUD_TEXTURE_SIDE_PX, bounds.width + 2 * margin);
        // Marks can be stacked to any height, and would then cover the lines around.
        int above = Math.min(-bounds.y, 2 * own.getSize()) + margin;
        int heightPx = Math.max(1, above + Math.min(bounds.y + bounds.height, own.getSize()) + margin);
        BufferedImage image = new BufferedImage(widthPx, heightPx, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.translate(margin - bounds.x, above);
        if (outlinePx > 0) {
            graphics.setColor(OUTLINE);
            graphics.setStroke(new BasicStroke(2 * outlinePx, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            graphics.draw(letters);
        }
        graphics.setColor(Color.WHITE);
        layout.draw(graphics, 0, 0);
        graphics.dispose();
        return new Image(image, margin - bounds.x, above);
    }

    /** The HUD's own type keeps the letters that it has. A mark or a joiner stays in the font of the letter before it. */
    private TextLayout layOut(String line) {
        AttributedString styled = new AttributedString(line);
        Font font = own;
        for (int i = 0; i < line.length(); i = line.offsetByCodePoints(i, 1)) {
            int letter = line.codePointAt(i);
            font = !own.canDisplay(letter) ? system : attaches(letter) ? font : own;
            styled.addAttribute(TextAttribute.FONT, font, i, i + Character.charCount(letter));
        }
        return new TextLayout(styled.getIterator(), SMOOTH);
    }

    static boolean attaches(int letter) {
        int type = Character.getType(letter);
        return type == Character.NON_SPACING_MARK || type == Character.FORMAT;
    }
}
