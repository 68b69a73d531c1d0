package org.sagitta.zeromq.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.sagitta.zeromq.Keys;
import org.sagitta.zeromq.Peer;

class CurveTest extends SourceFixture {
  @BeforeEach
  void makeKeys() throws IOException {
    for (String name : List.of("server", "friend", "stranger")) {
      Keys.generate(folder.resolve(name));
    }
    Path peers = Files.createDirectory(folder.resolve("peers"));
    Files.copy(folder.resolve("friend.key"), peers.resolve("friend.key"));
  }

  @Test
  void onlyAPeerWhoseKeyIsInTheFolderIsHeard() throws Exception {
    listenWithKeys();

    try (Client plain = new Client(peer());
        Client stranger = new Client(withKey("stranger"));
        Client friend = new Client(withKey("friend"))) {
      friend.send(new Message.Data(greet(friend), 0), fragment(4, 1000).encode());
      assertThat(nextEvent()).isEqualTo(4);
      for (int attempt = 0; attempt < 10; attempt++) {
        for (Client other : List.of(plain, stranger)) {
          other.send(new Message.Hello("a", 7, 0), null);
          assertThat(other.receive(50)).isEmpty();
        }
      }
    }
  }

  @Test
  void aPeerThatFallsFarBehindStillReadsPlainText() throws Exception {
    listenWithKeys();

    try (Client friend = new Client(withKey("friend"))) {
      greet(friend);
      IntStream.range(0, 2048).forEach(count -> friend.send(new Message.Done(count), null));
      await().until(() -> alarms.active().toString().contains("refused messages: 2048"));

      for (int count = 0; count < 2048; count++) {
        assertThat(friend.receive(10_000)).isPresent();
      }
    }
  }

  @Test
  void halfOfTheSettingsOrAWrongFileIsRefused() {
    Path secret = folder.resolve("server.key_secret");
    Path peers = folder.resolve("peers");

    assertThatThrownBy(() -> listen(Map.of("secretKey", secret))).hasMessageContaining("peerKeys");
    assertThatThrownBy(() -> listen(Map.of("peerKeys", peers))).hasMessageContaining("secretKey");
    assertThatThrownBy(
            () -> listen(Map.of("secretKey", folder.resolve("server.key"), "peerKeys", peers)))
        .hasMessageContaining("server.key has no secret-key");
  }

  @Test
  void anyKeyReadsBackAndASecretOneIsPrivateAndNeverReplaced() throws IOException {
    for (int pair = 0; pair < 20; pair++) {
      Keys.generate(folder.resolve("k" + pair));
      assertThat(Keys.publicKey(folder.resolve("k" + pair + ".key")))
          .hasSize(32)
          .isEqualTo(Keys.publicKey(folder.resolve("k" + pair + ".key_secret")));
    }
    assertThat(Files.getPosixFilePermissions(folder.resolve("server.key_secret")))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    assertThatIOException().isThrownBy(() -> Keys.generate(folder.resolve("server")));
  }

  private void listenWithKeys() {
    listen(
        Map.of(
            "secretKey", folder.resolve("server.key_secret"), "peerKeys", folder.resolve("peers")));
  }

  private Peer withKey(String name) {
    return new Peer(
        source.server.address(),
        folder.resolve("server.key"),
        folder.resolve(name + ".key_secret"));
  }
}
