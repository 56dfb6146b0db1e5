package dev.terrace.desktop.internal.hud;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.net.TrafficTotals;
import dev.terrace.client.internal.terrain.ChunkSlot;
import dev.terrace.client.internal.terrain.ChunkState;
import dev.terrace.play.internal.hud.HudColours;
import dev.terrace.play.internal.hud.HudTheme;
import dev.terrace.play.internal.hud.TextLine;
import dev.terrace.play.internal.view.CameraController;
import dev.terrace.play.internal.view.WorldView;
import dev.terrace.world.space.ChunkPos;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** What F3 shows: frame time, traffic, and the state of each chunk near the camera. */
final class DebugPanel {
    private static final List<ChunkState> STATES = List.of(ChunkState.values());
    private static final List<String> STATE_NAMES =
            STATES.stream().map(state -> state.name().toLowerCase(Locale.ROOT)).toList();
    private static final int[] STATE_COLOURS = {
        0xFF59617A, HudColours.RED, HudColours.GOLD, HudColours.SKY, HudColours.GREEN
    };
    private static final float WIDTH = 268;
    private static final float PADDING = 14;
    private static final float ROW = 18;
    private static final int TEXT_ROWS = 9;
    private static final float GRAPH_HEIGHT = 32;
    private static final double GRAPH_MS = 1000 / 60.0;
    private static final int GRID_RADIUS_CHUNKS = 4;
    private static final float GRID_STEP = 10;

    private final GameClient client;
    private final WorldView view;
    private final FrameMeter meter;
    private final TextLine line = new TextLine();
    private final int[] counts = new int[STATES.size()];
    private float left;
    private float y;

    DebugPanel(GameClient client, WorldView view, FrameMeter meter) {
        this.client = client;
        this.view = view;
        this.meter = meter;
    }

    void draw(HudPainter painter, float x, float top) {
        painter.panel(
                x,
                top,
                WIDTH,
                GRAPH_HEIGHT + (TEXT_ROWS + STATES.size()) * ROW + 3 * PADDING + 4,
                HudTheme.STOCK.panel());
        left = x + PADDING;
        y = top + PADDING;
        drawFrames(painter);
        row(
                painter,
                "Quads, draw calls",
                line.start()
                        .add(view.painter().quadsDrawn())
                        .add(", ")
                        .add(view.painter().drawCalls()));
        row(painter, "Actors in sight", line.start().add(client.actors().all().size()));
        TrafficTotals traffic = client.traffic();
        row(painter, "Received", line.start().addBytes(traffic.bytes()));
        row(
                painter,
                "Chunks downloaded",
                line.start().add(traffic.chunksDownloaded()).add(" in ").addBytes(traffic.chunkBytes()));
        row(painter, "Cache hits", line.start().add(traffic.chunksFromCache()));
        row(painter, "Deltas", line.start().add(traffic.deltas()));
        y += 10;
        drawStates(painter);
    }

    private void drawFrames(HudPainter painter) {
        double totalMs = 0;
        double worstMs = 0;
        int steady = 0;
        painter.box(left, y, WIDTH - 2 * PADDING, GRAPH_HEIGHT, 0, HudTheme.STOCK.hover());
        for (int age = 0; age < meter.count(); age++) {
            double ms = meter.workMs(age);
            float height = (float) Math.ceil(GRAPH_HEIGHT * Math.min(1, ms / GRAPH_MS));
            painter.box(
                    left + WIDTH - 2 * PADDING - 2 * (age + 1),
                    y + GRAPH_HEIGHT - height,
                    2,
                    height,
                    0,
                    ms < GRAPH_MS ? HudColours.GREEN : HudColours.RED);
            totalMs += ms;
            worstMs = Math.max(worstMs, ms);
            steady += meter.allocatedBytes(age) == 0 ? 1 : 0;
        }
        y += GRAPH_HEIGHT + 8;
        row(
                painter,
                "Frame time",
                line.start()
                        .addTenths(totalMs / Math.max(1, meter.count()))
                        .add(" ms, worst ")
                        .addTenths(worstMs));
        row(painter, "Frames a second", line.start().add(Math.round(meter.framesPerSecond())));
        row(
                painter,
                "Allocating nothing",
                meter.measuresAllocation()
                        ? line.start()
                                .add(steady)
                                .add(" of ")
                                .add(meter.count())
                                .add(" frames")
                        : line.start().add("not measured"));
    }

    private void row(HudPainter painter, String label, TextLine value) {
        painter.text(HudFont.SMALL, label, left, y + ROW / 2, HudTheme.STOCK.quiet());
        painter.text(
                HudFont.SMALL,
                value.text(),
                left + WIDTH - 2 * PADDING - painter.widthOf(HudFont.SMALL, value.text()),
                y + ROW / 2,
                HudColours.TEXT);
        y += ROW;
    }

    /** Draws the number of chunks in each state on all levels, and a grid of the chunks on the camera's level. */
    private void drawStates(HudPainter painter) {
        CameraController cameraController = view.live().cameraController();
        float side = (2 * GRID_RADIUS_CHUNKS + 1) * GRID_STEP;
        float middleX = left + WIDTH - 2 * PADDING - side / 2;
        painter.box(middleX - side / 2, y, side, side, 0, HudTheme.STOCK.hover());
        painter.box(middleX - GRID_STEP / 2, y + (side - GRID_STEP) / 2, GRID_STEP, GRID_STEP, 0, HudColours.TEXT);
        Arrays.fill(counts, 0);
        List<ChunkSlot> slots = client.map().chunks().slots();
        for (int i = 0; i < slots.size(); i++) {
            ChunkPos pos = slots.get(i).pos();
            int state = STATES.indexOf(slots.get(i).state());
            int dx = pos.x() - (cameraController.cellX() >> ChunkPos.SHIFT);
            int dy = pos.y() - (cameraController.cellY() >> ChunkPos.SHIFT);
            counts[state]++;
            if (pos.z() == cameraController.z() && Math.max(Math.abs(dx), Math.abs(dy)) <= GRID_RADIUS_CHUNKS) {
                painter.box(
                        middleX + dx * GRID_STEP - 4, y + side / 2 + dy * GRID_STEP - 4, 8, 8, 0, STATE_COLOURS[state]);
            }
        }
        for (int state = 0; state < counts.length; state++, y += ROW) {
            painter.box(left, y + 5, 8, 8, 0, STATE_COLOURS[state]);
            painter.text(HudFont.SMALL, STATE_NAMES.get(state), left + 14, y + ROW / 2, HudTheme.STOCK.quiet());
            line.start().add(counts[state]);
            painter.text(
                    HudFont.SMALL,
                    line.text(),
                    left + 130 - painter.widthOf(HudFont.SMALL, line.text()),
                    y + ROW / 2,
                    HudColours.TEXT);
        }
    }
}
