package org.sagitta.cli.internal;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.osgi.framework.BundleException;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.support.Detectors;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The input of the commands that pass event files on untracked, and so need no field. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class CopyOptions {
  @Parameters(paramLabel = "INPUT", arity = "1..*", description = ReaderOptions.INPUT)
  List<String> inputs;

  @Option(names = "--detector", paramLabel = "NAME|FILE", description = ReaderOptions.DETECTOR)
  String detector = Detectors.DEFAULT;

  @Mixin ReaderOptions reader;

  /** Starts the bundles, and returns the reader of the inputs. */
  EventReader start(Container container) throws IOException, BundleException {
    Map<String, Object> settings = reader.settings(inputs);
    settings.put("detector", detector);
    TrackingOptions.startComponents(container, Map.of(TrackingOptions.READER, settings));
    return container.service(EventReader.class);
  }
}
