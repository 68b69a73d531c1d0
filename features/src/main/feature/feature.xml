<?xml version="1.0" encoding="UTF-8"?>
<features xmlns="http://karaf.apache.org/xmlns/features/v1.6.0" name="sagitta-${project.version}">
  <!-- Dropping the KAR into deploy/ installs each feature that is not marked as manual. -->

  <feature name="sagitta-core" version="${project.version}"
      description="The reconstruction service, the CPU tracker and the chain">
    <details>It starts idle: nothing is tracked until etc/sagitta.tracking.cfg gives the field.</details>
    <feature>scr</feature>
    <bundle dependency="true">mvn:org.apache.commons/commons-configuration2/${commons-configuration.version}</bundle>
    <bundle dependency="true">mvn:org.apache.commons/commons-lang3/${commons-lang.version}</bundle>
    <bundle dependency="true">mvn:org.apache.commons/commons-text/${commons-text.version}</bundle>
    <bundle dependency="true">mvn:commons-io/commons-io/${commons-io.version}</bundle>
    <bundle dependency="true">mvn:com.fasterxml.jackson.core/jackson-core/${jackson.version}</bundle>
    <bundle>mvn:org.sagitta/sagitta-api/${project.version}</bundle>
    <bundle>mvn:org.sagitta/sagitta-support/${project.version}</bundle>
    <bundle>mvn:org.sagitta/sagitta-kernels/${project.version}</bundle>
    <bundle>mvn:org.sagitta/sagitta-tracker-cpu/${project.version}</bundle>
    <bundle>mvn:org.sagitta/sagitta-merger/${project.version}</bundle>
    <bundle>mvn:org.sagitta/sagitta-reconstruction/${project.version}</bundle>
    <bundle>mvn:org.sagitta/sagitta-chain/${project.version}</bundle>
  </feature>

  <feature name="sagitta-files" version="${project.version}"
      description="The file reader and the file sink">
    <feature version="${project.version}">sagitta-core</feature>
    <bundle dependency="true">mvn:de.siegmar/fastcsv/${fastcsv.version}</bundle>
    <bundle>mvn:org.sagitta/sagitta-reader-file/${project.version}</bundle>
    <bundle>mvn:org.sagitta/sagitta-sink-file/${project.version}</bundle>
  </feature>

  <feature name="sagitta-parquet" version="${project.version}" install="manual"
      description="Parquet files">
    <feature version="${project.version}">sagitta-files</feature>
    <bundle>mvn:org.sagitta/sagitta-parquet/${project.version}</bundle>
    <bundle>mvn:org.sagitta/sagitta-reader-parquet/${project.version}</bundle>
  </feature>

  <feature name="sagitta-event-builder" version="${project.version}"
      description="The reader that joins fragments from many sources into events">
    <feature version="${project.version}">sagitta-core</feature>
    <bundle>mvn:org.sagitta/sagitta-event-builder/${project.version}</bundle>
  </feature>

  <feature name="sagitta-zeromq" version="${project.version}"
      description="Fragments in and tracks out over ZeroMQ; no port is open until one is configured">
    <feature version="${project.version}">sagitta-event-builder</feature>
    <bundle>mvn:eu.neilalexander/jnacl/1.0.0</bundle>
    <bundle dependency="true">mvn:org.zeromq/jeromq/${jeromq.version}</bundle>
    <bundle>mvn:org.sagitta/sagitta-zeromq/${project.version}</bundle>
  </feature>

  <feature name="sagitta-shell" version="${project.version}"
      description="The commands sagitta:*">
    <config name="org.apache.karaf.command.acl.sagitta">
      # The roles that may control a run. Any user may look.
      start = admin, manager
      pause = admin, manager
      resume = admin, manager
      stop = admin, manager
      abort = admin, manager
    </config>
    <feature version="${project.version}">sagitta-core</feature>
    <bundle>mvn:org.sagitta/sagitta-shell/${project.version}</bundle>
  </feature>

  <feature name="sagitta-metrics" version="${project.version}"
      description="Micrometer metrics and health checks">
    <feature version="${project.version}">sagitta-core</feature>
    <bundle dependency="true">mvn:org.apache.felix/org.apache.felix.healthcheck.api/${healthcheck.version}</bundle>
    <bundle>mvn:org.sagitta/sagitta-metrics/${project.version}</bundle>
  </feature>

  <feature name="sagitta-qa" version="${project.version}"
      description="Quality histograms, which fill once etc/sagitta.qa.cfg exists">
    <feature version="${project.version}">sagitta-core</feature>
    <bundle dependency="true">mvn:de.siegmar/fastcsv/${fastcsv.version}</bundle>
    <bundle>mvn:org.sagitta/sagitta-qa/${project.version}</bundle>
  </feature>

  <feature name="sagitta-monitor" version="${project.version}"
      description="Web pages of the live chain, and /metrics">
    <details>It opens no port until etc/sagitta.monitor.cfg exists.</details>
    <feature version="${project.version}">sagitta-metrics</feature>
    <bundle>mvn:org.sagitta/sagitta-monitor/${project.version}</bundle>
  </feature>

  <feature name="sagitta-farm" version="${project.version}" install="manual"
      description="The feeder, worker and collector of a farm on Kafka">
    <details>It reaches no broker until etc/sagitta.farm.cfg exists.</details>
    <feature version="${project.version}">sagitta-qa</feature>
    <bundle>mvn:org.sagitta/sagitta-farm-kafka/${project.version}</bundle>
  </feature>

  <feature name="sagitta-gpu" version="${project.version}" install="manual"
      description="The CUDA tracker; with no GPU the CPU goes on tracking">
    <feature version="${project.version}">sagitta-core</feature>
    <bundle>mvn:org.sagitta/sagitta-jcuda/${project.version}</bundle>
    <bundle>mvn:org.sagitta/sagitta-tracker-gpu/${project.version}</bundle>
  </feature>

  <feature name="sagitta-simulator" version="${project.version}" install="manual"
      description="The reader of simulated collisions">
    <feature version="${project.version}">sagitta-core</feature>
    <bundle>mvn:org.sagitta/sagitta-reader-simulator/${project.version}</bundle>
  </feature>

  <feature name="sagitta-demo" version="${project.version}" install="manual"
      description="A running chain of simulated collisions">
    <details>It sets a field, unless one is set. Remove it with sagitta:stop and then feature:uninstall -c, which deletes its settings.</details>
    <config name="sagitta.tracking">
      # Set by the feature sagitta-demo, for simulated events.
      bz = 0.5
    </config>
    <config name="sagitta.sink.file-demo">
      path = sagitta-output/simulated.csv
      rotateMegabytes = 20
      # DELETES all but the newest sets, so that the demo cannot fill the disk.
      keepSets = 10
    </config>
    <config name="sagitta.reader.simulator-demo">
      multiplicity = 150
      rate = 10
    </config>
    <feature version="${project.version}">sagitta-files</feature>
    <feature version="${project.version}">sagitta-simulator</feature>
  </feature>

  <feature name="offline-scr" version="${project.version}" install="manual" hidden="true"
      description="Never installed: it puts into the KAR what a stock Karaf lacks of its feature scr">
    <bundle>mvn:org.osgi/org.osgi.util.function/1.2.0</bundle>
    <bundle>mvn:org.osgi/org.osgi.util.promise/1.3.0</bundle>
    <bundle>mvn:org.osgi/org.osgi.service.component/1.5.1</bundle>
    <bundle>mvn:org.apache.felix/org.apache.felix.scr/2.2.6</bundle>
    <bundle>mvn:org.apache.felix/org.apache.felix.inventory/1.1.0</bundle>
    <bundle>mvn:org.apache.felix/org.apache.felix.webconsole.plugins.ds/2.2.0</bundle>
    <bundle>mvn:org.apache.karaf.scr/org.apache.karaf.scr.management/${karaf.version}</bundle>
    <bundle>mvn:org.apache.karaf.scr/org.apache.karaf.scr.state/${karaf.version}</bundle>
  </feature>
</features>
