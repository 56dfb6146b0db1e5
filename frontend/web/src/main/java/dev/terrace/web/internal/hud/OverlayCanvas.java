package dev.terrace.web.internal.hud;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.play.internal.hud.HintText;
import dev.terrace.play.internal.hud.HudColours;
import dev.terrace.play.internal.hud.OverheadCanvas;
import dev.terrace.play.internal.hud.Overheads;
import dev.terrace.play.internal.input.Controls;
import dev.terrace.play.internal.view.LiveScene;
import dev.terrace.render.internal.quad.PixelBox;
import dev.terrace.render.internal.view.SceneCamera;
import dev.terrace.web.internal.dom.Bitmaps;
import dev.terrace.web.internal.dom.Dom;
import dev.terrace.world.ui.Widget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** Draws what moves with the world: names, bars and speech over actors, a hint's arrows and the selection box. */
final class OverlayCanvas implements OverheadCanvas, HintText.ArrowSink {
    private static final String NAME_FONT = "600 12px system-ui, sans-serif";
    private static final String SPEECH_FONT = "13px system-ui, sans-serif";
    private static final String BOLD_FONT = "700 16px system-ui, sans-serif";
    private static final float SPEECH_LINE = 17;
    private static final float SPEECH_PADDING = 8;
    private static final float SPEECH_WIDTH = 190;
    private static final float TAIL = 5;
    private static final int MAX_MEASURED_TEXTS = 1024;

    private final HTMLCanvasElement canvas = (HTMLCanvasElement) Dom.byId("overlay");
    private final CanvasRenderingContext2D pen = Bitmaps.contextOf(canvas);
    private final LiveScene live;
    private final Controls controls;
    private final HintText hints;
    private final Overheads overheads;
    private final Map<String, Float> nameWidths = new HashMap<>();
    private final Map<String, List<String>> speechLines = new HashMap<>();
    private final CanvasMarks marks = new CanvasMarks();

    OverlayCanvas(GameClient client, LiveScene live, Controls controls, HintText hints) {
        this.live = live;
        this.controls = controls;
        this.hints = hints;
        overheads = new Overheads(client, live.scene(), this);
    }

    void draw(float scale, RemoteActor self, @Nullable RemoteActor target, Overheads.Names names, long nowNanos) {
        begin(live.scene().camera(), scale);
        overheads.draw(scale, self, target, names, nowNanos);
        if (live.isShown()) {
            hints.placeArrows(live.scene(), scale, self, nowNanos, this);
        }
        PixelBox box = controls.selection().box();
        if (box != null) {
            double width = (box.right() - box.left()) / scale;
            double height = (box.bottom() - box.top()) / scale;
            fill(box.left() / scale, box.top() / scale, width, height, HudColours.GREEN & 0x28FFFFFF);
            frame(box.left() / scale, box.top() / scale, width, height);
        }
        marks.endFrame();
    }

    void clear() {
        begin(live.scene().camera(), 1);
        marks.endFrame();
    }

    @Override
    public float widthOfName(CharSequence name) {
        return nameWidths.computeIfAbsent(name.toString(), text -> widthOf(NAME_FONT, text));
    }

    @Override
    public float widthOfSpeech(String text) {
        float widest = 0;
        for (String line : linesOf(text)) {
            widest = Math.max(widest, widthOf(SPEECH_FONT, line));
        }
        return widest + 2 * SPEECH_PADDING;
    }

    @Override
    public float heightOfSpeech(String text) {
        return linesOf(text).size() * SPEECH_LINE + SPEECH_PADDING;
    }

    @Override
    public void name(CharSequence name, float x, float y, float width, float height, int argb) {
        outlined(NAME_FONT, name.toString(), x + width / 2, y + height / 2, argb, 1);
    }

    @Override
    public void bar(Widget.Bar bar, float x, float y, float width, float height) {
        fill(x, y, width, height, HudColours.BAR_FRAME);
        double filled = Math.ceil((width - 2) * bar.permille() / Widget.Bar.FULL);
        fill(x + 1, y + 1, filled, height - 2, bar.colour() == 0 ? HudColours.USUAL_BAR : bar.colour());
    }

    @Override
    public void speech(String text, float x, float y, float width, float height, float opacity) {
        marks.add(() -> paintSpeech(text, x, y, width, height, opacity), "speech", text, x, y, opacity);
    }

    @Override
    public void risingText(String text, float middleX, float middleY, int argb, float opacity) {
        outlined(BOLD_FONT, text, middleX, middleY, argb, opacity);
    }

    @Override
    public void plumbDot(float middleX, float y, int argb) {
        fill(middleX - 2, y - 1, 4, 4, HudColours.VEIL);
        fill(middleX - 1, y, 2, 2, argb);
    }

    @Override
    public void arrow(float x, float y, String arrow, CharSequence label) {
        marks.add(() -> paintArrow(x, y, arrow), "arrow", x, y, arrow);
        outlined(NAME_FONT, label.toString(), x, y + 23, HudColours.GOLD, 1);
    }

    private void begin(SceneCamera camera, float scale) {
        marks.add(() -> clear(camera, scale), camera.widthPx(), camera.heightPx(), scale);
        if (nameWidths.size() + speechLines.size() > MAX_MEASURED_TEXTS) {
            nameWidths.clear();
            speechLines.clear();
        }
    }

    private void fill(double x, double y, double width, double height, int argb) {
        marks.add(() -> paintBox(x, y, width, height, argb), "box", x, y, width, height, argb);
    }

    private void frame(double x, double y, double width, double height) {
        marks.add(() -> paintFrame(x, y, width, height), "frame", x, y, width, height);
    }

    private void outlined(String font, String text, float middleX, float middleY, int argb, float opacity) {
        marks.add(
                () -> paintText(font, text, middleX, middleY, argb, opacity),
                font,
                text,
                middleX,
                middleY,
                argb,
                opacity);
    }

    private void clear(SceneCamera camera, float scale) {
        if (canvas.getWidth() != camera.widthPx() || canvas.getHeight() != camera.heightPx()) {
            canvas.setWidth(camera.widthPx());
            canvas.setHeight(camera.heightPx());
        }
        pen.setTransform(scale, 0, 0, scale, 0, 0);
        pen.setTextAlign("center");
        pen.setTextBaseline("middle");
        pen.setLineJoin("round");
        pen.clearRect(0, 0, camera.widthPx() / scale + 1, camera.heightPx() / scale + 1);
    }

    private void paintBox(double x, double y, double width, double height, int argb) {
        pen.setFillStyle(Dom.colour(argb));
        pen.fillRect(x, y, width, height);
    }

    private void paintFrame(double x, double y, double width, double height) {
        pen.setLineWidth(1);
        pen.setStrokeStyle(Dom.colour(HudColours.GREEN));
        pen.strokeRect(x, y, width, height);
    }

    private void paintText(String font, String text, float middleX, float middleY, int argb, float opacity) {
        pen.setGlobalAlpha(opacity);
        pen.setFont(font);
        pen.setLineWidth(3);
        pen.setStrokeStyle(Dom.colour(HudColours.SOLID_PANEL));
        pen.strokeText(text, middleX, middleY);
        pen.setFillStyle(Dom.colour(argb));
        pen.fillText(text, middleX, middleY);
        pen.setGlobalAlpha(1);
    }

    private void paintSpeech(String text, float x, float y, float width, float height, float opacity) {
        float middle = x + width / 2;
        pen.setGlobalAlpha(opacity);
        paintBox(x, y, width, height, HudColours.PAPER);
        pen.beginPath();
        pen.moveTo(middle - TAIL, y + height);
        pen.lineTo(middle + TAIL, y + height);
        pen.lineTo(middle, y + height + TAIL);
        pen.fill();
        pen.setFont(SPEECH_FONT);
        pen.setFillStyle(Dom.colour(HudColours.INK));
        float lineMiddle = y + (SPEECH_PADDING + SPEECH_LINE) / 2;
        for (String line : linesOf(text)) {
            pen.fillText(line, middle, lineMiddle);
            lineMiddle += SPEECH_LINE;
        }
        pen.setGlobalAlpha(1);
    }

    private void paintArrow(float x, float y, String arrow) {
        CanvasCircles.fill(pen, x, y, 14, HudColours.SOLID_PANEL);
        CanvasCircles.fill(pen, x, y, 12, HudColours.GOLD);
        pen.setFont(BOLD_FONT);
        pen.setFillStyle(Dom.colour(HudColours.SOLID_PANEL));
        // The selector keeps a phone from drawing a slanted arrow as an emoji.
        pen.fillText(arrow + "\uFE0E", x, y);
    }

    private float widthOf(String font, String text) {
        pen.setFont(font);
        return (float) pen.measureText(text).getWidth();
    }

    private List<String> linesOf(String text) {
        return speechLines.computeIfAbsent(text, this::wrap);
    }

    /** Breaks after spaces, or between any two letters of a script that has none. */
    private List<String> wrap(String text) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        for (int end = 0; end < text.length(); ) {
            int next = end + Character.charCount(text.codePointAt(end));
            if (end > start && widthOf(SPEECH_FONT, text.substring(start, next)) > SPEECH_WIDTH) {
                int space = text.lastIndexOf(' ', end);
                int lineEnd = space > start ? space + 1 : end;
                lines.add(text.substring(start, lineEnd).strip());
                start = lineEnd;
            }
            end = next;
        }
        lines.add(text.substring(start));
        return lines;
    }
}
