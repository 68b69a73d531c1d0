package org.sagitta.sink.file.internal;

import static org.sagitta.sink.file.internal.Column.flag;
import static org.sagitta.sink.file.internal.Column.float32;
import static org.sagitta.sink.file.internal.Column.ids;
import static org.sagitta.sink.file.internal.Column.int32;
import static org.sagitta.sink.file.internal.Column.int64;

import java.io.IOException;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.sagitta.api.Approach;
import org.sagitta.api.Track;
import org.sagitta.api.delivery.Outcome;

/** The table with a row for each track. */
final class TrackTable {
  private static final List<String> PARAMETERS = List.of("Y", "Z", "SinPhi", "Tgl", "QPt");
  private static final IntBuffer NO_IDS = IntBuffer.allocate(0);

  private record Row(long event, int index, Track track, Approach dca, boolean ptMeasured) {}

  private TrackTable() {}

  static Table<?> of(boolean withIds) {
    List<Column<Row>> columns = new ArrayList<>();
    columns.add(int64("event", Row::event));
    columns.add(int32("track", Row::index));
    columns.addAll(fit());
    columns.addAll(covariance());
    columns.add(ids("clusterIds", row -> withIds ? row.track.clusterIds() : NO_IDS));
    columns.add(int32("clusters", row -> row.track.clusterCount()));
    columns.add(flag("ptMeasured", Row::ptMeasured));
    columns.add(float32("dEdx", row -> row.track.dEdx()));
    columns.addAll(closestApproach());
    return new Table<>(columns, TrackTable::rows);
  }

  private static List<Column<Row>> fit() {
    return List.of(
        float32("alpha", row -> row.track.alpha()),
        float32("x", row -> row.track.x()),
        float32("y", row -> row.track.y()),
        float32("z", row -> row.track.z()),
        float32("sinPhi", row -> row.track.sinPhi()),
        float32("tgl", row -> row.track.tgl()),
        float32("qPt", row -> row.track.qPt()),
        float32("pt", row -> row.track.pt()),
        float32("eta", row -> row.track.eta()),
        float32("phi", row -> row.track.phi()),
        float32("chi2", row -> row.track.chi2()),
        int32("ndf", row -> row.track.ndf()));
  }

  private static List<Column<Row>> covariance() {
    List<Column<Row>> columns = new ArrayList<>();
    for (int first = 0; first < Track.PARAMETERS; first++) {
      for (int second = 0; second <= first; second++) {
        columns.add(covariance(first, second));
      }
    }
    return columns;
  }

  private static Column<Row> covariance(int first, int second) {
    String name = "cov" + PARAMETERS.get(first) + PARAMETERS.get(second);
    return float32(name, row -> row.track.covariance(first, second));
  }

  private static List<Column<Row>> closestApproach() {
    return List.of(
        float32("dcaXY", row -> row.dca.distance()),
        float32("dcaZ", row -> row.dca.z()),
        float32("dcaPhi", row -> row.dca.phi()),
        float32("dcaTgl", row -> row.dca.tgl()),
        float32("dcaQPt", row -> row.dca.qPt()),
        float32("dcaPt", row -> row.dca.pt()),
        float32("dcaXYError", row -> row.dca.distanceError()),
        float32("dcaZError", row -> row.dca.zError()),
        float32("dcaPhiError", row -> row.dca.phiError()),
        float32("dcaTglError", row -> row.dca.tglError()),
        float32("dcaQPtError", row -> row.dca.qPtError()));
  }

  private static void rows(Outcome outcome, Table.RowTaker<Row> taker) throws IOException {
    if (outcome instanceof Outcome.Tracked event) {
      long number = event.admission().id().number();
      boolean ptMeasured = event.tracks().diagnostics().ptMeasured();
      int index = 0;
      for (Track track : event.tracks()) {
        taker.take(new Row(number, index++, track, track.approach(), ptMeasured));
      }
    }
  }
}
