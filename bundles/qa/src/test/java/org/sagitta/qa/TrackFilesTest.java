package org.sagitta.qa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sagitta.api.Tracks;
import org.sagitta.api.delivery.Outcome;

class TrackFilesTest {
  private static final List<Outcome.Tracked> EVENTS =
      IntStream.range(0, 3).mapToObj(number -> Samples.collision(1, number)).toList();

  /** A table of the first format, with no dE/dx and no closest approach. */
  private static final String TRACKS =
      """
      event,alpha,x,y,z,sinPhi,tgl,qPt,chi2,ndf,covYY,covZY,covZZ,covSinPhiY,covSinPhiZ,\
      covSinPhiSinPhi,covTglY,covTglZ,covTglSinPhi,covTglTgl,covQPtY,covQPtZ,covQPtSinPhi,covQPtTgl,\
      covQPtQPt,clusterIds
      0,0.1,85,1,2,0.3,0.4,-1.5,9,7,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,5 6 7
      2,0.1,86,1,2,0.3,0.4,2.5,9,7,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,8 9
      2,0.1,87,1,2,0.3,0.4,3.5,9,7,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,30 4
      """;

  private static final String EVENT_TABLE =
      """
      event,status,clusters,tracks,settings,reason
      0,ok,%d,1,abc,
      1,failed,0,,abc,"line 3, z"
      2,ok,%d,2,abc,
      """
          .formatted(EVENTS.get(0).clusters().size(), EVENTS.get(2).clusters().size());

  @TempDir Path folder;

  private TrackFiles open(String tracks) throws IOException {
    return new TrackFiles(Files.writeString(folder.resolve("t.csv"), tracks));
  }

  private static Outcome outcome(TrackFiles files, int number) throws IOException {
    return files.outcome(EVENTS.get(number).admission(), EVENTS.get(number).clusters());
  }

  private static Tracks tracks(TrackFiles files, int number) throws IOException {
    return ((Outcome.Tracked) outcome(files, number)).tracks();
  }

  @ParameterizedTest
  @ValueSource(strings = {",", ", ", ";", "\t"})
  void aTableAloneIsReadInAnyOrderOfEventsAlsoAsASpreadsheetSavesIt(String separator)
      throws IOException {
    String saved =
        "\uFEFFTracks of run 7\n" + TRACKS.replace("qPt", "QPT").replace("\n2,", "\n2.0,");
    try (TrackFiles files = open(saved.replace("\n", "\r\n \r\n,,,\r\n").replace(",", separator))) {
      Tracks last = tracks(files, 2);

      assertThat(last.get(1).qPt()).isEqualTo(3.5f);
      assertThat(last.get(1).covariance(4, 1)).isEqualTo(12);
      assertThat(last.get(1).clusterIds()).isEqualTo(IntBuffer.wrap(new int[] {30, 4}));
      assertThat(tracks(files, 1)).isEmpty();
      assertThat(tracks(files, 0)).hasSize(1);
    }
  }

  @Test
  void anEventThatFailedIsNotTakenForOneWithNoTracks() throws IOException {
    Files.writeString(folder.resolve("t.events.csv"), EVENT_TABLE);

    try (TrackFiles files = open(TRACKS)) {
      assertThat(outcome(files, 1))
          .isEqualTo(new Outcome.Failed(EVENTS.get(1).admission(), "line 3, z"));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ,2.5, | ,n/a, | t.csv: line 3: qPt "n/a" is not a number
          ,clusterIds | ,ids | t.csv: line 1: there is no column "clusterIds"
          ,8 9 | , | line 3: clusterIds is empty
          ,30 4 | ,999999 | t.csv was not made from event 2: the event has no cluster 999999
          ,15,30 4 | '' | t.csv: line 4: the row has 24 cells, and the header 26
          2,0.1,87 | 2.5,0.1,87 | t.csv: line 4: event "2.5" is not a whole number
          2,0.1,87 | 3,0.1,87 | t.csv: event 2 has 1 tracks, but 2 in
          2,ok, | 2,ok,1 | t.csv was not made from event 2: it had 1
          2,ok, | 4,ok, | t.events.csv has no event 2
          """)
  void aDamagedOrForeignTableIsRefused(String good, String bad, String message) throws IOException {
    Files.writeString(folder.resolve("t.events.csv"), EVENT_TABLE.replace(good, bad));

    assertThatThrownBy(
            () -> {
              try (TrackFiles files = open(TRACKS.replace(good, bad))) {
                outcome(files, 2);
              }
            })
        .isInstanceOf(IOException.class)
        .hasMessageContaining(message);
  }
}
