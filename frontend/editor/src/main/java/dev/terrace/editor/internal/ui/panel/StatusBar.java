package dev.terrace.editor.internal.ui.panel;

import com.badlogic.gdx.utils.Align;
import com.kotcrab.vis.ui.widget.VisLabel;
import com.kotcrab.vis.ui.widget.VisTable;
import dev.terrace.client.internal.GameClient;
import dev.terrace.editor.internal.edit.LayerCell;
import dev.terrace.editor.internal.session.Editor;
import dev.terrace.editor.internal.ui.canvas.MapCanvas;
import dev.terrace.editor.internal.ui.widget.Theme;
import dev.terrace.editor.internal.ui.widget.Widgets;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;

/** Shows the cell under the mouse, how many objects play has changed, the number of builders, and whether all edits are stored. */
public final class StatusBar extends VisTable {
    private final Editor editor;
    private final MapCanvas canvas;
    private final BooleanSupplier typing;
    private final VisLabel place = Widgets.label("", Theme.WHITE);
    private final VisLabel content = Widgets.label("", Theme.QUIET);
    private final VisLabel view = Widgets.label("", Theme.QUIET);
    private final VisLabel storage = Widgets.label("", Theme.GREEN);

    /** {@code typing} says whether a field holds text that has not been sent. */
    public StatusBar(Editor editor, MapCanvas canvas, BooleanSupplier typing) {
        this.typing = typing;
        this.editor = editor;
        this.canvas = canvas;
        setBackground(Theme.fill(Theme.WELL));
        pad(0, 8, 0, 8);
        add(place).minWidth(150).padRight(12);
        add(content).growX().minWidth(0);
        add(view).padLeft(12).padRight(20);
        add(storage).minWidth(90);
        storage.setAlignment(Align.right);
    }

    @Override
    public void act(float seconds) {
        super.act(seconds);
        CellPos cell = canvas.pointedAt();
        TileStack stack =
                editor.state().map().at(new LayerCell(cell, editor.state().layerId()));
        place.setText(cell.x() + ", " + cell.y() + "   level " + cell.z());
        content.setText(Widgets.plain("chunk " + cell.chunk().x() + ", "
                + cell.chunk().y() + "     "
                + (stack == null ? "" : stack.tiles().stream().map(Tile::type).collect(Collectors.joining(" + ")))));
        int others = editor.state().map().news().cursors().size();
        int played = editor.state().map().news().objects().changedInPlay().size();
        view.setText((played == 0 ? "" : played + " changed in play (Shift+F5)     ")
                + (others == 0 ? "" : (others + 1) + " builders     ")
                + Math.round(canvas.cameraController().zoom().factor() * 100) + "%");
        showStorage(editor.client());
    }

    private void showStorage(GameClient client) {
        int waiting = client.pendingEdits().size();
        String edits = waiting + (waiting == 1 ? " edit" : " edits");
        if (client.endReason() != null) {
            show("Disconnected" + (waiting > 0 ? ", with " + edits + " kept" : ""), Theme.RED);
        } else if (client.isLost()) {
            show("Reconnecting, with " + edits + " kept", Theme.RED);
        } else if (waiting > 0 || editor.isBusy()) {
            show(waiting > 0 ? "Storing " + edits + "…" : "Working…", Theme.GOLD);
        } else if (typing.getAsBoolean() || editor.tools().hasUnsentGesture()) {
            show(typing.getAsBoolean() ? "Typing: not stored yet" : "Drawing: not stored yet", Theme.GOLD);
        } else {
            show(editor.isLoaded() ? "All stored" : "All stored. Loading…", Theme.GREEN);
        }
    }

    private void show(String text, int argb) {
        storage.setText(text);
        storage.setColor(Theme.colour(argb));
    }
}
