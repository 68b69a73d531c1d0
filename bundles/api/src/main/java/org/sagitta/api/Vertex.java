package org.sagitta.api;

/**
 * Where an event's main collision took place, in cm and in the global frame.
 *
 * @param tracks how many tracks point there
 */
public record Vertex(
    float x, float y, float z, float xError, float yError, float zError, int tracks) {}
