package dev.terrace.integration.simulation;

import static dev.terrace.integration.simulation.Violation.Promise.DURABILITY;

import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Npc;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.Player;
import dev.terrace.server.game.WorldTable;
import dev.terrace.store.internal.MapEntry;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.space.CellPos;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * The town's coins change hands by each way that a game has of saving them. Every deal is counted twice, on its player
 * and in a table, so the two counts must agree in every commit.
 */
final class Trade implements Game {
    /** What a player can do with a coin that it holds. */
    enum Deal {
        DROP,
        SEND,
        BANK,
        PAWN
    }

    static final DataKey<Integer> DEALS = new DataKey<>("deals", Integer.class, 0, Audience.NOBODY);

    private static final String TABLE = "deals";
    private static final String BANKER = "banker";
    private static final int PAWN_TICKS = 15;

    private final Set<Deal> made = EnumSet.noneOf(Deal.class);
    private final List<String> misreadings = new ArrayList<>();
    private GameWorld world;

    @Override
    public void start(GameWorld started) {
        world = started;
        if (banker() == null) {
            world.map(Town.ROAD).spawnSaved(NpcKind.of(BANKER, "villager"), new CellPos(120, 4, 0));
        }
        world.on(GameEvent.Acted.class, acted -> {
            if (acted.action().equals(ActionType.PICK_UP) && acted.object() != null) {
                acted.player().map().edit(new Edit.RemoveObject(acted.object().id()));
                receive(acted.player(), acted.object().name());
            }
        });
        world.on(GameEvent.Delivering.class, delivery -> receive(delivery.player(), delivery.valueAs(String.class)));
        world.on(GameEvent.TimerEnded.class, timer -> world.deliver(timer.valueAs(String.class), timer.name()));
    }

    /** The kinds of deal that have been made. */
    Set<Deal> made() {
        return made;
    }

    /** Has a player part with a coin, if it has one and is on a map that is never replaced. {@code other} is who may get it, and need not be online. */
    void make(Deal deal, Player player, String other) {
        List<String> bag = coinsIn(player.get(Town.BAG));
        if (bag.isEmpty()
                || !List.of(Town.TOWN, Town.ROAD).contains(player.map().name())) {
            return;
        }
        String coin = bag.get(0);
        GameMap map = player.map();
        player.set(Town.BAG, String.join(" ", bag.subList(1, bag.size())));
        switch (deal) {
            case DROP -> map.edit(new Edit.PutObject(Town.coin(map.newObjectId(), coin, player.position())));
            case SEND -> world.deliver(other, coin);
            case BANK -> {
                coinsIn(banker().get(Town.BAG)).forEach(banked -> world.deliver(other, banked));
                banker().set(Town.BAG, coin);
            }
            case PAWN -> map.schedule(coin, PAWN_TICKS, other);
        }
        made.add(deal);
        count(player);
    }

    /** Holds the disk, and the reads so far, against the promises. */
    void audit(WorldStore store, List<String> players) {
        List<String> coins = new ArrayList<>();
        for (String name : players) {
            ActorState saved = store.player(name);
            Map<String, Property> data =
                    saved == null ? Map.of() : saved.profile().data();
            coins.addAll(coinsIn(Town.BAG.read(data)));
            Property counted = Objects.requireNonNullElse(store.row(TABLE, name, List.of()), new Property.Whole(0));
            DURABILITY.requireEqual(counted, new Property.Whole(DEALS.read(data)), "the table's count of " + name);
        }
        store.deliveries(players, Integer.MAX_VALUE).values().stream()
                .flatMap(List::stream)
                .forEach(delivery -> coins.add(((Property.Text) delivery.value()).value()));
        for (String map : List.of(Town.TOWN, Town.ROAD)) {
            store.map(map).objects().stream()
                    .map(MapObject::name)
                    .filter(name -> name.startsWith(Town.COIN))
                    .forEach(coins::add);
            store.npcs(map)
                    .forEach(npc -> coins.addAll(
                            coinsIn(Town.BAG.read(npc.state().profile().data()))));
            store.mapEntries(map).stream()
                    .filter(entry -> entry.kind() == MapEntry.Kind.TIMER)
                    .forEach(timer -> coins.add(timer.name()));
        }
        DURABILITY.require(
                coins.size() == 2 * Town.COINS_PER_MAP && Set.copyOf(coins).size() == coins.size(),
                "a coin was lost or doubled: %s",
                coins);
        DURABILITY.requireEqual(misreadings, List.of(), "the list of the table's wrong answers");
    }

    private void receive(Player player, String coin) {
        player.set(Town.BAG, (player.get(Town.BAG) + " " + coin).strip());
        count(player);
    }

    private void count(Player player) {
        int deals = player.get(DEALS) + 1;
        player.set(DEALS, deals);
        WorldTable<Integer> table = world.table(TABLE, Integer.class);
        table.add(player.name(), 1);
        table.get(player.name(), read -> {
            if (!read.equals(Optional.of(deals))) {
                misreadings.add(read + " for " + deals);
            }
        });
    }

    private Npc banker() {
        return world.map(Town.ROAD).npc(BANKER);
    }

    private static List<String> coinsIn(String bag) {
        return bag.isEmpty() ? List.of() : List.of(bag.split(" "));
    }
}
