package dev.terrace.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.failure.FailureNotices;
import dev.terrace.server.internal.failure.Failures;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.TileStack;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A script's mistake ends as little as it can, and lets nobody past what the script guards. */
class ScriptErrorsTest {
    private static final String FENCE = """
            terrace.on("before_move", function(player, x) if x > 1 then return "Keep out." end end)
            terrace.add_command("/roll SIDES", function(player, sides) player:tell("up to " .. sides + 0) end)
            terrace.add_command("/spin", function() while true do end end)
            """;
    private static final String WALL = "terrace.map():add_wall{ points = { { 4, 0 }, { 4, 8 } }, width = 1 }\n";

    private Lab lab;
    private SteppedPlayer guest;

    @BeforeEach
    void make(@TempDir Path folder) {
        lab = new Lab(folder);
    }

    @AfterEach
    void stop() {
        lab.close();
    }

    @Test
    void anAllowListKeepsStrangersOutWhenItFailsOrIsStopped() {
        lab.write("list.lua", """
                local allowed = { ann = true, bob = true }
                terrace.on("before_join", function(name)
                  if name == "cy" then error("oops") end
                  if not allowed[name] then return "Members only." end
                end)
                terrace.add_command("/spin", function() while true do end end)
                """).start();

        assertThat(lab.world.join(ClientOptions.of("bob")).client().endReason()).isNull();
        assertThat(lab.world.join(ClientOptions.of("eve")).client().endReason()).contains("Members only.");
        assertThat(lab.world.join(ClientOptions.of("cy")).client().endReason()).isNotNull();

        lab.ann.client().say("/spin");
        lab.world.settle();

        SteppedPlayer stranger = lab.world.join(ClientOptions.of("dee"));
        assertThat(stranger.client().endReason()).contains("closed");
        assertThat(stranger.client().actors().all()).isEmpty();
    }

    @Test
    void anErrorInACommandEndsThatCallAlone() {
        start(FENCE);

        assertThat(say("/roll six")).containsExactly(FailureNotices.COMMAND);

        assertThat(lab.ann.notices())
                .singleElement()
                .asString()
                .startsWith("scripts/a.lua:2: ")
                .endsWith("(in the command /roll SIDES)");
        assertThat(say("/roll 6")).containsExactly("up to 6");
        assertThat(step(Direction.E)).isEqualTo("policy");
        assertThat(step(Direction.S)).isEqualTo("ok");
        assertThat(failures().scriptErrors().sum()).isOne();
    }

    @Test
    void aBeforeHandlerThatThrowsRefusesThatEventAlone() {
        start("""
                terrace.on("before_move", function(player, x) assert(x < 2) end)
                terrace.on("before_chat", function(player, text) assert(text ~= "boom") end)
                terrace.on("before_action", function() error("oops") end)
                """);

        assertThat(step(Direction.E)).isEqualTo("policy");
        assertThat(step(Direction.S)).isEqualTo("ok");
        assertThat(say("boom")).containsExactly(FailureNotices.VETO);
        assertThat(say("hello")).singleElement().asString().endsWith("hello");
        int use = guest.client()
                .commands()
                .act(ActionType.USE, guest.client().map().objects().all().get(0));
        lab.world.settle();
        assertThat(guest.outcomeOf(use)).isEqualTo("policy");
    }

    @Test
    void whatACallDidBeforeItsErrorIsDoneInThatTick() {
        start("""
                terrace.add_command("/dig", function() terrace.map():set_tile(3, 3, 0, "floors", "sand") error("oops") end)
                """);

        say("/dig");

        assertThat(lab.world
                        .server()
                        .maps()
                        .start()
                        .chunks()
                        .get(CellPos.ORIGIN.chunk().key())
                        .chunk()
                        .get(0, ChunkPos.cellIndex(3, 3)))
                .isEqualTo(TileStack.of("sand"));
    }

    @Test
    void aTimerThatAlwaysFailsGoesOnAndIsCountedButSeldomReported() {
        start("terrace.every(0.05, function() error('oops') end)");
        lab.ann.notices().clear();
        long before = failures().scriptErrors().sum();

        lab.world.tick(200);

        assertThat(failures().scriptErrors().sum() - before).isEqualTo(200);
        assertThat(lab.ann.notices()).hasSizeLessThanOrEqualTo(ServerLimits.ERROR_REPORTS_AT_ONCE);
    }

    @Test
    void theVetoesOfAScriptThatPassedALimitRefuseUntilItIsFixed() {
        start(FENCE);

        assertThat(say("/spin")).containsExactly(FailureNotices.COMMAND);

        assertThat(lab.ann.notices())
                .singleElement()
                .asString()
                .contains("endless loop", "all is refused in before_move");
        assertThat(step(Direction.E)).isEqualTo("policy");
        assertThat(step(Direction.S)).isEqualTo("policy");
        assertThat(say("hello")).singleElement().asString().endsWith("hello");
        lab.save("a.lua", "not Lua");
        assertThat(step(Direction.S)).isEqualTo("policy");
        assertThat(failures().stoppedScripts().sum()).isOne();

        lab.save("a.lua", FENCE);

        assertThat(step(Direction.S)).isEqualTo("ok");
        assertThat(failures().stoppedScripts().sum()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"error('oops')", "local = 1", "while true do end", "terrace.on('before_mvoe', print)"})
    void aScriptThatCannotStartRefusesWhatItNamesUntilItIsDeleted(String mistake) throws IOException {
        start(mistake + "\n" + FENCE);

        assertThat(lab.ann.notices()).singleElement().asString().startsWith("scripts/a.lua:1: ");
        assertThat(step(Direction.E)).isEqualTo("policy");

        Files.delete(lab.folder.resolve("scripts/a.lua"));
        lab.awaitReload();

        assertThat(step(Direction.E)).isEqualTo("ok");
    }

    @Test
    void aBrokenScriptThatGuardsNothingHoldsNobodyUp() {
        start("terrace.on('join', function(");

        assertThat(step(Direction.E)).isEqualTo("ok");
    }

    @Test
    void aSaveThatFailsToStartKeepsTheWallsAndVetoesOfTheLastVersion() {
        start(FENCE + WALL);

        lab.save("a.lua", "error('oops')");
        lab.save("a.lua", WALL + "error('again')");

        assertThat(walls()).isOne();
        assertThat(step(Direction.E)).isEqualTo("policy");
        lab.save("a.lua", "");
        assertThat(walls()).isZero();
        assertThat(step(Direction.E)).isEqualTo("ok");
    }

    @Test
    void aWorldWhoseWallsCannotBeBuiltLetsOnlyItsStaffIn() {
        start("local = 1\n" + WALL);

        assertThat(guest.client().endReason()).isEqualTo("the world is closed until one of its scripts is fixed");
        assertThat(lab.ann.client().endReason()).isNull();

        lab.save("a.lua", WALL);

        assertThat(lab.world.join(ClientOptions.of("cy")).client().endReason()).isNull();
    }

    @Test
    void aScriptThatCannotBeReadAtTheStartMayHaveGuardedAnything() throws IOException {
        lab.write("a.lua", "");
        Files.writeString(lab.folder.resolve("scripts/a.lua"), FENCE, StandardCharsets.UTF_16);

        lab.start();

        assertThat(lab.ann.notices())
                .singleElement()
                .asString()
                .contains("not UTF-8", "before_action, before_move, before_chat");
        assertThat(lab.world.join(ClientOptions.of("cy")).client().endReason()).contains("closed");
    }

    private void start(String code) {
        guest = lab.write("a.lua", code).start().world.join(ClientOptions.of("bob"));
    }

    private List<String> say(String line) {
        guest.notices().clear();
        guest.client().say(line);
        lab.world.settle();
        return guest.notices();
    }

    /** From a cell with free ground all round it. */
    private String step(Direction direction) {
        lab.world.server().world().player("bob").teleport(new CellPos(1, direction == Direction.E ? 5 : 2, 0));
        lab.world.settle();
        int sequence = guest.client().commands().step(direction, StopRule.NONE);
        lab.world.settle();
        return guest.outcomeOf(sequence);
    }

    private long walls() {
        return lab.map().objects().stream()
                .filter(object -> object.role() instanceof Role.Wall)
                .count();
    }

    private Failures failures() {
        return lab.world.server().counters().failures();
    }
}
