package org.sagitta.qa;

import org.osgi.annotation.versioning.ProviderType;

/** The histograms that the QA sink fills. The service is there while sagitta.qa is configured. */
@ProviderType
public interface LiveHistograms {
  /** Returns a copy of those of the latest run, after whole events. Any thread may call. */
  Histograms snapshot();
}
