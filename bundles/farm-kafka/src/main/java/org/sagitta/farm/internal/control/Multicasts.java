package org.sagitta.farm.internal.control;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.sagitta.api.farm.Reply;
import org.sagitta.farm.internal.broker.Clients;
import org.sagitta.support.SettingsException;
import org.sagitta.support.TrackingSettingsText;
import org.sagitta.support.Values;
import org.sagitta.support.wire.WireWriter;

/** The settings that have been sent to sections, and the replies to them. */
public final class Multicasts {
  private static final String MULTICAST = "multicast/";
  private static final String REPLY = "reply/";
  private static final Pattern OWN = Pattern.compile("sagitta(\\.[a-z]+)+(~[\\w.-]+)?");

  /** These would cut a worker off from its farm, or give it events that are not the farm's. */
  private static final Pattern LOCAL =
      Pattern.compile("sagitta\\.(farm(?!\\.worker$)|reader|builder|source).*");

  /** Some keys of a PID, for the members of a section. */
  public record Order(String id, String section, String pid, Map<String, String> values) {}

  private final Board board;

  Multicasts(Board board) {
    this.board = board;
  }

  /**
   * Checks that settings may be set from afar. The sender does, and each member again.
   *
   * @throws IllegalArgumentException if not
   */
  public static void check(String pid, Map<String, String> values) {
    if (!OWN.matcher(pid).matches()) {
      throw new SettingsException(pid, "only Sagitta's own settings can be sent");
    } else if (pid.startsWith(TrackingSettingsText.PID)) {
      throw new SettingsException(pid, "these change results, so they go to the whole farm");
    } else if (LOCAL.matcher(pid).matches()) {
      throw new SettingsException(pid, "this can only be set on the worker itself");
    }
    for (String key : values.keySet()) {
      // Config Admin ignores the case of a key.
      if (Stream.of(key, key.toLowerCase(Locale.ROOT)).anyMatch(Multicasts::isTheFrameworks)) {
        throw new SettingsException(pid, key + " is a key of the framework's, and cannot be sent");
      }
    }
  }

  private static boolean isTheFrameworks(String key) {
    return !new Values(Map.of(key, "")).has(key);
  }

  /** Sends settings, and returns the multicast's id. */
  public String send(String section, String pid, Map<String, String> values) {
    check(pid, values);
    String id = UUID.randomUUID().toString();
    board.post(MULTICAST + id, Board.value().text(id).text(section).text(pid).map(values));
    return id;
  }

  /** Returns all that were sent, oldest first, as of the board's last refresh. */
  public List<Order> all() throws IOException {
    return board.all(MULTICAST, in -> new Order(in.text(), in.text(), in.text(), in.map())).stream()
        .map(Board.Post::value)
        .toList();
  }

  /** Takes back what was sent to a section, so that a later one of that name starts afresh. */
  public void forget(String section) throws IOException {
    for (Order order : all()) {
      if (order.section().equals(section)) {
        Clients.await(board.remove(MULTICAST + order.id()));
        for (Reply reply : replies(order.id())) {
          Clients.await(board.remove(keyOf(order.id(), reply)));
        }
      }
    }
  }

  /** Returns the record of a reply. */
  public ProducerRecord<String, byte[]> reply(String id, Reply reply) {
    WireWriter value = Board.value().text(reply.from()).flag(reply.accepted()).text(reply.detail());
    return board.record(keyOf(id, reply), value);
  }

  /** Returns the replies to a multicast, as of the board's last refresh. */
  public List<Reply> replies(String id) throws IOException {
    return board.all(REPLY + id + "/", in -> new Reply(in.text(), in.flag(), in.text())).stream()
        .map(Board.Post::value)
        .toList();
  }

  private static String keyOf(String id, Reply reply) {
    return REPLY + id + "/" + reply.from();
  }
}
