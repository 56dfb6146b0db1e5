package dev.terrace.desktop.internal.hud;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.net.TrafficTotals;
import dev.terrace.client.internal.terrain.ChunkSlot;
import dev.terrace.client.internal.terrain.ChunkState;
import dev.terrace.desktop.internal.view.Eye;
import dev.terrace.desktop.internal.view.WorldView;
import dev.terrace.world.space.ChunkPos;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** What F3 shows: frame time, traffic, and the state of each chunk near the camera. */
final class FiguresPanel {
    private static final List<ChunkState> STATES = List.of(ChunkState.values());
    private static final List<String> STATE_NAMES =
            STATES.stream().map(state -> state.name().toLowerCase(Locale.ROOT)).toList();
    private static final int[] STATE_COLOURS = {0xFF59617A, Palette.RED, Palette.GOLD, Palette.SKY, Palette.GREEN};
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
    private final Line line = new Line();
    private final int[] counts = new int[STATES.size()];
    private float left;
    private float y;

    FiguresPanel(GameClient client, WorldView view, FrameMeter meter) {
        this.client = client;
        this.view = view;
        this.meter = meter;
    }

    void draw(Pen pen, float x, float top) {
        pen.panel(x, top, WIDTH, GRAPH_HEIGHT + (TEXT_ROWS + STATES.size()) * ROW + 3 * PADDING + 4, Palette.PANEL);
        left = x + PADDING;
        y = top + PADDING;
        drawFrames(pen);
        row(
                pen,
                "Quads, draw calls",
                line.start()
                        .add(view.painter().quadsDrawn())
                        .add(", ")
                        .add(view.painter().drawCalls()));
        row(pen, "Actors in sight", line.start().add(client.actors().all().size()));
        TrafficTotals traffic = client.traffic();
        row(pen, "Received", line.start().addBytes(traffic.bytes()));
        row(
                pen,
                "Chunks downloaded",
                line.start().add(traffic.chunksDownloaded()).add(" in ").addBytes(traffic.chunkBytes()));
        row(pen, "Cache hits", line.start().add(traffic.chunksFromCache()));
        row(pen, "Deltas", line.start().add(traffic.deltas()));
        y += 10;
        drawStates(pen);
    }

    private void drawFrames(Pen pen) {
        double totalMs = 0;
        double worstMs = 0;
        int steady = 0;
        pen.box(left, y, WIDTH - 2 * PADDING, GRAPH_HEIGHT, 0, Palette.HOVER);
        for (int age = 0; age < meter.count(); age++) {
            double ms = meter.workMs(age);
            float height = (float) Math.ceil(GRAPH_HEIGHT * Math.min(1, ms / GRAPH_MS));
            pen.box(
                    left + WIDTH - 2 * PADDING - 2 * (age + 1),
                    y + GRAPH_HEIGHT - height,
                    2,
                    height,
                    0,
                    ms < GRAPH_MS ? Palette.GREEN : Palette.RED);
            totalMs += ms;
            worstMs = Math.max(worstMs, ms);
            steady += meter.allocatedBytes(age) == 0 ? 1 : 0;
        }
        y += GRAPH_HEIGHT + 8;
        row(
                pen,
                "Frame time",
                line.start()
                        .addTenths(totalMs / Math.max(1, meter.count()))
                        .add(" ms, worst ")
                        .addTenths(worstMs));
        row(pen, "Frames a second", line.start().add(Math.round(meter.framesPerSecond())));
        row(
                pen,
                "Allocating nothing",
                meter.measuresAllocation()
                        ? line.start()
                                .add(steady)
                                .add(" of ")
                                .add(meter.count())
                                .add(" frames")
                        : line.start().add("not measured"));
    }

    private void row(Pen pen, String label, Line value) {
        pen.text(Face.SMALL, label, left, y + ROW / 2, Palette.QUIET);
        pen.text(
                Face.SMALL,
                value.text(),
                left + WIDTH - 2 * PADDING - pen.widthOf(Face.SMALL, value.text()),
                y + ROW / 2,
                Palette.TEXT);
        y += ROW;
    }

    /** The counts are of all levels, and the grid is of the camera's. */
    private void drawStates(Pen pen) {
        Eye eye = view.live().eye();
        float side = (2 * GRID_RADIUS_CHUNKS + 1) * GRID_STEP;
        float middleX = left + WIDTH - 2 * PADDING - side / 2;
        pen.box(middleX - side / 2, y, side, side, 0, Palette.HOVER);
        pen.box(middleX - GRID_STEP / 2, y + (side - GRID_STEP) / 2, GRID_STEP, GRID_STEP, 0, Palette.TEXT);
        Arrays.fill(counts, 0);
        List<ChunkSlot> slots = client.map().chunks().slots();
        for (int i = 0; i < slots.size(); i++) {
            ChunkPos pos = slots.get(i).pos();
            int state = STATES.indexOf(slots.get(i).state());
            int dx = pos.x() - (eye.cellX() >> ChunkPos.SHIFT);
            int dy = pos.y() - (eye.cellY() >> ChunkPos.SHIFT);
            counts[state]++;
            if (pos.z() == eye.z() && Math.max(Math.abs(dx), Math.abs(dy)) <= GRID_RADIUS_CHUNKS) {
                pen.box(middleX + dx * GRID_STEP - 4, y + side / 2 + dy * GRID_STEP - 4, 8, 8, 0, STATE_COLOURS[state]);
            }
        }
        for (int state = 0; state < counts.length; state++, y += ROW) {
            pen.box(left, y + 5, 8, 8, 0, STATE_COLOURS[state]);
            pen.text(Face.SMALL, STATE_NAMES.get(state), left + 14, y + ROW / 2, Palette.QUIET);
            line.start().add(counts[state]);
            pen.text(
                    Face.SMALL,
                    line.text(),
                    left + 130 - pen.widthOf(Face.SMALL, line.text()),
                    y + ROW / 2,
                    Palette.TEXT);
        }
    }
}
