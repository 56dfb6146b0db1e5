package dev.terrace.formats;

import static dev.terrace.formats.LdtkSources.ENTITIES;
import static dev.terrace.formats.LdtkSources.definition;
import static dev.terrace.formats.LdtkSources.entity;
import static dev.terrace.formats.LdtkSources.field;
import static dev.terrace.formats.LdtkSources.layer;
import static dev.terrace.formats.LdtkSources.level;
import static dev.terrace.formats.LdtkSources.project;
import static dev.terrace.formats.LdtkSources.tile;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Frame;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LdtkEntityTest extends SourcesTestBase {
    private static final String PLAIN = "'color':'#00FF00'";

    @Test
    void anEntityHangsFromItsPivotAndAPlayerIsTheSpawn() {
        Sources.Imported map = read(PLAIN, entity("Player", 40, 32, "'__pivot':[0.5,1],'iid':'p','__tags':['hero']"));

        assertThat(map.object(1).placement().cells()).isEqualTo(new CellBox(12, 1, 12, 1));
        assertThat(map.spawn()).isEqualTo(new CellPos(12, 1, 0));
        assertThat(map.object(1).properties())
                .containsOnly(
                        entry("ldtk.iid", new Property.Text("p")),
                        entry("ldtk.level", new Property.Text("Hall")),
                        entry("ldtk.tags", new Property.Items(List.of(new Property.Text("hero")))));
    }

    @Test
    void fieldsKeepTheirTypes() {
        String fields = String.join(
                ",",
                field("life", "Int", "3"),
                field("speed", "Float", "1"),
                field("angry", "Bool", "true"),
                field("glow", "Color", "'#0000FF'"),
                field("script", "FilePath", "'a.lua'"),
                field("loot", "Array<LocalEnum.Item>", "['Key',null]"),
                field("home", "Point", "{'cx':2,'cy':1}"),
                field("friend", "EntityRef", "{'entityIid':'b'}"),
                field("lost", "EntityRef", "{'entityIid':'gone'}"),
                field("unset", "String", "null"));
        Sources.Imported map =
                read(PLAIN, entity("Mob", 0, 0, "'fieldInstances':[" + fields + "]"), entity("Mob", 0, 0, "'iid':'b'"));

        assertThat(map.object(1).properties())
                .containsOnly(
                        entry("life", new Property.Whole(3)),
                        entry("speed", new Property.Real(1)),
                        entry("angry", new Property.Flag(true)),
                        entry("glow", new Property.Colour(0xFF0000FF)),
                        entry("script", new Property.FilePath("a.lua")),
                        entry(
                                "loot",
                                new Property.Items(
                                        List.of(new Property.Text("Key"), new Property.Group("", Map.of())))),
                        entry(
                                "home",
                                new Property.Group(
                                        "Point", Map.of("x", new Property.Whole(12), "y", new Property.Whole(1)))),
                        entry("friend", new Property.Reference(2)),
                        entry("ldtk.level", new Property.Text("Hall")));
        assertThat(map.report().omitted()).anyMatch(line -> line.contains("no longer exist"));
    }

    @Test
    void aTeleportLeadsToWhatItRefersToButADoorDoesNotLeadToItsLever() {
        String toLever = "'fieldInstances':[" + field("to", "EntityRef", "{'entityIid':'lever'}") + "]";
        Sources.Imported map = read(
                PLAIN,
                entity("Teleport", 0, 0, toLever),
                entity("Door", 16, 0, toLever),
                entity("Lever", 48, 16, "'iid':'lever'"));

        assertThat(map.map().objects())
                .extracting(MapObject::role)
                .containsExactly(
                        new Role.Portal(null, new CellPos(13, 1, 0)), new Role.Door(false, null), new Role.Scenery());
        assertThat(map.image(map.object(2).tile().type()).getRGB(0, 0)).isEqualTo(0xFF00FF00);
    }

    @ParameterizedTest
    @CsvSource({
        "Repeat, 012301",
        "NineSlice, 012123",
        "FullSizeCropped, ..0123",
        "Stretch, 0123",
        "FitInside, 0123",
        "Cover, 0123"
    })
    void aTileFillsItsEntityAsTheRenderModeSays(String mode, String columns) {
        BufferedImage sheet = new BufferedImage(64, 32, BufferedImage.TYPE_INT_ARGB);
        IntStream.range(0, 4).forEach(x -> sheet.setRGB(8 + x, 0, 0xFF000000 + x));
        sources.write("land.png", Sources.encode(sheet, "png"));
        String tile = "'width':6,'height':1,'__pivot':[1,0],'__tile':{'tilesetUid':7,'x':8,'y':0,'w':4,'h':1}";
        Sources.Imported map =
                read("'tileRenderMode':'" + mode + "','nineSliceBorders':[0,1,0,1]", entity("Ladder", 0, 0, tile));
        String type = map.object(1).tile().type();
        Frame frame = map.frame(type);

        assertThat(IntStream.range(0, frame.widthPx())
                        .map(x -> map.image(type).getRGB(frame.xPx() + x, 0))
                        .mapToObj(argb -> argb == 0 ? "." : "" + (argb & 255))
                        .collect(Collectors.joining()))
                .isEqualTo(columns);
        assertThat(map.type(type).picture().keepsAspect()).isEqualTo(mode.equals("FitInside"));
    }

    @Test
    void theRolesOfOtherFormatsWorkToo() {
        Sources.Imported map =
                read(PLAIN, entity("Light", 0, 0, "'fieldInstances':[" + field("Radius", "Int", "3") + "]"));
        assertThat(map.object(1).role()).isEqualTo(new Role.Light(3));
    }

    @Test
    void anEntityOfAnOldVersionTakesItsSizeFromItsDefinition() {
        String old = "{'__identifier':'Chest','defUid':9,'px':[0,0],'__tile':{'tilesetUid':7,'srcRect':[16,0,32,16]}}";
        Sources.Imported map = read("'width':32,'height':16", old);

        assertThat(map.object(1).placement().cells()).isEqualTo(new CellBox(10, 0, 11, 0));
        assertThat(map.frame(map.object(1).tile().type()).xPx()).isEqualTo(16);
    }

    /** Entities of one definition, in a level that starts at cell 10, 0. */
    private Sources.Imported read(String definition, String... entities) {
        String layer = layer(3, "Entities", "'entityInstances':[" + String.join(",", entities) + "]");
        String project = project(
                ENTITIES,
                level("'worldX':160", layer),
                ",'entities':[{'uid':9,'identifier':'Thing'," + definition + "}]");
        return Sources.run(Importer.of(sources.write("a.ldtk", project)));
    }
}
