# A server for the world that is mounted at /world. Untested: see docs/shipping.md.
FROM maven:3.9-eclipse-temurin-17 AS build
COPY . /source
RUN /source/terrace --version
RUN cd /source && mvn -B -q -Dquick -Dmaven.test.skip -pl frontend/web -am package

FROM eclipse-temurin:17-jre
COPY --from=build /source/.build/lib /opt/terrace/lib
COPY --from=build /source/frontend/web/target/quick/terrace-web-*.jar /opt/terrace/lib/
COPY --from=build /source/frontend/web/target/quick/classes/META-INF/terrace/page/NOTICE.txt /opt/terrace/PAGE-NOTICE.txt
COPY --from=build /source/tools/cli/src/main/dist/terrace /opt/terrace/terrace
COPY --from=build /source/LICENSE /source/.build/THIRD-PARTY-NOTICES.txt /opt/terrace/
RUN /opt/terrace/terrace --prepare
USER 1000:1000
VOLUME /world
EXPOSE 7777
ENTRYPOINT ["/opt/terrace/terrace", "serve", "/world", "--listen", "0.0.0.0:7777"]
CMD ["--tls-cert", "/tls/fullchain.pem", "--tls-key", "/tls/privkey.pem"]
