package dev.terrace.server.internal.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.store.internal.MapAddress;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.Test;

/** What a server makes of an instance elsewhere, whichever moments the mirror happens to show. */
class RemoteMapsTest implements MapMirror {
    private static final MapAddress PARTY = new MapAddress("party", "cave");

    private final RemoteMaps maps = new RemoteMaps(this, MapAddress.ofStored("hall"));
    private Reading latest = MapMirror.EMPTY.latest();

    @Test
    void anInstanceThatIsReplacedBetweenTwoRoundsHasClosed() {
        assertThat(reviewWith(1L)).isEmpty();
        assertThat(reviewWith(1L)).isEmpty();

        assertThat(reviewWith(2L)).containsExactly("party");
        assertThat(reviewWith(2L)).isEmpty();
    }

    @Test
    void oneThatIsClosedHereIsGoneAtOnceThoughTheMirrorIsBehind() {
        reviewWith(1L);

        LongConsumer mirrored = maps.noteClosing("party");
        mirrored.accept(nextRound() + 1);
        reviewWith(1L);

        assertThat(maps.find("party")).isNull();
        reviewWith(2L);
        assertThat(maps.find("party")).as("the next one").isEqualTo(PARTY);
    }

    @Test
    void theEndOfTheOldInstanceIsNotThatOfOneWhichIsOpenedHereAgain() {
        reviewWith(1L);

        maps.noteClosing("party").accept(nextRound());
        maps.announce(PARTY, null);
        maps.noteOpening("party").accept(nextRound() + 1);

        assertThat(reviewWith(1L)).isEmpty();
        assertThat(reviewWith(null, new MapRequest.OpenInstance())).isEmpty();
        assertThat(reviewWith(2L)).isEmpty();
        assertThat(reviewWith(2L)).isEmpty();
        assertThat(reviewWith(null)).containsExactly("party");
    }

    @Test
    void oneThatOpensAndClosesBetweenTwoRoundsHasClosed() {
        maps.announce(PARTY, null);
        assertThat(reviewWith(null)).as("while it is unused").isEmpty();
        assertThat(maps.needsOpening("party")).isTrue();

        maps.noteOpening("party").accept(nextRound());

        assertThat(maps.needsOpening("party")).isFalse();
        assertThat(reviewWith(null)).containsExactly("party");
    }

    @Override
    public Reading latest() {
        return latest;
    }

    @Override
    public long nextRound() {
        return latest.round() + 1;
    }

    /** {@code opening} is null if the instance is not listed. */
    private List<String> reviewWith(Long opening, MapRequest... queued) {
        latest = new Reading(
                nextRound(),
                opening == null ? Map.of() : Map.of("party", PARTY),
                opening == null ? Map.of() : Map.of("party", opening),
                Map.of(),
                Map.of("party", List.of(queued)));
        return maps.review();
    }
}
