package dev.terrace.editor.internal.ui.dialog;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.scenes.scene2d.Stage;
import dev.terrace.editor.internal.files.MapFiles;
import dev.terrace.editor.internal.session.Editor;
import dev.terrace.editor.internal.ui.widget.Form;
import dev.terrace.editor.internal.ui.widget.FormDialog;
import dev.terrace.editor.internal.ui.widget.Theme;
import dev.terrace.editor.internal.ui.widget.Widgets;
import dev.terrace.world.TerraceException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The dialogs that import a map from a file, and export one. */
public final class TransferDialogs {
    private static final List<String> MAP_EXTENSIONS = List.of(".tmx", ".tmj", ".json", ".world", ".ldtk", ".level");
    private static final float REPORT_HEIGHT = 260;

    private final Editor editor;
    private final Stage stage;
    private final @Nullable MapFiles files;
    private Path folder = Path.of("").toAbsolutePath();

    /** {@code files} is null if the world is on a server, whose folder this editor cannot reach. */
    public TransferDialogs(Editor editor, Stage stage, @Nullable MapFiles files) {
        this.editor = editor;
        this.stage = stage;
        this.files = files;
    }

    public static boolean isMap(Path file) {
        return MAP_EXTENSIONS.stream().anyMatch(file.toString().toLowerCase(Locale.ROOT)::endsWith);
    }

    public boolean isWorldOnServer() {
        return files == null;
    }

    public void chooseImport() {
        filesFor("import");
        Form form = new Form();
        FileList list = new FileList(form, folder, MAP_EXTENSIONS);
        form.note("A map of Tiled, LDtk or Bitfighter. It can also be dropped on the window.");
        FormDialog.show(stage, "Import a map", form, "Next", () -> importFrom(list.chosen()));
    }

    public void importFrom(Path source) {
        MapFiles world = filesFor("import");
        folder = requireNonNull(source.toAbsolutePath().getParent());
        Form form = new Form();
        Supplier<String> name = MapDialogs.freeName(
                editor, form, String.valueOf(source.getFileName()).replaceFirst("(?<=.)\\.\\w+$", ""));
        FormDialog.show(stage, "Import " + source.getFileName(), form, "Import", () -> {
            String map = name.get();
            editor.inBackground(() -> world.importMap(source, map), report -> {
                editor.requests().enterImported(map);
                showReport("Imported " + map, report);
            });
        });
    }

    public void takeTypes() {
        if (files == null) {
            throw new TerraceException("this needs the world's folder, so do it with terrace edit on that");
        }
        MapFiles world = files;
        Form form = new Form();
        FileList list = new FileList(form, folder, List.of(".tiled-project"));
        form.note("Its classes become templates, and its enums choices, in place of any of their names.");
        FormDialog.show(stage, "Take the types of a Tiled project", form, "Take", () -> {
            Path project = list.chosen();
            editor.inBackground(() -> world.presetsOf(project), presets -> {
                editor.state()
                        .history()
                        .asOneStep(
                                "take the types of " + project.getFileName(),
                                () -> presets.forEach(editor.state().objects()::putPreset));
                editor.state().tell("Templates and choices taken: " + presets.size() + ".");
            });
        });
    }

    public void export() {
        MapFiles world = filesFor("export");
        String map = editor.state().map().name();
        Form form = new Form();
        FileList list = new FileList(form, folder, List.of(".tmx"));
        Supplier<Boolean> overwrite = form.flag("Replace files that are there", false);
        form.note("Name a .tmx file, or a folder to put one in. Its images go beside it.");
        FormDialog.show(stage, "Export " + map + " for Tiled", form, "Export", () -> {
            if (editor.client().pendingEdits().size() > 0
                    || editor.client().building().hasRequests()) {
                throw new TerraceException("your changes are not all stored yet; try again in a moment");
            }
            Path destination = list.named();
            boolean replaces = overwrite.get();
            folder = Files.isDirectory(destination)
                    ? destination
                    : Objects.requireNonNullElse(destination.getParent(), folder);
            editor.inBackground(
                    () -> world.exportMap(map, destination, replaces), report -> showReport("Exported " + map, report));
        });
    }

    private MapFiles filesFor(String command) {
        if (files == null) {
            throw new TerraceException("this world's folder is on its server; run terrace " + command + " there");
        }
        return files;
    }

    private void showReport(String title, List<String> lines) {
        Form text = new Form();
        lines.forEach(
                line -> text.add(Widgets.paragraph(line, Theme.WHITE)).growX().row());
        Form form = new Form();
        form.add(Widgets.scrolling(text)).growX().height(REPORT_HEIGHT);
        FormDialog.tell(stage, title, form);
    }
}
