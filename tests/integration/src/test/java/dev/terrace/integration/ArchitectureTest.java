package dev.terrace.integration;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.terrace.server.internal.connection.Peer;
import dev.terrace.server.internal.disclosure.Disclosure;
import dev.terrace.world.internal.Exported;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

/** The rules of docs/architecture.md. */
class ArchitectureTest {
    private static final Map<String, List<String>> USES = Map.ofEntries(
            Map.entry("world", List.of()),
            Map.entry("sim", List.of("world")),
            Map.entry("art", List.of("world")),
            Map.entry("studio", List.of("art")),
            Map.entry("wiregen", List.of()),
            Map.entry("formats", List.of("art")),
            Map.entry("generate", List.of("art")),
            Map.entry("store", List.of("world")),
            Map.entry("protocol", List.of("world")),
            Map.entry("server", List.of("sim", "store", "protocol")),
            Map.entry("script", List.of("server", "generate")),
            Map.entry("cluster", List.of("server")),
            Map.entry("client", List.of("protocol", "sim")),
            Map.entry("render", List.of("world")),
            Map.entry("play", List.of("client", "render", "art")),
            Map.entry("desktop", List.of("play")),
            Map.entry("web", List.of("play")),
            Map.entry("editor", List.of("desktop", "generate")),
            Map.entry("bots", List.of("client")),
            Map.entry("scenario", List.of("server", "client")),
            Map.entry("testkit", List.of("scenario")),
            Map.entry("games", List.of("script", "generate")),
            Map.entry("examples", List.of("games", "desktop")),
            Map.entry("cli", List.of("formats", "editor", "bots", "scenario", "games", "cluster")));

    /** The packages that encode, send or receive messages. All others use the records that the codecs make. */
    private static final String[] WIRE_USERS = {
        "dev.terrace.protocol.internal",
        "dev.terrace.protocol.internal.codec",
        "dev.terrace.client.internal",
        "dev.terrace.client.internal.actor",
        "dev.terrace.client.internal.control",
        "dev.terrace.client.internal.net",
        "dev.terrace.client.internal.shot",
        "dev.terrace.client.internal.terrain",
        "dev.terrace.client.internal.ui",
        "dev.terrace.server.internal.access",
        "dev.terrace.server.internal.chunk",
        "dev.terrace.server.internal.cluster",
        "dev.terrace.server.internal.connection",
        "dev.terrace.server.internal.disclosure",
        "dev.terrace.server.internal.editor",
        "dev.terrace.server.internal.map",
        "dev.terrace.server.internal.player",
        "dev.terrace.cluster.internal.node"
    };

    private static final String WIRE = "dev.terrace.protocol.internal.wire";

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .withImportOption(location -> !location.contains("/wire/"))
            .importPackages("dev.terrace");

    @Test
    void aModuleUsesOnlyThoseBelowIt() {
        for (JavaClass user : CLASSES) {
            assertThat(user.getDirectDependenciesFromSelf().stream()
                            .map(dependency -> dependency.getTargetClass().getBaseComponentType())
                            .filter(used -> used.getPackageName().startsWith("dev.terrace."))
                            .map(ArchitectureTest::moduleOf))
                    .as(user.getName())
                    .isSubsetOf(reachableFrom(moduleOf(user)).toList());
        }
    }

    @Test
    void anInternalPackageIsUsedByJustTheModulesThatItIsExportedTo() {
        Map<String, Set<String>> users = new TreeMap<>();
        Map<String, Set<String>> exports = new TreeMap<>();
        for (JavaClass type : CLASSES) {
            String name = type.getPackageName();
            type.getPackage()
                    .tryGetAnnotationOfType(Exported.class)
                    .ifPresent(exported -> exports.put(name, new TreeSet<>(List.of(exported.to()))));
            type.getDirectDependenciesToSelf().stream()
                    .filter(use -> name.contains(".internal") && !type.isEquivalentTo(Exported.class))
                    .map(use -> moduleOf(use.getOriginClass()))
                    .filter(module -> !module.equals(moduleOf(type)))
                    .forEach(module -> users.computeIfAbsent(name, unused -> new TreeSet<>())
                            .add(module));
        }

        assertThat(users).isNotEmpty().containsExactlyInAnyOrderEntriesOf(exports);
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(CLASSES.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("dev.terrace.(**)")
                .should()
                .beFreeOfCycles()
                // Any package may carry this mark, wherever it stands in the order.
                .ignoreDependency(alwaysTrue(), equivalentTo(Exported.class))
                .check(CLASSES);
    }

    @Test
    void theGamesAndExamplesUseOnlyThePublicApi() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.terrace.games..", "dev.terrace.examples..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..internal..")
                .check(CLASSES);
    }

    @Test
    void theClientApiNamesNoInternalType() {
        assertThat(CLASSES.stream()
                        .filter(type -> type.getPackageName().matches("dev\\.terrace\\.desktop(\\.game)?"))
                        .flatMap(type -> type.getMembers().stream())
                        .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                        .flatMap(member -> member.getAllInvolvedRawTypes().stream())
                        .map(JavaClass::getName))
                .isNotEmpty()
                .noneMatch(name -> name.contains(".internal."));
    }

    @Test
    void generatedWireTypesStayWhereMessagesAreEncodedSentOrReceived() {
        noClasses()
                .that()
                .resideOutsideOfPackages(WIRE_USERS)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(WIRE)
                .check(CLASSES);
    }

    @Test
    void theClientShowsOtherModulesNoWireType() {
        List<JavaMember> shown = CLASSES.stream()
                .filter(type -> moduleOf(type).equals("client"))
                .filter(type -> type.getDirectDependenciesToSelf().stream()
                        .anyMatch(use -> !moduleOf(use.getOriginClass()).equals("client")))
                .flatMap(type -> type.getMembers().stream())
                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                .toList();

        assertThat(shown)
                .isNotEmpty()
                .filteredOn(member -> member.getAllInvolvedRawTypes().stream()
                        .anyMatch(type -> type.getPackageName().equals(WIRE)))
                .isEmpty();
    }

    @Test
    void theSimulationHasNoClockThreadSocketOrFile() {
        noClasses()
                .that()
                .resideInAPackage("dev.terrace.sim..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.io..", "java.nio..", "java.net..", "java.time..", "java.util.concurrent..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Thread.class, Random.class)
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(CLASSES);
    }

    @Test
    void onlyDisclosureSendsToAPlayer() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(Disclosure.class)
                .should()
                .callMethod(Peer.class, "send", byte[].class)
                .check(CLASSES);
    }

    @Test
    void staticFieldsAreFinal() {
        fields().that().areStatic().should().beFinal().check(CLASSES);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(CLASSES.stream()
                        .map(JavaClass::getPackage)
                        .filter(each -> !each.isAnnotatedWith(NullMarked.class))
                        .map(each -> each.getName()))
                .isEmpty();
    }

    private static String moduleOf(JavaClass type) {
        return type.getPackageName().replaceFirst("dev\\.terrace\\.(\\w+).*", "$1");
    }

    private static Stream<String> reachableFrom(String module) {
        return Stream.concat(Stream.of(module), USES.get(module).stream().flatMap(ArchitectureTest::reachableFrom));
    }
}
