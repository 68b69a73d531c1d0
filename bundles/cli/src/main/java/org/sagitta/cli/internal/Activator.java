package org.sagitta.cli.internal;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.ToIntBiFunction;
import org.osgi.annotation.bundle.Header;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;

/**
 * Offers the command line to the launcher, which shares only the JDK's types with the bundles: as a
 * function from the arguments, and a test of whether a signal has come, to the exit status.
 */
@Header(name = Constants.BUNDLE_ACTIVATOR, value = "${@class}")
public final class Activator implements BundleActivator {
  @Override
  public void start(BundleContext context) {
    ToIntBiFunction<String[], BooleanSupplier> main =
        (arguments, signalled) ->
            Sagitta.commandLine(new Container(context), signalled, List.of(arguments))
                .execute(arguments);
    context.registerService(ToIntBiFunction.class.getName(), main, null);
  }

  @Override
  public void stop(BundleContext context) {
    // The framework takes the service away.
  }
}
