package org.sagitta.api.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** The first 64 bits of SHA-256 over settings. Floats go in as bits: their text varies by JDK. */
final class ContentHash {
  private final MessageDigest digest;

  ContentHash() {
    try {
      digest = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java platform has SHA-256", e);
    }
  }

  ContentHash add(String text) {
    digest.update((text + '\0').getBytes(UTF_8));
    return this;
  }

  ContentHash add(float... values) {
    ByteBuffer bytes = ByteBuffer.allocate(values.length * Float.BYTES);
    bytes.asFloatBuffer().put(values);
    digest.update(bytes);
    return this;
  }

  ContentHash add(Detector detector) {
    add(detector.name());
    add(detector.sectorsPerSide(), detector.firstSectorDegrees(), detector.driftLength());
    add(detector.gas().density(), detector.gas().radiationLength(), detector.maxField());
    add(detector.fieldMap().coefficients()).add(detector.rows().size());
    for (PadRow row : detector.rows()) {
      add(row.x(), row.halfWidth(), row.padLength());
      add(row.varianceY().coefficients()).add(row.varianceZ().coefficients());
    }
    detector
        .innerMaterial()
        .forEach(layer -> add(layer.radius(), layer.radiationLengths(), layer.mass()));
    return this;
  }

  ContentHash add(Calibration c) {
    add(c.front().scale(), c.front().offset(), c.back().scale(), c.back().offset());
    add(c.errorScale().y(), c.errorScale().z(), c.beam().x(), c.beam().y());
    for (Alignment alignment : c.alignments()) {
      add("chamber").add(alignment.chamber()).add(alignment.shift()).add(alignment.degrees());
    }
    c.dead().forEach(patch -> add("dead").add(patch));
    c.noisy().forEach(patch -> add("noisy").add(patch));
    c.map().ifPresent(this::add);
    return this;
  }

  private ContentHash add(Patch patch) {
    return add(patch.sectors().toString())
        .add(patch.firstRow(), patch.lastRow(), patch.minY(), patch.maxY());
  }

  private ContentHash add(Alignment.Triple triple) {
    return add(triple.x(), triple.y(), triple.z());
  }

  private void add(CorrectionMap map) {
    add("map " + map.nodes() + map.sectors());
    map.sectors().forEach(sector -> add(map.shifts(sector)));
  }

  String finish() {
    return HexFormat.of().formatHex(digest.digest(), 0, Long.BYTES);
  }
}
