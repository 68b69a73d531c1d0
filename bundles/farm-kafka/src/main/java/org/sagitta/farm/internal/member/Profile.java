package org.sagitta.farm.internal.member;

import java.time.Duration;
import java.util.List;
import org.sagitta.api.farm.Schedule;

/**
 * How a worker acts as a member.
 *
 * @param schedule of the rounds that it starts to find the farm's totals
 * @param betweenRounds of those
 * @param patience with a silent member, in any round that it starts
 */
public record Profile(
    String name,
    List<String> labels,
    Schedule schedule,
    Duration betweenRounds,
    Duration patience) {}
