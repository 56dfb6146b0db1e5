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
  <artifactId>terrace-server</artifactId>
  <description>The tick loop, connections, disclosure and delivery.</description>

  <dependencies>
    <dependency>
      <groupId>dev.terrace</groupId>
      <artifactId>terrace-sim</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.terrace</groupId>
      <artifactId>terrace-store</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.terrace</groupId>
      <artifactId>terrace-protocol</artifactId>
    </dependency>
    <dependency>
      <groupId>com.password4j</groupId>
      <artifactId>password4j</artifactId>
      <version>1.8.4</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
