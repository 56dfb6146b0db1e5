package dev.terrace.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.games.StockGame;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.store.internal.media.MediaFolder;
import dev.terrace.store.internal.media.MediaLoader;
import dev.terrace.testkit.TestPlayer;
import dev.terrace.testkit.TestWorld;
import dev.terrace.testkit.internal.media.SampleMedia;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.game.HudKeys;
import dev.terrace.world.space.CellPos;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Plays the game of docs/tutorial.md, with the scripts and the sprite taken from that page. */
class TutorialTest {
    private static final Path ROOT = Path.of("../..");
    private static final ActionType SHOOT = new ActionType("shoot");
    private static final int TICKS_BETWEEN_SHOTS = 6;
    private static final int MOST_SHOTS = 60;

    @TempDir
    static Path template;

    @RegisterExtension
    final TestWorld world = TestWorld.copyOf(template, StockGame::of);

    @BeforeAll
    static void followThePage() throws IOException {
        String page = Files.readString(ROOT.resolve("docs/tutorial.md"));
        Template.BLANK.create(new WorldFolder(template));
        for (MatchResult copy : find("cp (\\S+/(\\S+)) my-world/art", page)) {
            SampleMedia.write(template, "art/" + copy.group(2), Files.readAllBytes(ROOT.resolve(copy.group(1))));
        }
        List<MatchResult> scripts = find("```lua\\s+-- my-world/(\\S+)(.*?)```", page);
        assertThat(scripts).hasSameSizeAs(find("```lua", page));
        for (MatchResult script : scripts) {
            Files.writeString(template.resolve(script.group(1)), script.group(2));
        }
    }

    @Test
    void aGhostChasesWhoeverComesNearAndSendsThemBack() {
        TestPlayer ann = world.join("ann");
        assertThat(ann.actorsInSight()).containsExactlyInAnyOrder("Ghost", "Ghost", "Ghost", "Witch");
        assertThat(new MediaLoader(new MediaFolder(template)).refresh().sprites())
                .containsOnlyKeys("ghost");
        world.play("teleport ann 5 0 0");

        world.tickUntil(() -> ann.floatingTexts().contains("Boo!"));
        world.tick(2);

        assertThat(ann.position()).isEqualTo(CellPos.ORIGIN);
    }

    @Test
    void threeGhostsWinTheBootsAlsoAfterARestart() {
        TestPlayer ann = world.join("ann");
        ann.walkTo(-1, -1);
        ann.act(ActionType.TALK, "Witch");
        assertThat(ann.floatingTexts()).containsExactly("Catch me three ghosts.");

        for (int shots = 0; !ann.get(HudKeys.STATS).equals("Ghosts: 3"); shots++) {
            assertThat(shots).isLessThan(MOST_SHOTS);
            if (ann.actorsInSight().contains("Ghost")) {
                ann.aim(SHOOT, "Ghost");
            }
            world.tick(TICKS_BETWEEN_SHOTS);
        }
        world.restart();
        ann.act(ActionType.TALK, "Witch");
        ann.answer("Fast boots");

        assertThat(ann.notices()).contains("ann has won the fast boots.");
    }

    private static List<MatchResult> find(String pattern, String page) {
        return Pattern.compile(pattern, Pattern.DOTALL).matcher(page).results().toList();
    }
}
