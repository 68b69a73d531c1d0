package org.sagitta.kernels.model;

import java.lang.reflect.Array;
import java.util.List;
import org.sagitta.api.device.Buffer;
import org.sagitta.api.device.Device;
import org.sagitta.api.settings.Calibration;
import org.sagitta.api.settings.Cut;
import org.sagitta.api.settings.Detector;
import org.sagitta.api.settings.FieldMap;
import org.sagitta.api.settings.FieldModel;
import org.sagitta.api.settings.PadRow;
import org.sagitta.api.settings.TrackingSettings;

/** One version of the settings, in the form that kernels take. Its tables lie on a device. */
public final class Setup {
  /** The pT in GeV/c of a particle that circles with a radius of 1 cm in a field of 1 T. */
  private static final float GEV_PER_TESLA_CM = 0.0029979246f;

  /** Hits within about so many cm say little about a direction, so a fit may average them. */
  private static final float AVERAGED_LENGTH = 6;

  private final TrackingSettings settings;
  private final GeometryBuffers geometry;
  private final InteriorBuffers interior;
  private final Conditions conditions;
  private final Field field;
  private final SearchCuts searchCuts;
  private final Blur searchBlur;
  private final Blur fitBlur;

  /** Works out the tables, and puts them into buffers of the device. */
  public Setup(
      TrackingSettings settings,
      Device device,
      GeometryBuffers geometry,
      InteriorBuffers interior) {
    Detector detector = settings.detector();
    Calibration calibration = settings.calibration();
    this.settings = settings;
    this.geometry = geometry;
    this.interior = interior;
    conditions =
        new Conditions(
            detector.rows().size(),
            detector.sectorsPerSide(),
            (float) StrictMath.tan(Math.PI / detector.sectorsPerSide()),
            detector.driftLength(),
            -settings.bz() * GEV_PER_TESLA_CM,
            Tables.SCATTERING_ANGLE * Tables.SCATTERING_ANGLE / detector.gas().radiationLength(),
            detector.gas().density(),
            averagedRows(detector.rows()),
            calibration.blind().size());
    FieldMap map = settings.field() == FieldModel.UNIFORM ? FieldMap.UNIFORM : detector.fieldMap();
    field = new Field(map.constant(), map.z(), map.r(), map.zz(), map.zr(), map.rr());
    searchCuts =
        new SearchCuts(
            settings.cut(Cut.SEARCH_CHI2),
            settings.cut(Cut.MISSED_ROWS),
            (int) settings.cut(Cut.MAX_CANDIDATES),
            1 / settings.cut(Cut.MIN_PT));
    searchBlur = blur(settings.cut(Cut.SEARCH_ERROR_Y), settings.cut(Cut.SEARCH_ERROR_Z));
    fitBlur = blur(settings.cut(Cut.FIT_ERROR_Y), settings.cut(Cut.FIT_ERROR_Z));
    upload(Tables.rows(detector.rows(), calibration.errorScale()), geometry.rows, device);
    upload(Tables.regions(detector.rows()), geometry.regions, device);
    upload(Tables.wedges(detector), geometry.wedges, device);
    upload(Tables.blindSlices(detector, calibration.blind()), geometry.blind, device);
    upload(Tables.interior(detector.innerMaterial(), calibration.beam()), interior.layers, device);
  }

  private static int averagedRows(List<PadRow> rows) {
    float span = rows.get(rows.size() - 1).x() - rows.get(0).x();
    return Math.min((int) (AVERAGED_LENGTH * rows.size() / span), rows.size());
  }

  private static <A> void upload(A table, Buffer<A> buffer, Device device) {
    device.upload(table, buffer, Array.getLength(table));
  }

  /** Returns the settings from which this is made. */
  public TrackingSettings settings() {
    return settings;
  }

  /** Returns the pad rows and sectors. */
  public GeometryBuffers geometry() {
    return geometry;
  }

  /** Returns the beam and the inner material. */
  public InteriorBuffers interior() {
    return interior;
  }

  /** Returns the detector's numbers. */
  public Conditions conditions() {
    return conditions;
  }

  /** Returns the shape of the field. */
  public Field field() {
    return field;
  }

  /** Returns what bounds a search. */
  public SearchCuts searchCuts() {
    return searchCuts;
  }

  /** Returns what widens the cluster errors while tracks are sought. */
  public Blur searchBlur() {
    return searchBlur;
  }

  /** Returns what widens them in a fit. */
  public Blur fitBlur() {
    return fitBlur;
  }

  private static Blur blur(float errorY, float errorZ) {
    return new Blur(errorY * errorY, errorZ * errorZ);
  }
}
