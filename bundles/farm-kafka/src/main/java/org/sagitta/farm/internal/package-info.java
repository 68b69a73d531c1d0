/** The farm's connection, and the services that any host with one has. */
@NullMarked
package org.sagitta.farm.internal;

import org.jspecify.annotations.NullMarked;
