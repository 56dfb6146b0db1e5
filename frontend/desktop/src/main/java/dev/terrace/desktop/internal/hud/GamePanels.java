package dev.terrace.desktop.internal.hud;

import dev.terrace.play.internal.input.Controls;
import dev.terrace.play.internal.input.PanelView;
import dev.terrace.play.internal.keys.HudControl;
import dev.terrace.world.ui.Panel;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Puts the game's panels and its dialogue in the room that the stock HUD has left. Those at one place stack. */
final class GamePanels {
    private static final float MARGIN = StatusPanels.MARGIN;
    private static final float GAP = 8;
    private static final float LEAST_SHARED_WIDTH = 200;

    /** The rest of the edges, after the upper corners. Corners go before the edges between them. */
    private static final List<Panel.Anchor> OTHER_EDGES = List.of(
            Panel.Anchor.TOP,
            Panel.Anchor.BOTTOM_LEFT,
            Panel.Anchor.BOTTOM_RIGHT,
            Panel.Anchor.BOTTOM,
            Panel.Anchor.LEFT,
            Panel.Anchor.RIGHT);

    private final HudPainter painter;
    private final Controls controls;
    private final WidgetPainter widgets;
    private final Tooltip tip = new Tooltip();
    private List<PanelView> views = List.of();
    private List<PanelFrame> frames = List.of();
    private @Nullable PanelFrame dialogue;
    private float laidOutWidth;
    private @Nullable HudControl hovered;

    GamePanels(HudPainter painter, Controls controls, IconTextures icons) {
        this.painter = painter;
        this.controls = controls;
        widgets = new WidgetPainter(painter, controls, icons);
    }

    /** Lays out what has changed. {@code hovered} is what the mouse was over in the last frame. */
    @SuppressWarnings("ReferenceEquality") // The list is replaced when a panel changes.
    void begin(@Nullable HudControl hovered) {
        this.hovered = hovered;
        boolean resized = laidOutWidth != painter.width();
        laidOutWidth = painter.width();
        if (resized || views != controls.panels().panels()) {
            views = controls.panels().panels();
            frames = layOut(resized);
            frames = withCentreNarrowed();
        }
        PanelView asked = controls.panels().dialogue();
        if (asked == null) {
            dialogue = null;
        } else if (resized || dialogue == null || !dialogue.view().equals(asked)) {
            dialogue = new PanelFrame(asked, painter, laidOutWidth - 2 * MARGIN, 0);
        }
    }

    /** The room for the chat's log at the left of the dialogue and the panels at the bottom. */
    float roomAtLeft() {
        float widest = dialogue == null ? 0 : dialogue.width();
        for (int i = 0; i < frames.size(); i++) {
            widest = Math.max(
                    widest, anchorOf(i) == Panel.Anchor.BOTTOM ? frames.get(i).width() : 0);
        }
        return widest == 0 ? painter.width() : (painter.width() - widest) / 2 - MARGIN - GAP;
    }

    void drawTopCorners(HudFreeSpace edges) {
        drawAt(Panel.Anchor.TOP_LEFT, edges);
        drawAt(Panel.Anchor.TOP_RIGHT, edges);
    }

    void drawOtherEdges(HudFreeSpace edges) {
        for (int i = 0; i < OTHER_EDGES.size(); i++) {
            drawAt(OTHER_EDGES.get(i), edges);
        }
    }

    /** Draws the dialogue, the panels in the centre side by side, and a button's tip. */
    void drawFront(HudFreeSpace edges) {
        float bottom = edges.bottomInMiddle();
        float dialogueHeight = dialogue == null ? 0 : dialogue.heightIn(bottom - MARGIN);
        float room = bottom - dialogueHeight - MARGIN - GAP;
        float x = (painter.width() - widthOfCentre()) / 2;
        for (int i = 0; i < frames.size(); i++) {
            if (anchorOf(i) == Panel.Anchor.CENTRE) {
                PanelFrame frame = frames.get(i);
                float height = frame.heightIn(room);
                float left = Math.max(MARGIN, Math.min(painter.width() - MARGIN - frame.width(), x));
                draw(
                        frame,
                        left,
                        Math.max(MARGIN, Math.min(MARGIN + room - height, (painter.height() - height) / 2)),
                        height);
                x += frame.width() + GAP;
            }
        }
        if (dialogue != null) {
            draw(dialogue, (painter.width() - dialogue.width()) / 2, bottom - dialogueHeight, dialogueHeight);
        }
        tip.draw(painter);
    }

    private void drawAt(Panel.Anchor anchor, HudFreeSpace edges) {
        float leastY = anchor == Panel.Anchor.LEFT || anchor == Panel.Anchor.RIGHT ? topOfStack(anchor, edges) : 0;
        for (int i = 0; i < frames.size(); i++) {
            if (anchorOf(i) == anchor) {
                PanelFrame frame = frames.get(i);
                float x = leftOf(frame);
                float height = heightOf(frame, edges);
                float y = switch (anchor) {
                    case BOTTOM_LEFT, BOTTOM, BOTTOM_RIGHT -> edges.takeBottom(x, frame.width(), height);
                    default -> edges.takeFrom(leastY, x, frame.width(), height);
                };
                draw(frame, x, y, height);
            }
        }
    }

    /** Where the panels at a side start, so that together they are as near the middle of the screen as the room allows. */
    private float topOfStack(Panel.Anchor anchor, HudFreeSpace edges) {
        float total = -HudFreeSpace.GAP;
        float bottom = painter.height();
        for (int i = 0; i < frames.size(); i++) {
            if (anchorOf(i) == anchor) {
                PanelFrame frame = frames.get(i);
                total += heightOf(frame, edges) + HudFreeSpace.GAP;
                bottom = Math.min(bottom, edges.bottom(leftOf(frame), frame.width()));
            }
        }
        return Math.min(bottom - total, (painter.height() - total) / 2);
    }

    private float leftOf(PanelFrame frame) {
        return switch (frame.view().panel().anchor()) {
            case TOP_LEFT, LEFT, BOTTOM_LEFT -> MARGIN;
            case TOP, CENTRE, BOTTOM -> (painter.width() - frame.width()) / 2;
            case TOP_RIGHT, RIGHT, BOTTOM_RIGHT -> painter.width() - MARGIN - frame.width();
        };
    }

    private float heightOf(PanelFrame frame, HudFreeSpace edges) {
        float x = leftOf(frame);
        return frame.heightIn(edges.bottom(x, frame.width()) - edges.top(x, frame.width()));
    }

    private void draw(PanelFrame frame, float x, float y, float height) {
        frame.draw(Math.round(x), Math.round(y), height, widgets, controls, hovered, tip);
    }

    private Panel.Anchor anchorOf(int index) {
        return frames.get(index).view().panel().anchor();
    }

    /** Keeps the layout of each unchanged panel at an edge. Those in the centre depend on each other. */
    private List<PanelFrame> layOut(boolean all) {
        Map<String, PanelFrame> last =
                frames.stream().collect(Collectors.toMap(frame -> frame.view().name(), frame -> frame));
        return views.stream()
                .map(view -> {
                    PanelFrame known = last.get(view.name());
                    return !all
                                    && view.panel().anchor() != Panel.Anchor.CENTRE
                                    && known != null
                                    && known.view().equals(view)
                            ? known
                            : new PanelFrame(
                                    view, painter, laidOutWidth - 2 * MARGIN, known == null ? -1 : known.shownFocus());
                })
                .toList();
    }

    /** Makes the panels in the centre share the screen's width if they would not fit side by side. */
    private List<PanelFrame> withCentreNarrowed() {
        float share = (laidOutWidth - 2 * MARGIN - GAP) / Math.max(1, widthOfCentre());
        return frames.stream()
                .map(frame -> share >= 1 || frame.view().panel().anchor() != Panel.Anchor.CENTRE
                        ? frame
                        : new PanelFrame(
                                frame.view(),
                                painter,
                                Math.max(LEAST_SHARED_WIDTH, frame.width() * share),
                                frame.shownFocus()))
                .toList();
    }

    private float widthOfCentre() {
        float total = -GAP;
        for (int i = 0; i < frames.size(); i++) {
            total += anchorOf(i) == Panel.Anchor.CENTRE ? frames.get(i).width() + GAP : 0;
        }
        return total;
    }
}
