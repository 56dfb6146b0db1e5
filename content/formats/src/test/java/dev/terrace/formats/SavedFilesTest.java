package dev.terrace.formats;

import static dev.terrace.formats.Sources.TILESET;
import static dev.terrace.formats.Sources.layer;
import static dev.terrace.formats.Sources.map;
import static dev.terrace.formats.Sources.run;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.formats.Sources.Imported;
import dev.terrace.world.TerraceException;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavedFilesTest extends SourcesTestBase {
    private static final String MAP = map(
            "width=\"2\" height=\"2\"",
            TILESET + layer("Forêt", "opacity=\"0.5\"", "1,2", "3,4") + layer("COLLISION", "", "1"));

    @ParameterizedTest
    @CsvSource({
        "UTF-8, true",
        "UTF-16LE, true",
        "UTF-16BE, true",
        "UTF-16LE, false",
        "UTF-16BE, false",
        "UTF-32LE, true",
        "UTF-32BE, false",
        "IBM500, false",
        "ISO-8859-1, false",
        "windows-1252, false"
    })
    void encodingsAndLineEndsChangeNothing(String charset, boolean byteOrderMark) {
        String declared = charset.startsWith("UTF-16") ? "UTF-16" : charset;
        String text = (byteOrderMark ? "\uFEFF" : "") + "<?xml version=\"1.0\" encoding=\"" + declared + "\"?>\n" + MAP;

        assertSameAsClean(sources.write("SAVED.TMX", text.replace("\n", "\r\n").getBytes(Charset.forName(charset))));
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, e9", "UTF-8, f09f", "UTF-8, eda080", "US-ASCII, e9", "UTF-16BE, dc00"})
    void badBytesAreRefusedWithTheirLineAndNothingIsPrinted(String encoding, String hex) {
        Charset charset = Charset.forName(encoding);
        String declaration = "<?xml version='1.0' encoding='" + encoding + "'?>";
        PrintStream before = System.err;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setErr(new PrintStream(printed, true, UTF_8));
        try {
            for (int line : new int[] {1, 3, 20_000}) {
                for (String rest : List.of("", " --><map/>")) {
                    ByteArrayOutputStream content = new ByteArrayOutputStream();
                    content.writeBytes((declaration + "\n".repeat(line - 1) + "<!-- ").getBytes(charset));
                    content.writeBytes(HexFormat.of().parseHex(hex));
                    content.writeBytes(rest.getBytes(charset));

                    assertThat(sources.refusal(Importer.of(sources.write("a.tmx", content.toByteArray()))))
                            .startsWith("a.tmx:" + line + ": it is not valid " + encoding + "; save it as UTF-8");
                }
            }
        } finally {
            System.setErr(before);
        }
        assertThat(printed.toString(UTF_8)).isEmpty();
    }

    @Test
    void aCharacterMayLieAcrossTwoReads() {
        assertSameAsClean(sources.write("a.tmx", "<!--" + "€😀".repeat(20_000) + "-->" + MAP));
    }

    @Test
    void aDeclarationThatTheBytesBelieIsPassedOver() {
        assertSameAsClean(sources.write("a.tmx", "\uFEFF<?xml version='1.0' encoding='ISO-8859-1'?>" + MAP));
        assertSameAsClean(sources.write("a.tmx", "<?xml version='1.0' encoding='utf-16'?>" + MAP));
    }

    @Test
    void pathsMayHaveBackslashesSpacesAndAnotherLetterCase() {
        sources.image("My Art/Land.PNG", 64, 32);
        sources.write("game.tiled-project", "{}");

        assertSameAsClean(sources.write("maps/a.tmx", MAP.replace("land.png", "..\\my art\\land.png")));
    }

    @Test
    void theLocaleChangesNothing() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr-TR"));
        try {
            Imported map = run(Importer.of(sources.write("a.tmx", MAP)));
            assertThat(map.layer("COLLISION").solid()).isTrue();
            assertThat(map.layer("Forêt").style().tintArgb()).isEqualTo(0x80FFFFFF);
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void theDoctypeOfOldMapsIsNotRead() {
        sources.write("map.dtd", "not a DTD");

        assertSameAsClean(sources.write(
                "a.tmx", "<!DOCTYPE map SYSTEM \"" + folder.resolve("map.dtd").toUri() + "\">" + MAP));
    }

    @Test
    void externalEntitiesAreRefused() {
        String doctype = "<!DOCTYPE map [<!ENTITY cell SYSTEM \""
                + sources.write("cell.txt", "1").toUri() + "\">]>";
        Path file = sources.write("a.tmx", doctype + MAP.replace("3,4", "3,&cell;"));

        assertThat(sources.refusal(Importer.of(file))).startsWith("a.tmx:3: ").contains("cell");
    }

    @Test
    void aMissingTilesetThatNoCellUsesIsOnlyAWarning() {
        assertThat(sources.read(Sources.TILESET + "<tileset firstgid=\"99\" source=\"sets/b.tsx\"/>"
                                + Sources.layer("a", "", "1"))
                        .report()
                        .warnings())
                .containsExactly("tilesets that no cell uses are left out, as these files are missing: \"sets/b.tsx\"");
    }

    @Test
    void aMissingFileIsNamedWithTheFileThatWantedIt() {
        sources.write("sets/a.tsx", "<tileset>\n\n<image source=\"gone.png\"/></tileset>");

        assertThat(sources.refusal("<tileset firstgid=\"1\" source=\"sets/b.tsx\"/>" + Sources.layer("a", "", "1")))
                .isEqualTo("map.tmx:2: the tileset \"sets/b.tsx\" is missing");
        assertThat(sources.refusal("<tileset firstgid=\"1\" source=\"sets/a.tsx\"/>" + Sources.layer("a", "", "1")))
                .endsWith("a.tsx:3: the image \"gone.png\" is missing");
        assertThat(sources.refusal("<objectgroup><object template=\"t.tx\"/></objectgroup>"))
                .isEqualTo("map.tmx:2: the template \"t.tx\" is missing");
        assertThat(sources.refusal(Importer.of(folder.resolve("none.tmx"))))
                .isEqualTo("none.tmx: no such file or folder");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.tmx  | ''                               | a.tmx:1: it is not valid XML
            a.tmx  | <map><layer>                     | a.tmx:1: it is not valid XML
            a.tmx  | <map/><map/>                     | a.tmx:1: it is not valid XML
            a.tmx  | <?xml version="1.0" encoding="x y"?> | a.tmx:1: its encoding "x y" is not known
            a.tmx  | <tileset/>                       | a.tmx:1: it holds a <tileset>, not a Tiled <map>
            a.tmx  | <map/>                           | a.tmx:1: <map> has no tilewidth
            a.tmx  | <map tilewidth="1,5"/>           | a.tmx:1: the tilewidth of <map> is "1,5", but must be a number
            a.tmx  | <map orientation="round"/>       | a.tmx:1: the orientation of <map> is "round", but must be
            a.tmj  | {}                               | a.tmj:1: it is not a Tiled map
            a.gmx  | {}                               | a.gmx: it is not a kind of map that can be imported
            """)
    void otherFilesGetAClearRefusal(String name, String content, String message) {
        assertThat(sources.refusal(Importer.of(sources.write(name, content)))).startsWith(message);
    }

    @Test
    void nestingAndLayersHaveLimits() {
        assertThat(sources.refusal("<group>".repeat(100_000))).endsWith("nested deeper than the limit of 64");
        assertThat(sources.refusal("<objectgroup/>".repeat(1025))).endsWith("more layers than the limit of 1024");
    }

    @Test
    void anyDamageToAMapGivesAMapOrARefusal() {
        byte[] sound = MAP.replace(
                        "</map>",
                        "<objectgroup><object gid=\"1\" x=\"3\"><polygon points=\"0,0 1,1\"/></object></objectgroup></map>")
                .replace("ê", "e")
                .getBytes(UTF_8);
        Random random = new Random(1);
        int refused = 0;
        for (int i = 0; i < 200; i++) {
            byte[] damaged = sound.clone();
            damaged[random.nextInt(sound.length)] = (byte) "09-. x\"".charAt(random.nextInt(7));
            try {
                run(Importer.of(sources.write("a.tmx", damaged)));
            } catch (TerraceException e) {
                assertThat(e.getMessage()).contains("a.tmx:");
                refused++;
            }
        }
        assertThat(refused).isBetween(1, 199);
    }

    private void assertSameAsClean(Path file) {
        Imported clean = run(Importer.of(sources.write("clean.tmx", MAP)));
        Imported saved = run(Importer.of(file));
        assertThat(saved.report()).isEqualTo(clean.report());
        assertThat(saved.chunks()).isEqualTo(clean.chunks());
    }
}
