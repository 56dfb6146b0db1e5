package dev.terrace.editor.internal.ui.dialog;

import com.badlogic.gdx.scenes.scene2d.ui.Button;
import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import dev.terrace.editor.internal.EditorLimits;
import dev.terrace.editor.internal.ui.widget.Form;
import dev.terrace.editor.internal.ui.widget.LiveTable;
import dev.terrace.editor.internal.ui.widget.Theme;
import dev.terrace.editor.internal.ui.widget.Widgets;
import dev.terrace.world.TerraceException;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/** A field for a path, and under it the folders and the files of some kinds of the folder that it names or lies in. */
final class FileList extends LiveTable {
    private static final float HEIGHT = 240;

    private final TextField path;
    private final List<String> extensions;

    /** {@code extensions} are in lower case, each with its dot. */
    FileList(Form form, Path start, List<String> extensions) {
        this.extensions = extensions;
        path = form.field("File", start.toString());
        form.add(Widgets.scrolling(this)).colspan(2).growX().height(HEIGHT).row();
        setBackground(Theme.fill(Theme.WELL));
    }

    /** Throws a {@link TerraceException} unless the field names a file. */
    Path chosen() {
        if (!typed().isFile()) {
            throw new TerraceException(path.getText() + " is not a file");
        }
        return typed().toPath();
    }

    /** What the field names, which need not exist. */
    Path named() {
        try {
            return typed().toPath();
        } catch (InvalidPathException e) {
            throw new TerraceException(path.getText() + " cannot be the name of a file", e);
        }
    }

    @Override
    protected Object contentKey() {
        return path.getText();
    }

    @Override
    protected void populate() {
        File folder = typed().isDirectory() ? typed() : Objects.requireNonNullElse(typed().getParentFile(), typed());
        if (folder.getParentFile() != null) {
            addEntry(folder.getParentFile(), "..");
        }
        Stream.ofNullable(folder.listFiles())
                .flatMap(Arrays::stream)
                .filter(file -> !file.isHidden()
                        && (file.isDirectory()
                                || extensions.stream().anyMatch(file.getName().toLowerCase(Locale.ROOT)::endsWith)))
                .sorted(Comparator.comparing(File::isDirectory).thenComparing(File::getName))
                .limit(EditorLimits.MAX_LISTED_FILES)
                .forEach(file -> addEntry(file, file.getName()));
    }

    private void addEntry(File file, String name) {
        boolean isFolder = file.isDirectory();
        Button row = Widgets.flat(() -> file.equals(typed()), () -> path.setText(file.getPath()));
        row.add(Widgets.label(isFolder ? name + File.separator : name, isFolder ? Theme.QUIET : Theme.WHITE))
                .growX()
                .minWidth(0)
                .padLeft(8);
        add(row).growX().height(22).row();
    }

    private File typed() {
        return new File(path.getText().strip()).getAbsoluteFile();
    }
}
