package org.sagitta.itests;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNull;
import static org.ops4j.pax.exam.CoreOptions.systemProperty;
import static org.ops4j.pax.exam.CoreOptions.vmOptions;
import static org.ops4j.pax.exam.karaf.options.KarafDistributionOption.configureConsole;
import static org.ops4j.pax.exam.karaf.options.KarafDistributionOption.doNotModifyLogConfiguration;
import static org.ops4j.pax.exam.karaf.options.KarafDistributionOption.editConfigurationFilePut;
import static org.ops4j.pax.exam.karaf.options.KarafDistributionOption.karafDistributionConfiguration;
import static org.ops4j.pax.exam.karaf.options.KarafDistributionOption.keepRuntimeFolder;
import static org.sagitta.itests.Patience.until;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.LongStream;
import javax.inject.Inject;
import org.apache.karaf.features.FeaturesService;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.ops4j.pax.exam.Configuration;
import org.ops4j.pax.exam.ExamFactory;
import org.ops4j.pax.exam.Option;
import org.ops4j.pax.exam.junit.PaxExam;
import org.ops4j.pax.exam.karaf.container.internal.KarafTestContainerFactory;
import org.osgi.framework.AllServiceListener;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceEvent;
import org.sagitta.api.Reconstruction;
import org.sagitta.api.delivery.Chain;
import org.sagitta.api.delivery.ChainStatus;
import org.sagitta.api.delivery.Counters;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.api.delivery.TrackSink;

/** A night shift in the ready Karaf: files go into etc/ and deploy/ while a run is under way. */
@RunWith(PaxExam.class)
@ExamFactory(KarafTestContainerFactory.class)
public class KarafIT {
  private static final String PLUGIN = "sagitta.test.plugin";
  private static final String URL_CFG = "etc/org.ops4j.pax.url.mvn.cfg";

  private final List<String> changes = new CopyOnWriteArrayList<>();

  @Inject BundleContext context;
  @Inject Chain chain;
  @Inject FeaturesService features;

  @Configuration
  public Option[] container() throws IOException {
    Path folder = Distribution.scratch("exam");
    String repository = Path.of(System.getProperty("sagitta.repository")).toUri() + "@id=local";
    LoopbackRmi.premain("");
    return new Option[] {
      karafDistributionConfiguration()
          .frameworkUrl(Shipped.READY_KARAF.toUri().toString())
          .unpackDirectory(folder.toFile())
          .useDeployFolder(false),
      keepRuntimeFolder(),
      doNotModifyLogConfiguration(),
      configureConsole().ignoreLocalConsole().ignoreRemoteShell(),
      editConfigurationFilePut(URL_CFG, "org.ops4j.pax.url.mvn.repositories", repository),
      editConfigurationFilePut(
          URL_CFG, "org.ops4j.pax.url.mvn.localRepository", folder.resolve("empty").toString()),
      systemProperty(PLUGIN).value(Shipped.EXAMPLE_PLUGIN.toString()),
      vmOptions(
          "-javaagent:" + LoopbackRmi.agent(folder),
          "--add-modules=jdk.incubator.vector",
          "--add-opens=java.base/java.net=ALL-UNNAMED",
          "-classpath",
          "lib/jdk9plus/*:lib/boot/*")
    };
  }

  @Test(timeout = 180_000)
  public void aPluginIsDeployedAndOverwrittenMidRunWithoutTouchingTheChain() throws Exception {
    Listeners.assertOnLoopback(ProcessHandle.current().pid());
    for (Class<?> service : List.of(Reconstruction.class, EventReader.class, TrackSink.class)) {
      assertNull("idle until configured", context.getServiceReference(service));
    }
    Path log = Path.of("multiplicity.txt");
    write("etc/sagitta.tracking.cfg", "bz = 0.5");
    write("etc/example.multiplicity.cfg", "path = " + log);
    write("etc/sagitta.sink.file-a.cfg", "path = tracks.csv");
    write("etc/sagitta.reader.simulator-a.cfg", "multiplicity = 10\nrate = 50");
    features.installFeature("sagitta-simulator");
    until(() -> chain.counters().written() > 0);
    context.addServiceListener((AllServiceListener) this::note, "(objectClass=org.sagitta.api.*)");

    deployPlugin();
    until(() -> Files.exists(log));
    deployPlugin();
    until(() -> changes.size() >= 3);
    long lines = Files.readAllLines(log).size();
    until(() -> Files.readAllLines(log).size() > lines + 1);
    until(() -> tracker().status().orElseThrow().vectorBits() > 0);
    chain.stop();
    until(() -> chain.status().state() == ChainStatus.State.IDLE);

    String plugin = "org.sagitta.example.plugin";
    assertEquals(List.of("+" + plugin, "-" + plugin, "+" + plugin), changes);
    Counters counters = chain.counters();
    assertEquals(counters.read(), counters.written());
    assertEquals(
        LongStream.range(0, counters.read()).mapToObj(Long::toString).toList(),
        Table.read(Path.of("tracks.events.csv")).column("event"));
  }

  private void note(ServiceEvent event) {
    Bundle bundle = event.getServiceReference().getBundle();
    changes.add(
        (event.getType() == ServiceEvent.REGISTERED ? "+" : "-") + bundle.getSymbolicName());
  }

  private Reconstruction tracker() {
    return context.getService(context.getServiceReference(Reconstruction.class));
  }

  private static void deployPlugin() throws IOException {
    Path incoming = Files.copy(Path.of(System.getProperty(PLUGIN)), Path.of("incoming"));
    Files.move(incoming, Path.of("deploy/example.jar"), ATOMIC_MOVE);
  }

  private static void write(String file, String text) throws IOException {
    Files.move(Files.writeString(Path.of("incoming"), text), Path.of(file), ATOMIC_MOVE);
  }
}
