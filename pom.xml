<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>markword</groupId>
  <artifactId>markword</artifactId>
  <version>3.0.0</version>
  <name>Mark My Word</name>
  <description>A terminal text adventure about the JVM's locks, played on a real JVM.</description>
  <licenses>
    <license><name>MIT</name></license>
  </licenses>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>17</maven.compiler.release>
    <!-- Tests with this tag are left to CI. -->
    <excludedGroups>long</excludedGroups>
    <jline.version>4.6.0</jline.version>
  </properties>

  <dependencies>
    <dependency><groupId>org.jline</groupId><artifactId>jline</artifactId><version>${jline.version}</version></dependency>
    <dependency><groupId>org.openjdk.jol</groupId><artifactId>jol-core</artifactId><version>0.17</version></dependency>
    <dependency><groupId>info.picocli</groupId><artifactId>picocli</artifactId><version>4.7.7</version></dependency>
    <dependency><groupId>org.snakeyaml</groupId><artifactId>snakeyaml-engine</artifactId><version>3.2</version></dependency>
    <dependency><groupId>org.commonmark</groupId><artifactId>commonmark</artifactId><version>0.33.0</version></dependency>
    <dependency><groupId>org.commonmark</groupId><artifactId>commonmark-ext-gfm-tables</artifactId><version>0.33.0</version></dependency>
    <dependency><groupId>com.google.code.gson</groupId><artifactId>gson</artifactId><version>2.15.0</version></dependency>
    <dependency><groupId>org.apache.commons</groupId><artifactId>commons-csv</artifactId><version>1.14.1</version></dependency>
    <dependency><groupId>org.apache.commons</groupId><artifactId>commons-compress</artifactId><version>1.28.0</version></dependency>
    <dependency><groupId>commons-io</groupId><artifactId>commons-io</artifactId><version>2.22.0</version></dependency>
    <dependency><groupId>org.ow2.asm</groupId><artifactId>asm-util</artifactId><version>9.11.1</version></dependency>
    <dependency>
      <groupId>me.bechberger</groupId><artifactId>jthreaddump</artifactId><version>0.5.8</version>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency><groupId>io.github.java-diff-utils</groupId><artifactId>java-diff-utils</artifactId><version>4.18</version></dependency>
    <dependency><groupId>org.jspecify</groupId><artifactId>jspecify</artifactId><version>1.0.1</version><scope>provided</scope></dependency>

    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><version>6.1.3</version><scope>test</scope></dependency>
    <dependency><groupId>org.assertj</groupId><artifactId>assertj-core</artifactId><version>3.27.7</version><scope>test</scope></dependency>
    <dependency><groupId>net.jqwik</groupId><artifactId>jqwik</artifactId><version>1.9.3</version><scope>test</scope></dependency>
    <dependency><groupId>com.tngtech.archunit</groupId><artifactId>archunit</artifactId><version>1.5.1</version><scope>test</scope></dependency>
    <dependency><groupId>org.jetbrains.pty4j</groupId><artifactId>pty4j</artifactId><version>0.13.12</version><scope>test</scope></dependency>
  </dependencies>

  <dependencyManagement>
    <dependencies>
      <dependency><groupId>org.junit</groupId><artifactId>junit-bom</artifactId><version>6.1.3</version><type>pom</type><scope>import</scope></dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <finalName>markword</finalName>
    <resources>
      <resource><directory>src/main/resources</directory></resource>
      <resource><directory>story</directory><targetPath>story</targetPath></resource>
      <resource><directory>.</directory><includes><include>LICENSE</include><include>markword</include><include>markword.cmd</include></includes><targetPath>kit</targetPath></resource>
      <resource><directory>.</directory><includes><include>LICENSE</include></includes></resource>
      <!-- A lab shows the player the source that it runs. -->
      <resource><directory>src/probe/java</directory><includes><include>markword/probe/labs/*.java</include></includes></resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <!-- String concatenation by invokedynamic costs tens of milliseconds at every start. -->
          <compilerArgs><arg>-XDstringConcat=inline</arg><arg>-Xlint:-options</arg></compilerArgs>
        </configuration>
        <executions>
          <execution>
            <!-- First, since the game compiles against the probe's Protocol. -->
            <id>probe</id>
            <phase>process-resources</phase>
            <goals><goal>compile</goal></goals>
            <configuration>
              <release>8</release>
              <compileSourceRoots><root>${project.basedir}/src/probe/java</root></compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.5.0</version>
        <executions>
          <execution>
            <id>story-programs</id>
            <phase>process-classes</phase>
            <goals><goal>java</goal></goals>
            <configuration>
              <mainClass>markword.check.CompileStory</mainClass>
              <cleanupDaemonThreads>false</cleanupDaemonThreads>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.4.2</version>
        <configuration><forceCreation>true</forceCreation></configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals><goal>shade</goal></goals>
            <configuration>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/LICENSE*</exclude>
                    <exclude>META-INF/NOTICE*</exclude>
                    <exclude>META-INF/maven/**</exclude>
                  </excludes>
                </filter>
              <filter>
                  <!-- Its jar holds two libraries of annotations, which nothing reads. -->
                  <artifact>me.bechberger:jthreaddump</artifact>
                  <includes><include>me/bechberger/**</include></includes>
                </filter>
                <filter>
                  <!-- At the top of the jar, JOL's licence would pass for the game's. It is in META-INF/notices. -->
                  <artifact>org.openjdk.jol:jol-core</artifact>
                  <excludes><exclude>LICENSE</exclude><exclude>THIRD-PARTY</exclude></excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>markword.boot.Boot</mainClass>
                  <manifestEntries>
                    <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                    <Implementation-Version>${project.version}</Implementation-Version>
                  </manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <argLine>-XX:TieredStopAtLevel=1 --enable-native-access=ALL-UNNAMED -Dfile.encoding=UTF-8 -Dmarkword.fork=${surefire.forkNumber}</argLine>
          <!-- Most tests wait for one child JVM, so two at a time fill two cores. -->
          <forkCount>2</forkCount>
          <!-- In this order the last classes are short ones, so neither JVM waits long for the other. -->
          <runOrder>alphabetical</runOrder>
          <excludes><exclude>**/*IT.java</exclude></excludes>
        </configuration>
        <executions>
          <!-- The *IT tests start the finished jar, as a player does. -->
          <execution>
            <id>jar-tests</id>
            <phase>integration-test</phase>
            <goals><goal>test</goal></goals>
            <configuration>
              <includes><include>**/*IT.java</include></includes>
              <excludes combine.self="override"/>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <java>
            <includes><include>src/*/java/**/*.java</include></includes>
            <palantirJavaFormat><version>2.103.0</version></palantirJavaFormat>
          </java>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- What src/bench/run needs besides. -->
    <profile>
      <id>bench</id>
      <dependencies>
        <dependency><groupId>org.openjdk.jmh</groupId><artifactId>jmh-generator-annprocess</artifactId><version>1.37</version><scope>test</scope></dependency>
        <dependency><groupId>org.jetbrains.lincheck</groupId><artifactId>lincheck</artifactId><version>3.7</version><scope>test</scope></dependency>
      </dependencies>
    </profile>
    <!-- And src/bench/fray. Its Kotlin is not Lincheck's. -->
    <profile>
      <id>fray</id>
      <dependencies>
        <dependency><groupId>org.pastalab.fray</groupId><artifactId>fray-core</artifactId><version>0.9.2</version><scope>test</scope></dependency>
      </dependencies>
    </profile>
    <!-- mvn verify -Pchecks: formatter and linter on all code, null checker on the source. -->
    <profile>
      <id>checks</id>
      <build>
        <plugins>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution><phase>validate</phase><goals><goal>check</goal></goals></execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-checkstyle-plugin</artifactId>
            <version>3.6.0</version>
            <dependencies>
              <dependency><groupId>com.puppycrawl.tools</groupId><artifactId>checkstyle</artifactId><version>12.3.1</version></dependency>
            </dependencies>
            <configuration>
              <configLocation>.ci/checkstyle.xml</configLocation>
              <sourceDirectories><dir>src</dir></sourceDirectories>
              <includeResources>false</includeResources>
              <includeTestResources>false</includeTestResources>
            </configuration>
            <executions>
              <execution><phase>validate</phase><goals><goal>check</goal></goals></execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <annotationProcessorPaths>
                <path><groupId>com.google.errorprone</groupId><artifactId>error_prone_core</artifactId><version>2.42.0</version></path>
                <path><groupId>com.uber.nullaway</groupId><artifactId>nullaway</artifactId><version>0.14.4</version></path>
              </annotationProcessorPaths>
              <compilerArgs combine.children="append">
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
                <arg>-Xplugin:ErrorProne -XepDisableAllWarnings -Xep:ReferenceEquality:ERROR -Xep:NullAway:ERROR -XepOpt:NullAway:OnlyNullMarked=true -XepExcludedPaths:.*/src/test/.*</arg>
              </compilerArgs>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
