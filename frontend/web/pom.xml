<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.terrace</groupId>
    <artifactId>terrace-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>terrace-web</artifactId>
  <description>The page that plays a world in a browser. A server that has it on its class path serves it.</description>

  <!-- All of these are compiled into the page, so a server needs none of them. -->
  <dependencies>
    <dependency>
      <groupId>dev.terrace</groupId>
      <artifactId>terrace-play</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso-apis</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-extension-spi</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <!-- TeaVM does not notice that its output is up to date, so a run that skips javac must skip it too. -->
      <id>page</id>
      <activation>
        <property>
          <name>!maven.main.skip</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>org.teavm</groupId>
            <artifactId>teavm-maven-plugin</artifactId>
            <version>${teavm.version}</version>
            <configuration>
              <mainClass>dev.terrace.web.internal.WebMain</mainClass>
              <targetDirectory>${project.build.outputDirectory}/META-INF/terrace/page</targetDirectory>
              <optimizationLevel>ADVANCED</optimizationLevel>
              <minifying>true</minifying>
              <strict>true</strict>
            </configuration>
            <executions>
              <execution>
                <id>webassembly</id>
                <goals>
                  <goal>compile</goal>
                  <goal>copy-webassembly-gc-runtime</goal>
                </goals>
                <configuration>
                  <targetType>WEBASSEMBLY_GC</targetType>
                  <targetFileName>terrace.wasm</targetFileName>
                  <runtimeFileName>terrace.wasm-runtime.js</runtimeFileName>
                  <modular>true</modular>
                </configuration>
              </execution>
              <execution>
                <id>javascript</id>
                <goals>
                  <goal>compile</goal>
                </goals>
                <configuration>
                  <targetType>JAVASCRIPT</targetType>
                  <targetFileName>terrace.js</targetFileName>
                  <jsModuleType>ES2015</jsModuleType>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
