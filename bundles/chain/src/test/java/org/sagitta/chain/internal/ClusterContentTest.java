package org.sagitta.chain.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sagitta.api.Clusters;
import org.sagitta.api.Frame;
import org.sagitta.api.TrackedEvent;
import org.sagitta.api.Tracks;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Selection;
import org.sagitta.api.delivery.Selection.Content;

class ClusterContentTest extends ChainFixture {
  private final float[] x = {85, 86, 87, 88};

  @Test
  void eachSinkGetsItsOwnCopyOfTheClustersThatItSelects() throws Exception {
    reader.clusters =
        Clusters.ofArrays(Frame.GLOBAL, 4, new short[4], new short[4], x, x, x)
            .withIds(new int[] {40, 30, 20, 10});
    FakeSink positions = sinkOf(Content.POSITIONS, false);
    FakeSink monitor = sinkOf(Content.EVENT, true);
    reconstruction.holds = true;
    var run = chain.start(1);
    FakeReconstruction.Call call = reconstruction.held.take();
    Tracks longAndShort =
        new Tracks(
            new float[2 * Tracks.VALUES_PER_TRACK],
            new int[] {0, 2, 3},
            new int[] {10, 30, 20},
            new Tracks.Diagnostics(true, 0, 0));
    call.result().resolve(new TrackedEvent(call.id(), call.settings(), longAndShort));
    run.getValue();
    await().until(() -> !monitor.outcomes.isEmpty());
    x[1] = 0;

    assertThat(clustersOf(sink)).isEmpty();
    assertThat(clustersOf(positions)).containsExactly("30 at 86.0", "10 at 88.0");
    assertThat(clustersOf(monitor))
        .containsExactly("40 at 85.0", "30 at 86.0", "20 at 87.0", "10 at 88.0");
    assertThat(reader.unreleased).hasValue(0);
  }

  private FakeSink sinkOf(Content content, boolean lossy) {
    FakeSink added = new FakeSink();
    added.lossy = lossy;
    added.selection =
        new Selection(
            Set.of(Content.TRACKS, content),
            new Selection.Cuts(0, 1, -1, 1, 2),
            Selection.ALL.trigger(),
            1);
    bind(added);
    return added;
  }

  private static List<String> clustersOf(FakeSink sink) {
    Clusters clusters = ((Outcome.Tracked) sink.outcomes.get(0)).clusters();
    return IntStream.range(0, clusters.size())
        .mapToObj(index -> clusters.id(index) + " at " + clusters.x(index))
        .toList();
  }
}
