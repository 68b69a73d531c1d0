package org.sagitta.reader.file.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.sagitta.reader.file.internal.Fixtures.clusters;
import static org.sagitta.reader.file.internal.Fixtures.dump;
import static org.sagitta.reader.file.internal.Fixtures.readAll;
import static org.sagitta.reader.file.internal.Fixtures.reader;
import static org.sagitta.reader.file.internal.Fixtures.reason;

import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sagitta.api.Reconstruction;
import org.sagitta.api.delivery.Flow;
import org.sagitta.api.delivery.Readout;
import org.sagitta.reader.file.internal.Fixtures.Cluster;
import org.sagitta.support.TrackingSettingsText;
import org.sagitta.support.input.EventSettings;

/** A reader in a chain learns the detector and the field from the reconstruction service. */
class OwnSettingsTest {
  @TempDir Path folder;

  private static <T> T answering(Class<T> type, Object answer) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> answer));
  }

  private static Reconstruction tracking(double bz) {
    return answering(Reconstruction.class, TrackingSettingsText.fromMap(Map.of("bz", bz)));
  }

  @Test
  void noEventIsTrackedInAFieldThatItsFolderContradicts() throws Exception {
    Files.write(folder.resolve("event.0.dump"), dump(List.of()));
    EventSettings.write(folder, -0.500668f, false);
    FileEventReader reader = reader(folder);

    reader.bindReconstruction(tracking(0.5));
    assertThat(reason(readAll(reader, 0).get(0))).startsWith("bz: 0.5 contradicts " + folder);
    reader.bindReconstruction(tracking(-0.5));
    assertThat(clusters(readAll(reader, 0).get(0))).isEmpty();
  }

  @Test
  void aChainsReaderWaitsForTheDetector() throws Exception {
    FileEventReader reader =
        reader(Files.writeString(folder.resolve("a.csv"), "x,y,z\n-84,-15,-20\n"));
    FutureTask<Optional<Readout>> next =
        new FutureTask<>(reader.open(0, answering(Flow.class, 1L))::next);
    Thread reading = new Thread(next);
    reading.start();
    await().until(() -> reading.getState() == Thread.State.WAITING);

    reader.bindReconstruction(tracking(0.5));

    assertThat(clusters(next.get().orElseThrow())).map(Cluster::sector).containsExactly(27);
  }
}
