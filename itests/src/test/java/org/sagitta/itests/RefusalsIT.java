package org.sagitta.itests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sagitta.itests.Invocation.sagitta;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the smaller commands refuse, and in which words. */
class RefusalsIT {
  @TempDir Path folder;

  @Test
  void aSimulationReplacesOnlyOneOfItsOwnFormat() throws IOException {
    sagitta(folder, "simulate --format cav1 --out sim").assertStatus(0);
    sagitta(folder, "simulate --format cav1 --out sim").assertStatus(0);

    assertThat(sagitta(folder, "simulate --out sim").assertStatus(2).err())
        .contains("event.0.dump is another set's event");
  }

  @Test
  void aFailureOfTheFileSystemNamesItsCause() throws IOException {
    Files.createFile(folder.resolve("plain"));

    assertThat(sagitta(folder, "keygen plain/key").assertStatus(1).err())
        .contains("plain: a file is in the way");
  }

  @Test
  void aCommandDoesNotWaitForItsPeerWithSettingsThatAreWrong() throws IOException {
    Files.writeString(folder.resolve("sagitta.traker.cpu.cfg"), "threads = 1");
    try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      String peer = "127.0.0.1:" + silent.getLocalPort();

      assertThat(sagitta(folder, "farm worker --config . --brokers " + peer).assertStatus(1).err())
          .contains("sagitta.traker.cpu: no component has this PID");
      assertThat(
              sagitta(folder, "receive --out t.csv --seconds 0 --from tcp://" + peer)
                  .assertStatus(2)
                  .err())
          .contains("must be above 0");
    }
  }
}
