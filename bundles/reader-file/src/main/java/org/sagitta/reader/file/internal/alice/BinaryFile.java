package org.sagitta.reader.file.internal.alice;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.sagitta.support.input.BadInput;

/** A little-endian file, read at any offset. No count in it is believed beyond the file's size. */
public final class BinaryFile implements Closeable {
  /** Takes the record that starts at an index of a buffer. */
  public interface RecordReader {
    void read(ByteBuffer bytes, int at);
  }

  /** The window stays in the processor's cache while its records are spread over columns. */
  private static final int WINDOW_BYTES = 1 << 16;

  private final FileChannel channel;
  private final long size;
  private final ByteBuffer window = buffer(WINDOW_BYTES).limit(0);
  private final ByteBuffer word = buffer(Integer.BYTES);
  private long windowStart;

  public BinaryFile(Path path) throws IOException {
    channel = FileChannel.open(path);
    size = channel.size();
  }

  /** Returns a little-endian buffer. */
  public static ByteBuffer buffer(int bytes) {
    return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Writes what has been put into such a buffer, and clears it. */
  public static void drain(ByteBuffer bytes, OutputStream out) throws IOException {
    out.write(bytes.array(), bytes.arrayOffset(), bytes.position());
    bytes.clear();
  }

  public long size() {
    return size;
  }

  /** Returns the 32 bits at an offset, which are what a refusal calls them. */
  public int intAt(long offset, String what) throws IOException {
    if (offset + Integer.BYTES > size) {
      throw BadInput.atByte(offset, "the file is truncated before the end of " + what);
    }
    return isInWindow(offset, Integer.BYTES)
        ? window.getInt((int) (offset - windowStart))
        : fill(word.clear(), offset).getInt(0);
  }

  /** Returns the unsigned 32-bit count at an offset, if so many records do follow it. */
  public long countAt(long offset, int recordBytes, String owner) throws IOException {
    long count = Integer.toUnsignedLong(intAt(offset, "the count of " + owner));
    checkCount(offset, count, recordBytes, owner);
    return count;
  }

  /** Refuses a count in the 32 bits at an offset, if the file ends before its records do. */
  public void checkCount(long offset, long count, int recordBytes, String owner) {
    long left = size - offset - Integer.BYTES;
    if (count * recordBytes > left) {
      throw BadInput.atByte(
          offset,
          "%s counts %s records of %s bytes, but only %s bytes follow: the file is truncated, or"
                  .formatted(owner, count, recordBytes, left)
              + " the count is wrong");
    }
  }

  /** Reads records that follow each other from an offset. */
  public void read(long offset, long count, int recordBytes, RecordReader reader)
      throws IOException {
    long at = offset;
    long end = offset + count * recordBytes;
    while (at < end) {
      if (!isInWindow(at, recordBytes)) {
        windowStart = at;
        fill(window.clear().limit(Math.max(recordBytes, clip(size - at))), at);
      }
      int first = (int) (at - windowStart);
      int bytes = Math.min(clip(end - at), window.limit() - first) / recordBytes * recordBytes;
      for (int index = first; index < first + bytes; index += recordBytes) {
        reader.read(window, index);
      }
      at += bytes;
    }
  }

  /** Returns the offset in the file of an index that a {@link RecordReader} has just been given. */
  public long offsetOf(int at) {
    return windowStart + at;
  }

  private static int clip(long bytes) {
    return (int) Math.min(WINDOW_BYTES, bytes);
  }

  private boolean isInWindow(long offset, int bytes) {
    return offset >= windowStart && offset + bytes <= windowStart + window.limit();
  }

  private ByteBuffer fill(ByteBuffer buffer, long offset) throws IOException {
    while (buffer.hasRemaining()) {
      if (channel.read(buffer, offset + buffer.position()) < 0) {
        throw BadInput.atByte(offset + buffer.position(), "the file is truncated");
      }
    }
    return buffer;
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
