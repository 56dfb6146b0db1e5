package dev.terrace.store.internal.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.jsontype.NamedType;
import dev.terrace.store.internal.sql.Json;
import dev.terrace.world.TerraceException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Released worlds were written by Jackson's mapper, so that is the oracle for every kind of value. */
class RecordJsonTest {
    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "is")
    sealed interface Figure {}

    record Dot() implements Figure {}

    record Ring(float radiusPx, List<Figure> inner) implements Figure {}

    @SuppressWarnings("ArrayRecordComponent") // Samples are compared by their JSON.
    record Sample(
            String text,
            int small,
            long large,
            double real,
            boolean flag,
            Integer optional,
            UUID id,
            byte[] bytes,
            String[] names,
            Set<TimeUnit> units,
            Map<TimeUnit, Long> byUnit,
            Map<Integer, List<Double>> byNumber,
            Map<String, Figure> figures) {}

    private final Json json = new Json(Figure.class);

    @Test
    void everyKindOfValueIsWrittenAsTheMapperWritesItAndReadBack() throws IOException {
        JsonMapper mapper = JsonMapper.builder()
                .defaultPropertyInclusion(JsonInclude.Value.ALL_NON_NULL)
                .registerSubtypes(new NamedType(Dot.class, "Dot"), new NamedType(Ring.class, "Ring"))
                .build();
        for (int seed = 0; seed < 200; seed++) {
            Sample sample = sample(new Random(seed));
            String expected = mapper.writeValueAsString(sample);

            assertThat(json.write(sample)).isEqualTo(expected);
            assertThat(json.write(json.read(expected, Sample.class, "it"))).isEqualTo(expected);
        }
    }

    @Test
    void aMissingMemberIsNullZeroOrFalse() {
        assertThat(json.write(json.read("{\"small\":null}", Sample.class, "it")))
                .isEqualTo("{\"small\":0,\"large\":0,\"real\":0.0,\"flag\":false}");
    }

    @Test
    void anotherProgramMayReorderMembersAndWriteWholeNumbersWithAPoint() {
        String rewritten = """
                {"figures": {"a": {"inner": [{"is": "Dot"}, {"radiusPx": 2, "is": "Ring"}], "is": "Ring", "radiusPx": 0.1}},
                 "large": 1e3, "small": 3.0}""";

        Sample sample = json.read(rewritten, Sample.class, "it");

        assertThat(sample.figures()).isEqualTo(Map.of("a", new Ring(0.1f, List.of(new Dot(), new Ring(2, null)))));
        assertThat(sample.small()).isEqualTo(3);
        assertThat(sample.large()).isEqualTo(1000);
    }

    @Test
    void anyStringIsAKey() {
        Map<String, String> map = Map.of("half \uD83D", "half \uDE00", "\0utf16:0041", "marked");

        assertThat(json.read(json.write(map), Object.class, "it")).isEqualTo(map);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ''                                | it is empty
        null                              | it is empty
        []                                | a value is not a record
        {"tall":1}                        | it has the unknown member tall
        {"small":"1"}                     | small is not a whole number
        {"small":1.5}                     | small is not a whole number
        {"small":4e9}                     | out of range
        {"small":4000000000}              | out of range
        {"real":"much"}                   | real is not a number
        {"flag":1}                        | flag is not true or false
        {"text":{}}                       | text is not text
        {"id":"x"}                        | Invalid UUID
        {"bytes":1}                       | binary
        {"names":"x"}                     | names is not a list
        {"units":["AGES"]}                | AGES is no kind of TimeUnit
        {"byNumber":{"x":[]}}             | the key x is not a whole number
        {"figures":{"a":{}}}              | a Figure does not name its kind
        {"figures":{"a":{"is":"Square"}}} | Square is no kind of Figure
        {"names":["cut                    | end-of-input
        {"names":[                        | end-of-input
        """)
    void damageIsNamed(String text, String cause) {
        assertThatThrownBy(() -> json.read(text, Sample.class, "the sample"))
                .isInstanceOf(TerraceException.class)
                .hasMessageStartingWith("the sample is damaged: ")
                .hasMessageContaining(cause);
    }

    private static Sample sample(Random random) {
        byte[] bytes = new byte[random.nextInt(100)];
        random.nextBytes(bytes);
        TimeUnit unit = random.nextBoolean() ? TimeUnit.DAYS : TimeUnit.SECONDS;
        Ring ring = new Ring(Float.intBitsToFloat(random.nextInt()), List.of(new Dot(), new Ring(Float.NaN, null)));
        return new Sample(
                text(random),
                random.nextInt(),
                random.nextLong(),
                Double.longBitsToDouble(random.nextLong()),
                random.nextBoolean(),
                random.nextBoolean() ? null : random.nextInt(),
                new UUID(random.nextLong(), random.nextLong()),
                bytes,
                new String[] {text(random), null},
                Set.of(unit),
                Map.of(unit, random.nextLong()),
                Map.of(random.nextInt(), List.of(-0.0, Double.NEGATIVE_INFINITY, random.nextDouble())),
                Map.of(text(random), ring));
    }

    private static String text(Random random) {
        StringBuilder text = new StringBuilder();
        random.ints(random.nextInt(20), 0, 300).forEach(text::appendCodePoint);
        return text.appendCodePoint(0x1F600).toString();
    }
}
