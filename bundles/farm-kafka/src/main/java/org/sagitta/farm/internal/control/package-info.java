/** What the brokers keep for the whole farm: sections, settings, and how far each part has come. */
@NullMarked
package org.sagitta.farm.internal.control;

import org.jspecify.annotations.NullMarked;
