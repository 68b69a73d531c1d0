package org.sagitta.itests;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.condition.EnabledIf;

/** Skips a test where there is no {@link Browser}. In CI such a skip is a failure. */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@EnabledIf(
    value = "org.sagitta.itests.Browser#isInstalled",
    disabledReason = "chromium or chromedriver is missing")
@interface NeedsBrowser {}
