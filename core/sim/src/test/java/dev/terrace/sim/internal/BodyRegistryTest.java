package dev.terrace.sim.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.actor.BodyRegistry;
import dev.terrace.sim.internal.actor.TickClock;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Holds the index of actors by place against a look at each of them. */
class BodyRegistryTest {
    @Test
    void itFindsWhatALookAtAllFinds() {
        Random random = new Random(1);
        Supplier<CellPos> cells = () -> new CellPos(random.nextInt(40) - 20, random.nextInt(40) - 20, 0);
        BodyRegistry bodies = new BodyRegistry();
        for (int id = 0; id < 40; id++) {
            Body.Identity identity = new Body.Identity(id, "npc", "", false, id < 4 ? 2 + 2 * id : 1);
            Body body = new Body(identity, ActorState.newcomer("npc", "main", cells.get()), new TickClock());
            bodies.add(body);
            bodies.place(body, body.position(), false);
        }
        for (int round = 0; round < 2000; round++) {
            Body body = bodies.get(round % 40);
            bodies.place(body, cells.get(), false);
            int distance = random.nextInt(10);
            CellBox box = body.footprint().grownBy(distance);
            List<Body> near = bodies.all().stream()
                    .filter(other -> other.footprint().intersects(box))
                    .toList();

            assertThat(new HashSet<>(bodies.touching(box, 0))).isEqualTo(new HashSet<>(near));
            assertThat(bodies.isOccupied(body, body.x(), body.y(), 0))
                    .isEqualTo(near.stream()
                                    .filter(other -> other.footprint().intersects(body.footprint()))
                                    .count()
                            > 1);
            if (body.sizeCells() == 1) {
                assertThat(bodies.hasNeighbour(body, distance)).isEqualTo(near.size() > 1);
            }
        }
    }
}
