package dev.terrace.script;

import static dev.terrace.testkit.internal.media.SampleMedia.squares;
import static dev.terrace.testkit.internal.media.SampleMedia.tone;
import static dev.terrace.testkit.internal.media.SampleMedia.wav;
import static dev.terrace.testkit.internal.media.SampleMedia.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.client.internal.media.ActorAnimator;
import dev.terrace.client.internal.media.Animations;
import dev.terrace.client.internal.terrain.KnownMap;
import dev.terrace.protocol.internal.MessageParser;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.server.game.GameWorld;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.testkit.internal.media.SampleMedia;
import dev.terrace.world.ContentHash;
import dev.terrace.world.internal.media.MediaLimits;
import dev.terrace.world.internal.media.SoundFormat;
import dev.terrace.world.internal.media.Turning;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Picture;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A wall runs down the field at x = 8, and ann stands west of it at 1, 1. */
class ArtAndSoundTest {
    private static final String WALL = "terrace.map():add_wall{points = {{8, -1}, {8, 17}}, width = 0.2}";
    private static final byte[] RED = squares(8, 0xFFFF0000, 0xFF800000);
    private static final byte[] BLUE = squares(8, 0xFF0000FF, 0xFF000080);

    @TempDir
    Path folder;

    private Lab lab;
    private int scripts;

    @BeforeEach
    void start() {
        lab = new Lab(folder);
        write(folder, "art/slime.png", RED);
        write(folder, "art/slime.json", "{'width': 8, 'animations': {'idle': [0], 'hurt': [1]}}");
        write(folder, "art/boss.png", BLUE);
        write(folder, "sounds/hit.wav", wav(440));
        write(folder, "sounds/day.ogg", tone("ogg"));
        write(folder, "sounds/night.mp3", tone("mp3"));
        lab.write("wall.lua", WALL).start();
    }

    @AfterEach
    void stop() {
        lab.close();
    }

    @Test
    void aPlayerIsToldOnlyOfWhatItSeesAndCanFetchNothingElse() {
        run("""
                map:spawn{name = 'Near', sprite = 'slime', x = 3, y = 1}
                local boss = map:spawn{name = 'Far', sprite = 'boss', x = 12, y = 1}
                terrace.every(0.1, function()
                  boss:play('roar')
                  map:effect('boss', 12, 1, 0)
                  map:sound('hit', 12, 1, 0)
                end)""");
        Wire.ClientMessage.Builder wanted = Wire.ClientMessage.newBuilder();
        wanted.addWantedAssets(ValueCodec.encode(ContentHash.of(BLUE)));
        wanted.addWantedAssets(ValueCodec.encode(ContentHash.of(tone("ogg"))));
        lab.ann.sendRaw(wanted.build().toByteArray());
        lab.world.tick(6);

        assertThat(map().images().get(map().sprites().find("slime").image())).isEqualTo(RED);
        assertThat(received())
                .allMatch(
                        message -> message.getPlaysCount() + message.getEffectsCount() + message.getSoundsCount() == 0);
        String bytes = lab.ann.received().stream()
                .map(message -> latin(message.toByteArray()))
                .collect(Collectors.joining());
        assertThat(bytes).contains(latin(RED)).doesNotContain("boss", latin(BLUE), "OggS");

        run("ann:teleport(10, 1, 0)");
        assertThat(map().images().get(map().sprites().find("boss").image())).isEqualTo(BLUE);
        assertThat(lab.ann.client().animations().effects())
                .isNotEmpty()
                .allMatch(effect -> effect.at().equals(Point.centreOf(12, 1)));
    }

    @Test
    void aSavedFileReachesPlayersAndABadOneLeavesTheLastVersion() throws IOException {
        run("ann:set_sprite('hero') map:add_object{x = 2, y = 2, tile = 'slime'}");
        write(folder, "art/hero.png", RED);
        write(folder, "art/slime.png", BLUE);
        assertThat(lab.awaitReload()).isEmpty();
        lab.world.settle();
        assertThat(map().sprites().find("hero").image()).isEqualTo(ContentHash.of(RED));
        assertThat(map().definitions().find("slime").images()).containsExactly(ContentHash.of(BLUE));

        write(folder, "art/hero.png", Arrays.copyOf(BLUE, 40));
        assertThat(lab.awaitReload())
                .containsExactly("art/hero.png: it is not a whole PNG image (the last version stays)");
        assertThat(lab.awaitReload()).isEmpty();
        KnownMap late = lab.world.join(ClientOptions.of("bob")).client().map();
        assertThat(late.images().get(late.sprites().find("hero").image())).isEqualTo(RED);

        Files.delete(folder.resolve("art/hero.png"));
        lab.awaitReload();
        assertThat(map().sprites().find("hero")).isNull();
    }

    @Test
    void aSpriteIsATileWithTheTraitsOfItsFileAndTheMapOutlivesTheFile() throws IOException {
        write(folder, "art/boss.json", "{'tile': {'solid': true}}");
        lab.awaitReload();
        run("map:set_tile(2, 1, 0, 'floors', 'boss')");
        assertThat(map().definitions().find("boss").images()).containsExactly(ContentHash.of(BLUE));

        lab.close();
        Files.delete(folder.resolve("scripts/1.lua"));
        Files.delete(folder.resolve("art/boss.png"));
        Files.delete(folder.resolve("art/boss.json"));
        try (WorldStore store = new WorldFolder(folder).openToRead()) {
            assertThat(store.verify()).isEmpty();
        }
        lab.start().walkTo(2, 1);
        assertThat(lab.ann.self().x()).isOne();
    }

    @Test
    void anAnimationPlaysOnceFromItsFirstFrame() {
        run("ann:set_sprite('slime')");
        Animations animations = lab.ann.client().animations();
        List<Integer> columns = new ArrayList<>();
        lab.world.server().world().player("ann").play("Hurt");
        for (int tick = 0; tick < 4; tick++) {
            lab.world.tick();
            Picture still =
                    animations.of(lab.ann.self()).still(animations.find("slime"), Direction.S, lab.ann.clockNanos());
            columns.add(still.frames().get(0).xPx() / 8);
        }

        assertThat(columns).containsExactly(1, 1, 0, 0);
    }

    @Test
    void aSpriteThatTurnsWithItsFacingPointsExactlyWhereTheGameTurnedIt() {
        write(folder, "art/boss.json", "{'turn': 'facing'}");
        lab.awaitReload();
        run("ann:set_sprite('boss') ann:face(1.5 + 3, 1.5 + 1)");
        lab.world.tick(20);

        ActorAnimator animator = lab.ann.client().animations().of(lab.ann.self());
        assertThat(animator.headingRadians(Turning.FACING, lab.ann.clockNanos()))
                .isEqualTo(Math.toRadians(18));
    }

    @Test
    void aSoundComesFromItsSideAndFadesWithDistanceAndVolume() {
        RecordedAudio audio = new RecordedAudio(lab.ann);
        run("ann:teleport(5, 1, 0)");
        run("ann:sound('hit')");
        run("map:sound('hit', 7, 1, 0)");
        run("map:sound('hit', 1, 14, 0) map:sound('hit', 0, 15, 0)");
        lab.ann.client().sound().setVolume(50);
        run("ann:sound('hit')");

        assertThat(audio.played)
                .extracting(played -> (int) Math.signum(played.pan()))
                .containsExactly(0, 1, -1, 0);
        assertThat(audio.played)
                .extracting(RecordedAudio.Played::gain)
                .satisfiesExactly(
                        gain -> assertThat(gain).isOne(),
                        gain -> assertThat(gain).isOne(),
                        gain -> assertThat(gain).isBetween(0.1, 0.5),
                        gain -> assertThat(gain).isEqualTo(0.25));
    }

    @Test
    void anUnseenSoundIsHeardWithinItsRadiusAndNearbyPlacesSoundAlike() {
        RecordedAudio audio = new RecordedAudio(lab.ann);
        run("""
                map:sound('hit', 10, 1, 0, 12)
                map:sound('hit', 12.3, 3.9, 0, 12)
                map:sound('hit', 14, 1, 0, 12)""");

        List<Wire.Sound> sounds = received().stream()
                .flatMap(message -> message.getSoundsList().stream())
                .toList();
        assertThat(sounds).hasSize(2).containsOnly(sounds.get(0)).noneMatch(Wire.Sound::hasAt);
        assertThat(audio.played).singleElement().matches(played -> played.pan() > 0);
    }

    @Test
    void musicFadesToTheNextPieceAndGoesOnAcrossMapsAndLogins() {
        RecordedAudio audio = new RecordedAudio(lab.ann);
        run("ann:music('day')");
        lab.world.tick(40);
        double full = audio.music.get(SoundFormat.OGG);
        run("ann:music('night')");
        assertThat(audio.music)
                .hasSize(2)
                .allSatisfy((format, gain) -> assertThat(gain).isStrictlyBetween(0.0, full));

        GameWorld world = lab.world.server().world();
        world.player("ann").teleport(world.openInstance(lab.map(), "copy"), new CellPos(1, 1, 0));
        lab.world.tick(40);
        assertThat(audio.music).isEqualTo(Map.of(SoundFormat.MP3, full));
        assertThat(audio.loopsStarted).isEqualTo(2);

        lab.ann.client().close();
        lab.world.settle();
        lab.join();
        audio = new RecordedAudio(lab.ann);
        lab.world.tick(8);
        assertThat(audio.music).containsOnlyKeys(SoundFormat.MP3);
        run("ann:music(nil)");
        lab.world.tick(40);
        assertThat(audio.music).isEmpty();
    }

    @Test
    void aJavaGameAddsThemFromItsJar() {
        GameWorld world = lab.world.server().world();
        RecordedAudio audio = new RecordedAudio(lab.ann);
        world.addSound(SampleMedia.class, "tone.ogg");
        world.addSprite(getClass(), "art/coin.png");
        world.player("ann").playSound("tone");
        world.player("ann").setAppearance("coin");
        lab.world.tick(8);

        assertThat(audio.played).singleElement().matches(played -> played.file().format() == SoundFormat.OGG);
        assertThat(map().sprites().find("coin").whole().frames()).hasSize(2);
        assertThatThrownBy(() -> world.addSprite(getClass(), "art/gone.png"))
                .hasMessageStartingWith("art/gone.png: there is no such resource");
    }

    @Test
    void aBadArgumentIsRefusedWithItsCause() {
        Map.of(
                        "map:effect('spark', 1, 1, 0)", "no sprite named spark; add art/spark.png",
                        "ann:music('day.ogg')", "no sound named day.ogg; add sounds/day.ogg",
                        "map:sound('hit', 1, 1, 0, -1)", "radius must be from 0 to 256",
                        "map:add_object{x = 1, y = 1, tile = 'spark'}", "no tile type named spark",
                        "for _ = 1, 5000 do ann:play('hurt') end", "4096")
                .forEach((code, cause) ->
                        assertThat(save(code)).singleElement().asString().contains(cause));
        assertThat(received()).allMatch(message -> message.getPlaysCount() <= MediaLimits.MAX_CUES_PER_PLAYER_TICK);
    }

    private void run(String code) {
        assertThat(save(code)).isEmpty();
        lab.world.tick(4);
    }

    private List<String> save(String code) {
        return lab.save(++scripts + ".lua", "local map, ann = terrace.map(), terrace.player('ann')\n" + code);
    }

    private KnownMap map() {
        return lab.ann.client().map();
    }

    private List<Wire.ServerMessage> received() {
        return lab.ann.received().stream()
                .map(message -> MessageParser.fromServer(message.toByteArray()))
                .toList();
    }

    private static String latin(byte[] bytes) {
        return new String(bytes, StandardCharsets.ISO_8859_1);
    }
}
