package dev.terrace.integration.simulation;

import static dev.terrace.integration.simulation.Violation.Promise.RULES;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.keys.MemoryKeyStore;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameWorld;
import java.util.ArrayList;
import java.util.List;

/**
 * New guests come, and give up at any moment of their first login, while strangers try the names of those who have been in.
 * No stranger gets in, and no guest is ever locked out of its own name.
 */
final class GuestPlay extends FeaturePlay {
    private final List<ClientOptions> guests = new ArrayList<>();
    private final List<String> admittedNames = new ArrayList<>();
    private ClientOptions seat;
    private SteppedPlayer session;
    private int ticksLeft;

    GuestPlay(PlayContext context) {
        super(context);
    }

    @Override
    public void start(GameWorld world) {
        world.on(GameEvent.Joined.class, joined -> {
            if (!admittedNames.contains(joined.player().name())) {
                admittedNames.add(joined.player().name());
            }
        });
    }

    @Override
    void act() {
        if (session != null && --ticksLeft < 0) {
            leave();
        } else if (session == null && oneIn(10)) {
            boolean isStranger = !admittedNames.isEmpty() && oneIn(2);
            if (!isStranger && (guests.isEmpty() || oneIn(3))) {
                guests.add(withNoKeys("guest" + guests.size()));
            }
            connect(isStranger ? withNoKeys(pick(admittedNames)) : pick(guests));
            ticksLeft = random.nextInt(isStranger ? 15 : 0, 30);
        }
    }

    @Override
    void check() {
        if (session == null) {
            return;
        }
        GameClient client = session.client();
        if (guests.contains(seat)) {
            // Its own last attempt may hold the name for a moment, but the name must never be another key's.
            RULES.require(!String.valueOf(client.endReason()).contains("is taken"), "%s is locked out", seat.name());
        } else {
            RULES.require(client.actors().self() == null, "a stranger has got in as %s", seat.name());
        }
        if (client.endReason() != null) {
            context.count(client.isNameTaken() ? "strangers refused" : "logins cut short");
            session = null;
        }
    }

    /** Each guest must now get in, in turn. */
    @Override
    boolean calmDown() {
        if (session != null
                && (!guests.contains(seat) || session.client().actors().self() != null)) {
            guests.remove(seat);
            leave();
        } else if (session == null && !guests.isEmpty()) {
            connect(guests.get(0));
        }
        return session == null && guests.isEmpty();
    }

    private void connect(ClientOptions options) {
        seat = options;
        session = context.stepped.connect(options);
    }

    private void leave() {
        if (session.isLinked() && oneIn(2)) {
            session.cutLink().run();
        }
        session.client().close();
        session = null;
    }

    private static ClientOptions withNoKeys(String name) {
        return ClientOptions.of(name).withKeys(new MemoryKeyStore());
    }
}
