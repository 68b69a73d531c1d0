package org.sagitta.farm.internal.reduce;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongBinaryOperator;
import org.sagitta.api.farm.Reducer;
import org.sagitta.farm.internal.control.Tally;

/** The reducers that every member has. */
public final class Reducers {
  /** Adds integers, and fails rather than overflow. */
  public static final Reducer SUM = ofIntegers("sum", Math::addExact);

  /** Those for integers, and the merge of the JSON of QA histograms. */
  public static final List<Reducer> BUILT_IN =
      List.of(
          ofIntegers("min", Math::min),
          ofIntegers("max", Math::max),
          SUM,
          of("histograms", (a, b) -> Tally.sum(List.of(Tally.ofJson(a), Tally.ofJson(b))).json()));

  /** What a reducer does. */
  @FunctionalInterface
  public interface Combiner {
    /** See {@link Reducer#combine}. */
    ByteBuffer combine(ByteBuffer first, ByteBuffer second) throws IOException;
  }

  private record Named(String name, Combiner combiner) implements Reducer {
    @Override
    public ByteBuffer combine(ByteBuffer first, ByteBuffer second) throws IOException {
      return combiner.combine(first, second);
    }
  }

  private Reducers() {}

  /** Returns a reducer with a name. */
  public static Reducer of(String name, Combiner combiner) {
    return new Named(name, combiner);
  }

  private static Reducer ofIntegers(String name, LongBinaryOperator operator) {
    return of(
        name,
        (first, second) -> {
          if (first.remaining() != second.remaining()) {
            throw new IOException(
                "the values have " + first.remaining() + " and " + second.remaining() + " bytes");
          }
          long[] result = Reducer.unpack(first);
          long[] other = Reducer.unpack(second);
          Arrays.setAll(result, index -> operator.applyAsLong(result[index], other[index]));
          return Reducer.pack(result);
        });
  }
}
