package org.sagitta.chain.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.osgi.util.promise.Promise;
import org.sagitta.api.delivery.BlockSink;
import org.sagitta.api.delivery.Counters;
import org.sagitta.api.delivery.Outcome;

class BlockSinkTest extends ChainFixture {
  private final List<Long> numbers = new CopyOnWriteArrayList<>();
  private volatile Optional<ByteBuffer> memory = Optional.of(ByteBuffer.allocate(468));

  @Test
  void whenASinksBufferEndsTheChainSaysWhatIsNeededAndOffersTheEventAgain() throws Exception {
    bind(new Memory());
    Promise<Counters> run = start();

    assertThat(awaitAlarm("chain.sink.block"))
        .isEqualTo("event 2 needs 208 bytes, and the buffer has 52");
    memory = Optional.empty();

    assertThat(run.getValue().written()).isEqualTo(5);
    assertThat(numbers).containsExactly(0L, 1L, 2L, 3L, 4L).isEqualTo(sink.numbers());
  }

  private final class Memory implements BlockSink {
    @Override
    public Optional<ByteBuffer> buffer(long neededBytes) {
      return memory;
    }

    @Override
    public void accept(Outcome.Admission event, ByteBuffer block) {
      numbers.add(block.getLong(Long.BYTES));
    }

    @Override
    public void pass(Outcome outcome) {
      throw new AssertionError("every event has tracks");
    }

    @Override
    public String destination() {
      return "block";
    }

    @Override
    public boolean lossy() {
      return false;
    }

    @Override
    public void finish() {}

    @Override
    public OptionalLong durable(String reader) {
      return OptionalLong.empty();
    }
  }
}
