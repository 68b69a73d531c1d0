package org.sagitta.parquet;

import io.airlift.compress.Compressor;
import io.airlift.compress.Decompressor;
import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.snappy.SnappyCompressor;
import io.airlift.compress.snappy.SnappyDecompressor;
import io.airlift.compress.zstd.ZstdDecompressor;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.zip.GZIPInputStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.compression.CompressionCodecFactory;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;

/** Page compression in plain Java, since a native library would not survive a bundle's update. */
final class Codecs implements CompressionCodecFactory {
  /** Writers aim at pages of 1 MiB. This keeps a size that lies from taking the heap. */
  private static final int MAX_PAGE_BYTES = 1 << 28;

  @Override
  public BytesInputCompressor getCompressor(CompressionCodecName codec) {
    if (codec != CompressionCodecName.SNAPPY) {
      throw new IllegalArgumentException("pages are written with SNAPPY, not with " + codec);
    }
    return new Packer(new SnappyCompressor());
  }

  @Override
  public BytesInputDecompressor getDecompressor(CompressionCodecName codec) {
    return new Unpacker(codec);
  }

  @Override
  public void release() {}

  private static byte[] array(BytesInput bytes) throws IOException {
    return bytes.toInputStream().readNBytes(Math.toIntExact(bytes.size()));
  }

  private record Packer(Compressor snappy) implements BytesInputCompressor {
    @Override
    public BytesInput compress(BytesInput page) throws IOException {
      byte[] in = array(page);
      byte[] out = new byte[snappy.maxCompressedLength(in.length)];
      return BytesInput.from(out, 0, snappy.compress(in, 0, in.length, out, 0, out.length));
    }

    @Override
    public CompressionCodecName getCodecName() {
      return CompressionCodecName.SNAPPY;
    }

    @Override
    public void release() {}
  }

  private record Unpacker(CompressionCodecName codec) implements BytesInputDecompressor {
    @Override
    public BytesInput decompress(BytesInput page, int size) throws IOException {
      if (size < 0 || size > MAX_PAGE_BYTES) {
        throw new IOException("a page has " + size + " bytes; the limit is " + MAX_PAGE_BYTES);
      }
      BytesInput unpacked =
          switch (codec) {
            case UNCOMPRESSED -> page;
            case SNAPPY -> unpack(new SnappyDecompressor(), page, size);
            case ZSTD -> unpack(new ZstdDecompressor(), page, size);
            case LZ4_RAW -> unpack(new Lz4Decompressor(), page, size);
            case GZIP -> gunzip(page, size);
            default ->
                throw new IOException(
                    codec + " compression is not supported; use Snappy, Zstd, gzip or LZ4_RAW");
          };
      if (unpacked.size() != size) {
        throw new IOException("a page has " + unpacked.size() + " bytes instead of " + size);
      }
      return unpacked;
    }

    @Override
    public void decompress(ByteBuffer page, int packedSize, ByteBuffer out, int size)
        throws IOException {
      out.put(array(decompress(BytesInput.from(page.slice().limit(packedSize)), size)));
    }

    private static BytesInput unpack(Decompressor codec, BytesInput page, int size)
        throws IOException {
      byte[] in = array(page);
      byte[] out = new byte[size];
      return BytesInput.from(out, 0, codec.decompress(in, 0, in.length, out, 0, size));
    }

    private static BytesInput gunzip(BytesInput page, int size) throws IOException {
      try (InputStream in = new GZIPInputStream(page.toInputStream(), 1 << 16)) {
        return BytesInput.from(in.readNBytes(size + 1));
      }
    }

    @Override
    public void release() {}
  }
}
