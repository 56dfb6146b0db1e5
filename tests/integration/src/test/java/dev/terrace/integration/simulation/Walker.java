package dev.terrace.integration.simulation;

import static dev.terrace.integration.simulation.Violation.Promise.DISCLOSURE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.terrace.client.internal.keys.LoginKeyStore;
import dev.terrace.client.internal.keys.MemoryKeyStore;
import dev.terrace.client.internal.terrain.ChunkSlot;
import dev.terrace.protocol.internal.MessageParser;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Player;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.ContentHash;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;

/** A player who roams, and picks up and trades coins. Every byte that it gets is searched for secrets. */
final class Walker extends Visitor {
    /** The walker who is never admitted to the castle's vault, and must learn nothing of it. */
    static final String OUTSIDER = "cy";

    private static final List<String> TELLTALES = List.of(
            Town.SECRET, ValueCodec.encode(ContentHash.of(Town.SECRET_IMAGE)).toString(ISO_8859_1));
    private static final int LONGEST_TELLTALE = 16;

    private final Trade trade;
    private final PlayContext context;
    private final LoginKeyStore keys = new MemoryKeyStore();

    /** A telltale may be cut in two. */
    private String endOfBulk = "";

    Walker(String name, RandomGenerator random, Trade trade, PlayContext context) {
        super(name, random);
        this.context = context;
        this.trade = trade;
    }

    @Override
    ClientOptions seat() {
        return ClientOptions.of(name).withKeys(keys);
    }

    @Override
    void act(SteppedWorld world) {
        int dice = random.nextInt(60);
        Player player = context.isHeld() ? null : context.game().player(name);
        if (dice < 12) {
            client().commands().step(pick(Direction.ALL), StopRule.NONE);
        } else if (dice < 18) {
            client().map().objects().all().stream()
                    .filter(object -> object.name().startsWith(Town.COIN)
                            && isInReach(object.placement().cells()))
                    .findFirst()
                    .ifPresent(coin -> client().commands().act(ActionType.PICK_UP, coin));
        } else if (dice == 18 && player != null) {
            String map = pick(List.of(Town.TOWN, Town.ROAD));
            context.teleport(player, context.game().map(map), Town.placeOn(map, random));
        } else if (dice == 19 && session.isLinked()) {
            askForSecrets();
        } else if (dice == 20 && player != null && context.game().findMap(Castle.NAME) != null) {
            context.teleport(player, context.castle(), Castle.placeOn(random.nextInt(2), random));
        } else if (dice >= 57 && player != null) {
            trade.make(pick(List.of(Trade.Deal.values())), player, pick(Simulation.WALKERS));
        }
    }

    @Override
    void check(WorldStore disk) {
        for (ByteString message : session.received()) {
            String bulk = endOfBulk
                    + MessageParser.fromServer(message.toByteArray()).getBulk().toString(ISO_8859_1);
            endOfBulk = bulk.substring(Math.max(0, bulk.length() - LONGEST_TELLTALE));
            String all = bulk + message.toString(ISO_8859_1);
            DISCLOSURE.require(TELLTALES.stream().noneMatch(all::contains), "%s was sent a secret", name);
            DISCLOSURE.require(!name.equals(OUTSIDER) || !all.contains(Castle.VAULT), "%s was told of the vault", name);
        }
        if (!session.received().isEmpty()) {
            client().map().chunks().slots().forEach(this::checkUnpacked);
        }
        session.received().clear();
    }

    private void checkUnpacked(ChunkSlot slot) {
        boolean mayBeAdmitted = !name.equals(OUTSIDER) && client().map().name().equals(Castle.NAME);
        DISCLOSURE.require(
                mayBeAdmitted || slot.pos().z() != Town.CELLAR_Z, "%s was offered chunk %s", name, slot.pos());
        DISCLOSURE.require(
                slot.content() == null
                        || Collections.disjoint(slot.content().chunk().typeNames(), Town.SECRET_TILES),
                "%s holds a secret in chunk %s",
                name,
                slot.pos());
    }

    private boolean isInReach(CellBox cell) {
        return Math.abs(cell.minX() - session.self().x()) <= 1
                && Math.abs(cell.minY() - session.self().y()) <= 1;
    }

    /** As a modified client would. */
    private void askForSecrets() {
        session.sendRaw(Wire.ClientMessage.newBuilder()
                .setView(Wire.View.newBuilder()
                        .setDistanceCells(ChunkPos.SIDE_CELLS)
                        .setCamera(ValueCodec.encode(new CellPos(0, 7, 0))))
                .addWantedChunks(ValueCodec.encode(new ChunkPos(0, 0, Town.CELLAR_Z)))
                .addWantedChunks(ValueCodec.encode(new ChunkPos(0, 0, 0)))
                .addWantedAssets(ValueCodec.encode(ContentHash.of(Town.SECRET_IMAGE)))
                .build()
                .toByteArray());
    }
}
