package org.sagitta.shell.internal;

import static org.osgi.service.component.annotations.ReferenceCardinality.MULTIPLE;
import static org.osgi.service.component.annotations.ReferenceCardinality.OPTIONAL;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.sagitta.api.delivery.Chain;
import org.sagitta.api.delivery.ChainStatus;
import org.sagitta.api.fragments.BuilderStatus;
import org.sagitta.api.fragments.Envelope;
import org.sagitta.api.fragments.EventBuilder;
import org.sagitta.api.fragments.QueueStatus;

/** The queues of the chain and of the event builders. */
@Component(
    service = QueueCommand.class,
    property = {"osgi.command.scope=sagitta", "osgi.command.function=queues"})
public final class QueueCommand {
  private static final int ENTRIES = 10;

  @Reference(cardinality = OPTIONAL)
  volatile @Nullable Chain chain;

  @Reference(cardinality = MULTIPLE)
  volatile List<EventBuilder> builders = List.of();

  /** Prints the queues, with their first few entries. */
  public void queues() {
    queues(ENTRIES);
  }

  /** Prints the queues, with at most so many entries each. */
  public void queues(int entries) {
    if (entries < 0) {
      throw new IllegalArgumentException("the number of entries is negative");
    }
    Chain current = chain;
    if (current != null) {
      ChainStatus.Queue queue = current.status().queue();
      System.out.println(
          "In flight: %s of %s events, %s of %s bytes; the peak was %s bytes"
              .formatted(
                  queue.events(),
                  queue.maxEvents(),
                  queue.bytes(),
                  queue.maxBytes(),
                  queue.peakBytes()));
    }
    builders.forEach(builder -> print(builder.label(), builder.status(entries)));
  }

  private static void print(String name, BuilderStatus status) {
    System.out.println(
        "Event builder %s: complete=%s incomplete=%s duplicates=%s late=%s"
            .formatted(
                name, status.complete(), status.incomplete(), status.duplicates(), status.late()));
    summarise("Kept", status.kept());
    for (Envelope kept : status.kept().oldest()) {
      System.out.println(
          "  %s from %s, %s bytes".formatted(kept.event(), kept.source(), kept.bytes()));
    }
    summarise("Awaited", status.awaited());
    status.awaited().oldest().forEach(selector -> System.out.println("  " + selector));
    System.out.println("Bytes by source: " + status.bytesBySource());
  }

  private static void summarise(String title, QueueStatus<?> queue) {
    System.out.println(
        "%s: entries=%s bytes=%s searches=%s steps=%s"
            .formatted(title, queue.size(), queue.bytes(), queue.searches(), queue.steps()));
  }
}
