package org.sagitta.api.farm;

/**
 * One reduction.
 *
 * @param subject names the {@link Contributor} that each member asks for its value
 * @param number counts the rounds of that subject
 * @param reducer the name of a {@link Reducer}: min, max, sum, histograms, or a service's
 * @param toAll whether every member's contributor gets the result, besides the starter's promise
 */
public record Round(
    String section,
    String subject,
    long number,
    String reducer,
    Schedule schedule,
    boolean toAll) {}
