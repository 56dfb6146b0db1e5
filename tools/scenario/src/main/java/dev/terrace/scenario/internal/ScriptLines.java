package dev.terrace.scenario.internal;

import dev.terrace.server.game.UserRole;
import dev.terrace.world.TerraceException;
import dev.terrace.world.actor.Refusal;
import dev.terrace.world.actor.Status;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.internal.command.Interaction;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.TileStack;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Turns each line of a script into an action on a {@link ScenarioWorld}. The whole script is parsed before any of it runs. */
final class ScriptLines {
    private ScriptLines() {}

    /** A line with an arrow, such as {@code a step e -> ok}. */
    static Consumer<ScenarioWorld> action(LineTokens words) {
        String player = words.take("a player");
        ToIntFunction<ScenarioWorld> send = switch (words.oneOf(
                "ascend", "descend", "step", "target", "examine", "strike", "use", "pick_up", "talk", "do", "aim")) {
            case "ascend" -> scenario -> scenario.client(player).movement().ascend();
            case "descend" -> scenario -> scenario.client(player).movement().descend();
            case "step" -> {
                Direction direction = words.constant(Direction.class);
                yield scenario -> scenario.client(player).commands().step(direction, StopRule.NONE);
            }
            case "aim" -> {
                ActionType action = new ActionType(words.take("an action"));
                CellPos cell = words.cell();
                yield scenario ->
                        scenario.client(player).commands().aim(action, Point.centreOf(cell.x(), cell.y()), cell.z());
            }
            case "do" -> interaction(player, new ActionType(words.take("an action")), words);
            default ->
                interaction(
                        player,
                        new ActionType(words.again(Interaction.class).name().toLowerCase(Locale.ROOT)),
                        words);
        };
        words.oneOf("->");
        String expected = words.oneOf(
                Stream.concat(Stream.of("ok"), Stream.of(Refusal.values()).map(Refusal::code))
                        .toArray(String[]::new));
        return scenario -> check(expected, scenario.outcomeOf(player, send.applyAsInt(scenario)));
    }

    /** Any other line, after its first word. */
    static Consumer<ScenarioWorld> command(String keyword, LineTokens words) {
        return switch (keyword) {
            case "restart" -> ScenarioWorld::restart;
            case "wait" -> {
                int ticks = words.number("the ticks", 0, Scenario.MAX_WAIT_TICKS);
                yield scenario -> scenario.world().tick(ticks);
            }
            case "spawn" -> edit(new Edit.SetSpawn(words.cell()));
            case "ceiling" -> edit(new Edit.SetCeiling(words.level()));
            case "set" -> edit(Edit.setCell(words.cell(), Legend.LAYER_ID, stackIn(words)));
            case "answer", "dismiss", "press", "select" ->
                InterfaceLines.command(keyword, words.take("a player"), words);
            case "expect" -> expectation(words.take("a player"), words);
            default -> aboutPlayer(keyword, words.take("a player"), words);
        };
    }

    private static ToIntFunction<ScenarioWorld> interaction(String player, ActionType action, LineTokens words) {
        if (words.nextIs("->") && !action.isBuiltIn()) {
            return scenario -> scenario.client(player).commands().act(action);
        }
        String subject = words.take("the name of an actor or object");
        return scenario -> scenario.interact(player, action, subject);
    }

    private static Consumer<ScenarioWorld> join(String player, LineTokens words) {
        CellPos cell = words.hasMore() && !words.nextIs("as") ? words.cell() : null;
        UserRole role = words.hasMore() && words.oneOf("as").equals("as") ? words.constant(UserRole.class) : null;
        return scenario -> scenario.join(player, cell, role);
    }

    private static Consumer<ScenarioWorld> aboutPlayer(String keyword, String player, LineTokens words) {
        return switch (keyword) {
            case "leave" -> scenario -> scenario.leave(player);
            case "rejoin" -> scenario -> scenario.rejoin(player);
            case "join" -> join(player, words);
            case "data" -> DataLines.set(player, words);
            case "say" -> {
                String line = words.rest("a line of chat");
                yield scenario -> scenario.say(player, line);
            }
            case "walk" -> {
                int x = words.coordinate("x");
                int y = words.coordinate("y");
                yield scenario -> scenario.walk(player, x, y);
            }
            case "steer" -> {
                Direction direction = words.constant(Direction.class);
                int ticks = words.number("the ticks", 1, Scenario.MAX_WAIT_TICKS);
                yield scenario -> scenario.steer(player, direction, ticks);
            }
            case "teleport" -> {
                CellPos cell = words.cell();
                yield scenario -> scenario.change(player, new ActorChange.Teleport(cell));
            }
            case "grant" -> {
                String source = words.take("a source of flight");
                int ticks = words.hasMore() ? words.number("the ticks", 1, Integer.MAX_VALUE) : 0;
                yield scenario -> {
                    long until = ticks == 0 ? ActorState.FOREVER : scenario.nextTick() + ticks;
                    scenario.change(player, new ActorChange.Grant(source, until));
                };
            }
            case "revoke" -> {
                String source = words.take("a source of flight");
                yield scenario -> scenario.change(player, new ActorChange.Revoke(source));
            }
            case "admit" -> {
                int z = words.level();
                yield scenario -> scenario.change(player, new ActorChange.Admit(z, true));
            }
            default -> {
                Status status = words.constant(Status.class);
                boolean on = words.oneOf("on", "off").equals("on");
                yield scenario -> scenario.change(player, new ActorChange.SetStatus(status, on));
            }
        };
    }

    private static Consumer<ScenarioWorld> expectation(String player, LineTokens words) {
        String kind = words.oneOf("at", "fell", "sees", "misses", "asked", "shown", "has", "told", "untold");
        if (kind.equals("has")) {
            return DataLines.expectation(player, words);
        }
        if (kind.equals("told") || kind.equals("untold")) {
            String text = words.rest("a text");
            return kind.equals("told")
                    ? scenario -> scenario.notices(player).expect(text)
                    : scenario -> scenario.notices(player).expectNone(text);
        }
        if (kind.equals("asked") || kind.equals("shown")) {
            return InterfaceLines.expectation(kind, player, words);
        }
        if (kind.equals("at")) {
            String expected = words.cell() + " " + words.oneOf("flying", "standing");
            return scenario -> check(expected, scenario.placeOf(player));
        }
        if (kind.equals("fell")) {
            int levels = words.number("the levels fallen", 0, Integer.MAX_VALUE);
            return scenario -> check("a fall of " + levels, "a fall of " + scenario.fallenLevels(player));
        }
        String other = words.take("a player");
        return scenario -> {
            scenario.checkIsKnown(other);
            boolean holds = scenario.client(player).actors().named(scenario.storedName(other)) != null;
            check(player + " " + kind + " " + other, player + (holds ? " sees " : " misses ") + other);
        };
    }

    private static TileStack stackIn(LineTokens words) {
        String word = words.take("a cell's character");
        if (word.length() != 1) {
            throw new TerraceException("found '" + word + "' where one character should be");
        }
        return Legend.stackOf(word.charAt(0));
    }

    private static Consumer<ScenarioWorld> edit(Edit edit) {
        return scenario -> scenario.world().edit(edit);
    }

    static void check(String expected, String found) {
        if (!expected.equals(found)) {
            throw new TerraceException("expected " + expected + ", but found " + found);
        }
    }
}
