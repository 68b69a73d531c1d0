package org.sagitta.support.wire;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.IntFunction;
import org.sagitta.api.Clusters;
import org.sagitta.api.EventId;

/**
 * An event, or one source's fragment of it, as it travels. It keeps any clusters bit for bit.
 *
 * @param source the fragment's sender, or where the event came from
 * @param missing the sources whose part never came; empty for a fragment
 */
public record EventMessage(EventId id, String source, List<String> missing, Clusters clusters) {
  private static final String MAGIC = "SGE1";

  /** Takes a copy of the list. */
  public EventMessage {
    missing = List.copyOf(missing);
  }

  /** A fragment, or an event that lacks nothing. */
  public EventMessage(EventId id, String source, Clusters clusters) {
    this(id, source, List.of(), clusters);
  }

  /** Returns the message, which starts at index 0 of its backing array. */
  public ByteBuffer encode() {
    return encode(ByteBuffer::allocate);
  }

  /** Returns it likewise, if need be in an empty buffer that a function of the size gives. */
  public ByteBuffer encode(IntFunction<ByteBuffer> allocate) {
    WireWriter out = new WireWriter(MAGIC, allocate);
    Parts.write(out, id);
    Parts.write(out.text(source).texts(missing), clusters);
    return out.finish();
  }

  /** Reads the remaining bytes of a buffer. The clusters are a view of it, and no copy. */
  public static EventMessage decode(ByteBuffer message) throws WireException {
    WireReader in = new WireReader(message, MAGIC);
    return in.end(new EventMessage(Parts.id(in), in.text(), in.texts(), Parts.clusters(in)));
  }
}
