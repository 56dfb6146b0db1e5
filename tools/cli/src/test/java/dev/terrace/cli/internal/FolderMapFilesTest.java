package dev.terrace.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.formats.Importer;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.TerraceException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderMapFilesTest {
    @TempDir
    Path folder;

    @Test
    void aMapComesInAndGoesOutAndNothingIsReplacedUnasked() throws IOException {
        Path source = Files.writeString(folder.resolve("yard.tmx"), """
                <map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
                 <objectgroup id="1" name="things"><object id="1" name="well" x="8" y="8"/></objectgroup>
                </map>
                """);
        WorldFolder world = new WorldFolder(folder.resolve("world"));
        world.putMap(sink -> Importer.of(source).into(sink));
        FolderMapFiles files = new FolderMapFiles(world);
        Path exported = folder.resolve("out.tmx");

        assertThat(files.importMap(source, "yard").get(0)).startsWith("Imported map yard");
        assertThat(files.exportMap("yard", exported, false).get(0)).startsWith("Exported map yard");
        assertThat(exported).content().contains("name=\"well\"");

        Files.writeString(exported, "mine");
        assertThatThrownBy(() -> files.exportMap("yard", exported, false)).isInstanceOf(TerraceException.class);
        assertThat(exported).hasContent("mine");
        assertThatThrownBy(() -> files.importMap(source, "main")).hasMessageContaining("already has a map named main");
    }
}
