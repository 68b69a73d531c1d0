package org.sagitta.api.farm;

import java.util.function.Function;
import org.sagitta.api.EventId;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.api.settings.TrackingSettings;

/**
 * What a farm is fed from.
 *
 * @param run the number that the reader gives to events that have none of their own
 * @param settings gives each event's settings, as far as no {@link Farm#change} applies
 * @param awaitsRelease whether feeding lasts until the low-water mark has passed the last event
 */
public record Source(
    EventReader reader,
    long run,
    Function<EventId, TrackingSettings> settings,
    boolean awaitsRelease) {}
