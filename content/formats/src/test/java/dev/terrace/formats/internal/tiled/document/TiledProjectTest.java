package dev.terrace.formats.internal.tiled.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.world.internal.object.Preset;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TiledProjectTest {
    @Test
    void classesForObjectsBecomeTemplatesAndEnumsTheChoicesOfTheirMembers(@TempDir Path folder) throws IOException {
        Path project = Files.writeString(folder.resolve("game.tiled-project"), """
                {"propertyTypes": [
                 {"name": "Rarity", "type": "enum", "storageType": "int", "values": ["common", "rare"]},
                 {"name": "Mood", "type": "enum", "values": ["calm"]},
                 {"name": "Sides", "type": "enum", "values": ["n", "s"], "valuesAsFlags": true},
                 {"name": "Rock", "type": "class", "useAs": ["tile"], "members": []},
                 {"name": "Chest", "type": "class", "useAs": ["object"],
                  "members": [{"name": "loot", "type": "int", "propertyType": "Rarity", "value": 1}]}]}""");
        MapObject chest = MapObject.inCell(1, CellPos.ORIGIN, 0, null, new Role.Scenery())
                .withKind("Chest")
                .withProperties(Map.of("loot", new Property.Text("rare")));

        assertThat(TiledProject.presetsOf(project))
                .containsExactly(
                        new Preset.Template("Chest", List.of(chest)),
                        new Preset.Choices("Mood", List.of("calm")),
                        new Preset.Choices("loot", List.of("common", "rare")));
    }
}
