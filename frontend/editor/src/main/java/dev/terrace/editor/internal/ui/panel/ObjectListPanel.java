package dev.terrace.editor.internal.ui.panel;

import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import com.badlogic.gdx.scenes.scene2d.ui.Widget;
import com.badlogic.gdx.scenes.scene2d.utils.Cullable;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;
import com.badlogic.gdx.utils.Align;
import com.kotcrab.vis.ui.VisUI;
import com.kotcrab.vis.ui.widget.VisLabel;
import com.kotcrab.vis.ui.widget.VisScrollPane;
import com.kotcrab.vis.ui.widget.VisTable;
import dev.terrace.editor.internal.session.Editor;
import dev.terrace.editor.internal.tool.EditorState;
import dev.terrace.editor.internal.tool.ObjectGeometry;
import dev.terrace.editor.internal.tool.ObjectSearch;
import dev.terrace.editor.internal.tool.RoleNames;
import dev.terrace.editor.internal.tool.ToolKind;
import dev.terrace.editor.internal.ui.widget.HeldKeys;
import dev.terrace.editor.internal.ui.widget.Theme;
import dev.terrace.editor.internal.ui.widget.Widgets;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellPos;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The objects of the whole map, with a field to search them. Only the rows in view are drawn. */
final class ObjectListPanel extends VisTable {
    private static final float ROW_HEIGHT = 21;
    private static final float NAME_SHARE = 0.56f;

    private final Editor editor;
    private final EditorState state;
    private final HeldKeys keys;
    private final ObjectSearch search = new ObjectSearch();
    private final TextField query = Widgets.textField("");
    private final VisLabel count = Widgets.label("", Theme.QUIET);
    private final Rows rows = new Rows();
    private final VisScrollPane pane = Widgets.scrolling(rows);
    private List<MapObject> searched = List.of();
    private String searchedFor = "";
    private List<MapObject> found = List.of();
    private int lastClicked;
    private @Nullable Integer followedId;

    ObjectListPanel(Editor editor, HeldKeys keys) {
        this.editor = editor;
        this.keys = keys;
        state = editor.state();
        query.setMessageText("Find an object  (Ctrl+Shift+F)");
        Widgets.onEnter(query, this::pickFirst);
        pane.setSmoothScrolling(false);
        add(query).growX().minWidth(0).height(24).pad(6);
        add(count).padRight(8).row();
        add(pane).colspan(2).grow().minSize(0).prefHeight(0);
    }

    void focusQuery() {
        getStage().setKeyboardFocus(query);
        query.selectAll();
    }

    @Override
    public void act(float seconds) {
        refresh();
        MapObject selected = state.object();
        if (selected != null && !Objects.equals(followedId, selected.id()) && found.contains(selected)) {
            validate();
            pane.scrollTo(0, rows.getHeight() - found.indexOf(selected) * ROW_HEIGHT, 0, ROW_HEIGHT);
        }
        followedId = selected == null ? null : selected.id();
        super.act(seconds);
    }

    @SuppressWarnings("ReferenceEquality") // The list is a new one only when an object has changed.
    private void refresh() {
        List<MapObject> all = state.map().objects();
        if (all != searched || !searchedFor.equals(query.getText())) {
            searched = all;
            searchedFor = query.getText();
            found = search.find(all, searchedFor);
            count.setText((found.size() < all.size() ? found.size() + " of " : "")
                    + all.size()
                    + (state.map().knowsAllObjects() ? "" : "+"));
            rows.invalidateHierarchy();
        }
    }

    private void pickFirst() {
        refresh();
        if (!found.isEmpty()) {
            pick(0, false, false);
            Widgets.dropFocus(getStage());
        }
    }

    private void pick(int row, boolean toggles, boolean asRange) {
        if (!editor.isReady()) {
            return;
        }
        MapObject object = found.get(row);
        editor.tools().choose(ToolKind.OBJECTS);
        if (asRange) {
            int from = Math.min(lastClicked, found.size() - 1);
            state.objects()
                    .select(found.subList(Math.min(from, row), Math.max(from, row) + 1).stream()
                            .map(MapObject::id)
                            .toList());
        } else if (toggles) {
            state.objects().toggle(object.id());
        } else {
            state.selectObject(object.id());
        }
        lastClicked = asRange ? lastClicked : row;
        state.reveal(ObjectGeometry.standingCell(object));
    }

    private static String titleOf(MapObject object) {
        return Stream.of(object.name(), object.kind(), ObjectSearch.pictureOf(object))
                .filter(text -> !text.isBlank())
                .findFirst()
                .orElse(RoleNames.wordFor(object.role()));
    }

    private String noteOf(MapObject object) {
        CellPos cell = ObjectGeometry.standingCell(object);
        return RoleNames.wordFor(object.role()) + "  " + cell.x() + ", " + cell.y()
                + (cell.z() == state.z() ? "" : ", level " + cell.z());
    }

    private final class Rows extends Widget implements Cullable {
        private final BitmapFont font = VisUI.getSkin().getFont("default-font");
        private final BitmapFont small = VisUI.getSkin().getFont("small-font");
        private final Drawable chosen = Theme.fill(Theme.CHOSEN);
        private final Rectangle inView = new Rectangle();

        Rows() {
            addListener(new InputListener() {
                @Override
                public boolean touchDown(InputEvent event, float x, float y, int finger, int button) {
                    if (button == Buttons.LEFT && rowAt(y) < found.size()) {
                        pick(rowAt(y), keys.control(), keys.shift());
                    }
                    return false;
                }
            });
        }

        @Override
        public void setCullingArea(Rectangle area) {
            inView.set(area);
        }

        @Override
        public float getPrefHeight() {
            return found.size() * ROW_HEIGHT;
        }

        @Override
        public void draw(Batch batch, float parentAlpha) {
            float split = Math.round(getWidth() * NAME_SHARE);
            for (int row = rowAt(inView.y + inView.height); row <= rowAt(inView.y) && row < found.size(); row++) {
                MapObject object = found.get(row);
                float top = getTop() - row * ROW_HEIGHT;
                boolean selected = state.objects().isSelected(object.id())
                        && object.placement().z() == state.z();
                if (selected) {
                    batch.setColor(Color.WHITE);
                    chosen.draw(batch, getX(), top - ROW_HEIGHT, getWidth(), ROW_HEIGHT);
                }
                write(
                        batch,
                        font,
                        Theme.WHITE,
                        titleOf(object),
                        new Rectangle(getX() + 8, top - 6, split - 12, 0),
                        Align.left);
                write(
                        batch,
                        small,
                        selected ? Theme.WHITE : Theme.QUIET,
                        noteOf(object),
                        new Rectangle(getX() + split, top - 7, getWidth() - split - 8, 0),
                        Align.right);
            }
        }

        private int rowAt(float y) {
            return Math.max(0, (int) ((getHeight() - y) / ROW_HEIGHT));
        }

        private static void write(Batch batch, BitmapFont font, int argb, String words, Rectangle line, int align) {
            String text = Widgets.plain(words);
            font.setColor(Theme.colour(argb));
            font.draw(batch, text, line.x, line.y, 0, text.length(), line.width, align, false, "…");
            font.setColor(Color.WHITE);
        }
    }
}
