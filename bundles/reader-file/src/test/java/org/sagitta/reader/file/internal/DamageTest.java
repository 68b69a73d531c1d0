package org.sagitta.reader.file.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sagitta.reader.file.internal.DumpFormatTest.ints;
import static org.sagitta.reader.file.internal.DumpFormatTest.join;
import static org.sagitta.reader.file.internal.Fixtures.ALICE;
import static org.sagitta.reader.file.internal.Fixtures.RUN_2;
import static org.sagitta.reader.file.internal.Fixtures.dump;
import static org.sagitta.reader.file.internal.Fixtures.onRows;
import static org.sagitta.reader.file.internal.Fixtures.read;
import static org.sagitta.reader.file.internal.Fixtures.readAll;
import static org.sagitta.reader.file.internal.Fixtures.reader;
import static org.sagitta.reader.file.internal.Fixtures.reason;
import static org.sagitta.reader.file.internal.Fixtures.view;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sagitta.api.delivery.Readout;
import org.sagitta.reader.file.internal.Fixtures.Cluster;

/** Whatever happens to a file, reading it gives an event or a reason with a place. */
class DamageTest {
  private static final List<Cluster> CLUSTERS = onRows(RUN_2, 12);
  private static final String PLACE =
      "(?s)(byte offset \\d+|line \\d+|in the first 64 KiB of text): .+";

  /** A kind of file, and whether it shows every cut. */
  enum Sample {
    DUMP(".dump", true),
    LONG_DUMP_WITH_TRUTH(".dump", false),
    CAV1_WITH_TRUTH(".dump", false),
    HLT(".hlt", false),
    CAINPACK(".cainpack", false),
    CLUSTERS(".clusters", true),
    CSV(".csv", false),
    CSV_GZ(".csv.gz", true),
    POSITIONS_OF_MANY(".tsv", false);

    final String ending;
    final boolean showsCuts;

    Sample(String ending, boolean showsCuts) {
      this.ending = ending;
      this.showsCuts = showsCuts;
    }
  }

  private static byte[] whole(Sample sample) throws IOException {
    byte[] labels = DumpFormatTest.labels();
    byte[] particles = DumpFormatTest.particles(40);
    return switch (sample) {
      case LONG_DUMP_WITH_TRUTH -> join(dump(DumpFormatTest.THREE, 48), labels, particles);
      case CAV1_WITH_TRUTH ->
          join(
              ints(DumpFormatTest.CAV1, 1, 0),
              dump(DumpFormatTest.THREE),
              join(ints(3, 3), labels, ints(4), particles));
      case POSITIONS_OF_MANY ->
          "event\tx\ty\tz\n1\t84\t15\t3\n2\t-90,5\t1e2\t-7\n1\t85\t15\t4\n".getBytes(UTF_8);
      default -> {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new Encoder(Format.valueOf(sample.name()), RUN_2, null)
            .encode(view(CLUSTERS))
            .content()
            .writeTo(out);
        yield out.toByteArray();
      }
    };
  }

  /** Returns whether all events could be read. */
  private static boolean survives(Sample sample, byte[] content) throws Exception {
    Path file = Files.write(Files.createTempFile("sagitta", sample.ending), content);
    List<Readout> events = readAll(reader(ALICE, file), 0);
    for (Readout event : events) {
      if (event instanceof Readout.Complete complete) {
        IntStream.range(0, complete.clusters().size())
            .forEach(i -> assertThat(complete.place().apply(i) + ": ok").matches(PLACE));
        try {
          complete.truth().load();
        } catch (IOException damaged) {
          assertThat(damaged).hasMessageStartingWith(file + ": ");
        }
      } else {
        assertThat(reason(event)).matches(PLACE);
      }
    }
    Files.delete(file);
    assertThat(events).isNotEmpty();
    return events.stream().allMatch(Readout.Complete.class::isInstance);
  }

  @ParameterizedTest
  @EnumSource
  void theSamplesAreGood(Sample sample) throws Exception {
    assertThat(survives(sample, whole(sample))).isTrue();
  }

  @Property(seed = "1", tries = 400)
  void cuts(@ForAll Sample sample, @ForAll long seed) throws Exception {
    byte[] whole = whole(sample);

    boolean read = survives(sample, Arrays.copyOf(whole, new Random(seed).nextInt(whole.length)));

    assertThat(read && sample.showsCuts).as("a cut that went unseen").isFalse();
  }

  @Property(seed = "2", tries = 900)
  void mutations(@ForAll Sample sample, @ForAll long seed, @ForAll int word) throws Exception {
    Random random = new Random(seed);
    byte[] damaged = whole(sample);
    for (int hits = 1 + random.nextInt(3); hits > 0; hits--) {
      if (random.nextBoolean()) {
        damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
      } else {
        System.arraycopy(ints(word), 0, damaged, 4 * random.nextInt(damaged.length / 4), 4);
      }
    }

    survives(sample, damaged);
  }
}
