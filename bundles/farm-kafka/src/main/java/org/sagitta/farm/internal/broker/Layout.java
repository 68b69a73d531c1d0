package org.sagitta.farm.internal.broker;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TopicExistsException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A farm's topics as they are on the brokers.
 *
 * @param id differs from that of an earlier farm of the same name
 * @param lanes the partitions of the events
 */
public record Layout(String farm, String id, int lanes) {
  private static final Logger LOG = LoggerFactory.getLogger(Layout.class);
  private static final int USUAL_REPLICAS = 3;
  private static final int LOOKS = 100;
  private static final long LOOK_MILLIS = 100;

  /** Makes the topics that are missing. With 0 replicas, there are as many as is usual. */
  static void create(Admin admin, String farm, int lanes, int replicas) {
    Set<String> present = Clients.await(admin.listTopics().names());
    int brokers = Clients.await(admin.describeCluster().nodes()).size();
    int copies = replicas > 0 ? replicas : Math.min(USUAL_REPLICAS, brokers);
    List<NewTopic> missing = new ArrayList<>();
    for (Topic topic : Topic.values()) {
      Map<String, String> settings = new HashMap<>(Map.of("cleanup.policy", "delete"));
      settings.put("min.insync.replicas", Integer.toString(copies / 2 + 1));
      settings.put("compression.type", "producer");
      settings.putAll(topic.settings);
      if (!present.contains(topic.nameIn(farm))) {
        missing.add(
            new NewTopic(topic.nameIn(farm), topic.partitions(lanes), (short) copies)
                .configs(settings));
      }
    }
    for (KafkaFuture<Void> made : admin.createTopics(missing).values().values()) {
      try {
        Clients.await(made);
      } catch (TopicExistsException e) {
        LOG.debug("Another host was first: {}", e.getMessage());
      }
    }
  }

  /** Waits briefly, since a broker hears of a new topic a little after it has been made. */
  static void awaitTopics(Admin admin, String farm) throws InterruptedException {
    for (int look = 0;
        look < LOOKS && !Clients.await(admin.listTopics().names()).containsAll(namesIn(farm));
        look++) {
      Thread.sleep(LOOK_MILLIS);
    }
  }

  private static List<String> namesIn(String farm) {
    return Stream.of(Topic.values()).map(topic -> topic.nameIn(farm)).toList();
  }

  /** Looks at the topics, and checks that they fit together. */
  static Layout read(Admin admin, String farm) throws IOException {
    Map<String, TopicDescription> found;
    try {
      found = Clients.await(admin.describeTopics(namesIn(farm)).allTopicNames());
    } catch (UnknownTopicOrPartitionException e) {
      throw new IOException("the brokers have no farm named " + farm, e);
    }
    TopicDescription events = Objects.requireNonNull(found.get(Topic.EVENTS.nameIn(farm)));
    int lanes = events.partitions().size();
    for (Topic topic : Topic.values()) {
      int partitions = Objects.requireNonNull(found.get(topic.nameIn(farm))).partitions().size();
      if (partitions != topic.partitions(lanes)) {
        throw new IOException(
            "the topic %s has %s partitions and needs %s; a farm's partitions cannot be changed"
                .formatted(topic.nameIn(farm), partitions, topic.partitions(lanes)));
      }
    }
    return new Layout(farm, events.topicId().toString(), lanes);
  }

  /** Returns one of the farm's partitions. */
  public TopicPartition partition(Topic topic, int number) {
    return new TopicPartition(topic.nameIn(farm), number);
  }

  /** Returns the lane of the event at a position. */
  public int laneOf(long position) {
    return (int) (position % lanes);
  }

  /** Returns the name of the workers' consumer group. */
  public String workers() {
    return farm + ".workers";
  }
}
