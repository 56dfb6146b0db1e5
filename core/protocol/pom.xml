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
  <artifactId>terrace-protocol</artifactId>
  <description>The contract between server and client, with its codecs.</description>

  <dependencies>
    <dependency>
      <groupId>dev.terrace</groupId>
      <artifactId>terrace-world</artifactId>
    </dependency>
    <dependency>
      <groupId>io.netty</groupId>
      <artifactId>netty-codec-http</artifactId>
    </dependency>
    <dependency>
      <!-- This makes Maven build the generator first. Tests compare with the protobuf-java that it brings. -->
      <groupId>dev.terrace</groupId>
      <artifactId>terrace-wiregen</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>io.github.ascopes</groupId>
        <artifactId>protobuf-maven-plugin</artifactId>
        <version>3.10.3</version>
        <configuration>
          <!-- A run that skips javac has no generator to run, and no use for its output. -->
          <skip>${maven.main.skip}</skip>
          <protocVersion>${protobuf.version}</protocVersion>
          <javaEnabled>false</javaEnabled>
          <ignoreProjectDependencies>true</ignoreProjectDependencies>
          <jvmMavenPlugins>
            <jvmMavenPlugin>
              <groupId>dev.terrace</groupId>
              <artifactId>terrace-wiregen</artifactId>
              <version>${project.version}</version>
              <mainClass>dev.terrace.wiregen.internal.ProtocPlugin</mainClass>
            </jvmMavenPlugin>
          </jvmMavenPlugins>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>generate</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
