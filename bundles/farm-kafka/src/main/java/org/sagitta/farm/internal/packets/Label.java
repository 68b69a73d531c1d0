package org.sagitta.farm.internal.packets;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.Header;
import org.sagitta.farm.internal.broker.Brokers;
import org.sagitta.support.wire.WireReader;
import org.sagitta.support.wire.WireWriter;

/**
 * The header of a packet.
 *
 * @param parcel tells apart the parcels of several senders, whose packets can be mixed
 * @param size of the whole parcel
 * @param start where in it this packet's bytes belong
 */
record Label(long parcel, long position, int size, int start, String note) {
  private static final String HEADER = "sagitta";
  private static final String MAGIC = "SGP1";

  void putOn(ProducerRecord<String, byte[]> packet) {
    WireWriter out = new WireWriter(MAGIC).int64(parcel).int64(position);
    packet.headers().add(HEADER, Brokers.bytesOf(out.int32(size).int32(start).text(note).finish()));
  }

  static Label of(ConsumerRecord<String, ByteBuffer> packet) throws IOException {
    Header header = packet.headers().lastHeader(HEADER);
    if (header == null || header.value() == null || packet.value() == null) {
      throw new IOException("it is no packet of Sagitta's");
    }
    WireReader in = new WireReader(ByteBuffer.wrap(header.value()), MAGIC);
    Label label = in.end(new Label(in.int64(), in.int64(), in.int32(), in.int32(), in.text()));
    if (label.start < 0 || (long) label.start + packet.value().remaining() > label.size) {
      throw new IOException("its bytes lie outside its parcel");
    }
    return label;
  }
}
