package dev.terrace.editor.internal.ui.panel;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.ui.Widget;
import dev.terrace.client.internal.terrain.EditorFeed;
import dev.terrace.editor.internal.session.Editor;
import dev.terrace.editor.internal.tool.EditorState;
import dev.terrace.editor.internal.ui.canvas.MapCanvas;
import dev.terrace.editor.internal.ui.widget.ShapePainter;
import dev.terrace.editor.internal.ui.widget.Theme;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The minimap: which chunks of this level are stored, with the origin and the view. A click or a drag goes there. */
final class ChunkMinimap extends Widget {
    private static final float MARGIN = 6;

    /** Chunks farther away than this are left out, since they would shrink the rest of the minimap to nothing. */
    private static final int MAX_REACH_CHUNKS = 512;

    private final EditorState state;
    private final MapCanvas canvas;
    private final ShapePainter painter = new ShapePainter();
    private Map<ChunkPos, Boolean> chunks = Map.of();
    private List<Object> chunksKey = List.of();
    private CellBox frame = new CellBox(0, 0, 0, 0);
    private boolean dragging;

    ChunkMinimap(Editor editor, MapCanvas canvas) {
        this.canvas = canvas;
        state = editor.state();
        addListener(new InputListener() {
            @Override
            public boolean touchDown(InputEvent event, float x, float y, int finger, int button) {
                dragging = true;
                touchDragged(event, x, y, finger);
                return true;
            }

            @Override
            public void touchDragged(InputEvent event, float x, float y, int finger) {
                state.attempt(() -> canvas.lookAt(new CellPos(
                        (int) (middleX() + (x - getWidth() / 2) / cellSize()),
                        (int) (middleY() - (y - getHeight() / 2) / cellSize()),
                        state.z())));
            }

            @Override
            public void touchUp(InputEvent event, float x, float y, int finger, int button) {
                dragging = false;
            }
        });
    }

    @Override
    public void act(float seconds) {
        super.act(seconds);
        EditorFeed news = state.map().news();
        ChunkPos middle = canvas.middle().chunk();
        List<Object> key = List.of(news, news.chunksVersion(), middle);
        if (!dragging && !key.equals(chunksKey)) {
            chunksKey = key;
            chunks = news.storedChunks();
            chunks.keySet().removeIf(pos -> pos.z() != middle.z() || !isNear(pos, middle));
            frame = Stream.concat(
                            chunks.keySet().stream(),
                            Stream.of(new ChunkPos(0, 0, 0)).filter(origin -> isNear(origin, middle)))
                    .map(ChunkMinimap::cellsOf)
                    .reduce(cellsOf(middle), CellBox::union)
                    .grownBy(ChunkPos.SIDE_CELLS / 2);
        }
    }

    @Override
    public void draw(Batch batch, float parentAlpha) {
        batch.flush();
        if (!clipBegin()) {
            return;
        }
        float side = (float) (ChunkPos.SIDE_CELLS * cellSize());
        float drawn = Math.max(1, side > 4 ? side - 1 : side);
        chunks.forEach((pos, filled) -> {
            float left = x(pos.minCellX());
            float bottom = y(pos.minCellY()) - side;
            if (filled) {
                painter.box(batch, left, bottom, drawn, drawn, 0xFF46688F);
            } else {
                painter.frame(batch, left, bottom, drawn, drawn, 1, Theme.HOVER);
            }
        });
        CellBox view = state.view();
        painter.frame(
                batch,
                x(view.minX()),
                y(view.maxY() + 1),
                Math.max(3, (float) ((double) view.widthCells() * cellSize())),
                Math.max(3, (float) ((double) view.heightCells() * cellSize())),
                1,
                Theme.WHITE);
        // An origin that is out of the picture shows at the edge, in its direction.
        float originX = Math.max(getX(), Math.min(getRight(), x(0)));
        float originY = Math.max(getY(), Math.min(getTop(), y(0)));
        painter.box(batch, originX - 5, originY - 1, 10, 2, Theme.GOLD);
        painter.box(batch, originX - 1, originY - 5, 2, 10, Theme.GOLD);
        state.map()
                .news()
                .cursors()
                .forEach(cursor ->
                        painter.box(batch, x(cursor.at().x()) - 2, y(cursor.at().y()) - 2, 4, 4, Theme.RED));
        batch.flush();
        clipEnd();
    }

    private double cellSize() {
        return Math.min(
                (getWidth() - 2 * MARGIN) / (double) frame.widthCells(),
                (getHeight() - 2 * MARGIN) / (double) frame.heightCells());
    }

    private double middleX() {
        return frame.minX() + (double) frame.widthCells() / 2;
    }

    private double middleY() {
        return frame.minY() + (double) frame.heightCells() / 2;
    }

    private float x(int cellX) {
        return getX() + getWidth() / 2 + (float) ((cellX - middleX()) * cellSize());
    }

    private float y(int cellY) {
        return getY() + getHeight() / 2 - (float) ((cellY - middleY()) * cellSize());
    }

    private static boolean isNear(ChunkPos pos, ChunkPos middle) {
        return Math.max(Math.abs(pos.x() - middle.x()), Math.abs(pos.y() - middle.y())) <= MAX_REACH_CHUNKS;
    }

    private static CellBox cellsOf(ChunkPos pos) {
        return new CellBox(
                pos.minCellX(),
                pos.minCellY(),
                pos.minCellX() + ChunkPos.SIDE_CELLS - 1,
                pos.minCellY() + ChunkPos.SIDE_CELLS - 1);
    }
}
