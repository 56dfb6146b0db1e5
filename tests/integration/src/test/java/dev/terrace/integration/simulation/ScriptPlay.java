package dev.terrace.integration.simulation;

import static dev.terrace.integration.simulation.Violation.Promise.DURABILITY;
import static dev.terrace.integration.simulation.Violation.Promise.RULES;

import dev.terrace.script.Scripts;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.testkit.internal.media.SampleMedia;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * An author keeps saving a Lua script, often with a mistake. One version runs at a time, with one gate. What it forbids
 * stays forbidden while it is broken, what it pays is saved whole, and the last version is the one that stays.
 */
final class ScriptPlay extends FeaturePlay {
    /** What each of the author's mistakes has in its message. */
    static final String MISTAKE = "mistake";

    /** What the script is told while the disk fails to give the new castle. */
    static final String NO_CASTLE = "map:add_wall: map castle was replaced";

    private static final String GATE = "gate";
    private static final String WAGES = "wages";
    private static final DataKey<Integer> PAID = new DataKey<>("paid", Integer.class, 0, Audience.NOBODY);
    private static final DataKey<Integer> VERSION = new DataKey<>("version", Integer.class, 0, Audience.NOBODY);
    private static final DataKey<Boolean> WENT_BACK = new DataKey<>("went_back", Boolean.class, false, Audience.NOBODY);
    private static final List<String> MISTAKES = List.of("error('a mistake at the top level')", "a mistake in syntax");

    private static final String CODE = """
            local version = %d
            terrace.on("before_action", function(player, action)
              if action == "strike" then
                if version %% 2 == 0 then error("a mistake in a guard") end
                return "There is no fighting here."
              end
            end)
            terrace.map("castle"):add_wall{ name = "gate", points = { { 6.2, 0 }, { 6.2, 3 } }, width = 0.2, z = 0 }
            %s
            local rounds = 0
            terrace.every(0.25, function()
              for _, player in ipairs(terrace.players()) do
                if (player:get("version") or 0) > version then player:set("went_back", true) end
                player:set("version", version)
                player:set("paid", (player:get("paid") or 0) + 1)
                terrace.table("wages"):add(player:name(), 1)
              end
              rounds = rounds + 1
              if rounds %% 8 == 0 then error("a mistake in a timer") end
            end)
            """;

    private int version;
    private boolean broken;

    ScriptPlay(PlayContext context) {
        super(context);
        save("");
    }

    @Override
    public void start(GameWorld world) {
        world.on(
                GameEvent.Acted.class,
                acted -> RULES.require(
                        !acted.action().equals(ActionType.STRIKE),
                        "%s has got past the script's guard",
                        acted.player().name()));
        Scripts.of(context.folder.path()).start(world);
    }

    @Override
    void act() {
        if (oneIn(25)) {
            save(oneIn(3) ? pick(MISTAKES) : "");
            context.count(broken ? "scripts saved with a mistake" : "scripts saved");
        }
    }

    @Override
    void act(Walker walker, Player player) {
        if (oneIn(20)) {
            walker.client()
                    .commands()
                    .act(
                            ActionType.STRIKE,
                            pick(List.copyOf(walker.client().actors().all())));
        }
    }

    @Override
    void check() {
        RULES.require(gatesAmong(context.castle().objects()) <= 1, "the script's gate is doubled");
    }

    @Override
    void audit(WorldStore disk) {
        DURABILITY.require(gatesAmong(disk.map(Castle.NAME).objects()) <= 1, "the script's gate is saved twice");
        for (Walker walker : context.walkers) {
            ActorState saved = disk.player(walker.name);
            Map<String, Property> data =
                    saved == null ? Map.of() : saved.profile().data();
            RULES.require(!WENT_BACK.read(data), "an old version of the script has run after a newer one");
            DURABILITY.requireEqual(
                    Objects.requireNonNullElse(disk.row(WAGES, walker.name, List.of()), new Property.Whole(0)),
                    new Property.Whole(PAID.read(data)),
                    "the script's count of " + walker.name);
        }
    }

    /** A server that starts without the script's wall lets no player in. */
    @Override
    boolean explains(String endReason) {
        return endReason.contains("script");
    }

    @Override
    boolean calmDown() {
        if (broken) {
            save("");
        }
        return context.game().players().stream().allMatch(player -> player.get(VERSION) == version)
                && gatesAmong(context.castle().objects()) == 1;
    }

    private void save(String mistake) {
        broken = !mistake.isEmpty();
        SampleMedia.write(context.folder.path(), "scripts/rules.lua", CODE.formatted(++version, mistake));
    }

    private static long gatesAmong(List<MapObject> objects) {
        return objects.stream().filter(object -> object.name().equals(GATE)).count();
    }
}
