package dev.terrace.integration;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.terrace.render.internal.mesh.Mesher;
import dev.terrace.server.internal.connection.Peer;
import dev.terrace.server.internal.disclosure.Disclosure;
import dev.terrace.world.game.Channel;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.internal.Exported;
import dev.terrace.world.internal.ValueMapping;
import dev.terrace.world.internal.platform.Platform;
import java.security.SecureRandom;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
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
            Map.entry("testkit", List.of("scenario", "art")),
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

    /** Threads, files, sockets, AWT and reflection, and the libraries that need them. */
    private static final Pattern JVM_ONLY = Pattern.compile(String.join(
            "|",
            "java\\.lang\\.(Thread|Process|ClassLoader).*",
            "java\\.(awt|net|security|sql|lang\\.reflect|util\\.concurrent|nio\\.file|nio\\.channels)\\..*",
            "java\\.io\\.(File|RandomAccessFile|Object).*",
            "(javax|sun|io\\.netty|org\\.slf4j|org\\.lwjgl|com\\.fasterxml|com\\.github\\.luben|com\\.google)\\..*"));

    /** The classes among those that TeaVM has too, and that need no second thread. */
    private static final Class<?>[] ALSO_IN_BROWSERS = {
        AtomicLong.class,
        AtomicReference.class,
        ConcurrentHashMap.class,
        Executor.class,
        LinkedBlockingDeque.class,
        SecureRandom.class,
        TimeUnit.class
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
    void allThatThePageReachesCanBeCompiledForBrowsers() {
        Map<JavaClass, String> paths = new HashMap<>();
        Queue<JavaClass> open = new ArrayDeque<>();
        CLASSES.stream().filter(type -> moduleOf(type).equals("web")).forEach(type -> {
            paths.put(type, type.getSimpleName());
            open.add(type);
        });
        while (!open.isEmpty()) {
            JavaClass user = open.remove();
            user.getDirectDependenciesFromSelf().stream()
                    .map(dependency -> dependency.getTargetClass().getBaseComponentType())
                    // The compiler leaves out the branch of Platform that makes the JVM's.
                    .filter(used -> !(user.isEquivalentTo(Platform.class) && used.isAssignableTo(Platform.class)))
                    // Only a Java game's typed values need reflection, and the next rule keeps the page from them.
                    .filter(not(equivalentTo(ValueMapping.class)))
                    .filter(used -> paths.putIfAbsent(used, paths.get(user) + " > " + used.getSimpleName()) == null)
                    .filter(used -> CLASSES.contain(used.getName()))
                    .forEach(open::add);
        }

        assertThat(paths).containsKey(CLASSES.get(Mesher.class));
        assertThat(paths.keySet().stream()
                        .filter(type -> JVM_ONLY.matcher(type.getName()).matches())
                        .filter(not(belongToAnyOf(ALSO_IN_BROWSERS)))
                        .map(paths::get))
                .isEmpty();
    }

    @Test
    void playAndThePageUseNothingThatOnlyAJvmHas() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.terrace.play..", "dev.terrace.web..")
                .should()
                .dependOnClassesThat(not(belongToAnyOf(ALSO_IN_BROWSERS)).and(nameMatching(JVM_ONLY.pattern())))
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(DataKey.class, Channel.class, ValueMapping.class)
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
