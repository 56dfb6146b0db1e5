package dev.terrace.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.art.internal.BuiltInArt;
import dev.terrace.games.MeadowMap;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameWorld;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.map.Property;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GuidesTest {
    @ParameterizedTest
    @ValueSource(strings = {"java-tutorial.md", "api.md", "instances.md", "recipes.md", "client.md"})
    void allJavaInAGuideIsFromACompiledFile(String guide) throws IOException {
        StringBuilder compiled = new StringBuilder();
        try (Stream<Path> files = Files.walk(Path.of("src"))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".java")).toList()) {
                compiled.append(withoutSpace(Files.readString(file)));
            }
        }

        assertThat(Pattern.compile("```java(.*?)```", Pattern.DOTALL)
                        .matcher(Files.readString(Path.of("../docs", guide)))
                        .results())
                .isNotEmpty()
                .map(block -> block.group(1))
                .allMatch(code -> compiled.indexOf(withoutSpace(code)) >= 0);
    }

    @Test
    void theTutorialsGameIsShort() throws IOException {
        assertThat(Files.readAllLines(Path.of("src/main/java/dev/terrace/examples/tutorial/BirdCatcher.java")))
                .hasSizeLessThan(150);
    }

    @Test
    void theSamplesRun(@TempDir Path path) {
        WorldFolder folder = new WorldFolder(path);
        BuiltInArt art = BuiltInArt.load();
        folder.putMap(sink -> {
            art.images().values().forEach(sink::putAsset);
            MeadowMap.writeTo(sink, art.tiles());
        });
        assertThat(ApiSamples.serve(path)).isZero();

        Game samples = world -> {
            ApiSamples.events(world);
            ApiSamples.edits(world.startMap());
            ApiSamples.npcs(world.startMap());
            ApiSamples.data(world);
            ApiSamples.rules(world);
            ApiSamples.instances(world);
        };
        try (SteppedWorld world = new SteppedWorld(folder, samples)) {
            SteppedPlayer ann = world.join(ClientOptions.of("ann"));
            assertThat(ann.client().actors().named("Guard")).isNotNull();
            ann.client().send(ApiSamples.EMOTE, "waves");
            ann.client().say("/dungeon");
            world.settle();

            assertThat(ann.messagesOn(ApiSamples.EMOTE)).containsExactly("ann waves");
            assertThat(ann.client().player().get(ApiSamples.PURSE).coins()).isOne();
            String first = ann.client().map().name();
            assertThat(first).startsWith(world.server().world().startMap().name() + "#");

            ann.client().say("/dungeon");
            world.settle();
            assertThat(ann.client().map().name()).contains("#").isNotEqualTo(first);

            ApiSamples.island(world.server().world(), world.server().world().player("ann"), 3);
            world.settle();
            assertThat(ann.client().map().name()).startsWith("match#");
            world.tick(31 * GameWorld.TICKS_PER_SECOND);
            assertThat(world.server().world().maps()).hasSize(2);
        }
    }

    @Test
    void theRecipesWalletReadsEachEarlierShape() {
        Property first = new Property.Whole(30);
        Property second = new Property.Group("", Map.of("coins", first));

        assertThat(Stream.of(first, second).map(saved -> ApiSamples.WALLET.read(Map.of("wallet", saved))))
                .containsOnly(new ApiSamples.Wallet(30, Map.of("ruby", 1), Optional.empty()));
    }

    private static String withoutSpace(String code) {
        return code.replaceAll("\\s+", "");
    }
}
