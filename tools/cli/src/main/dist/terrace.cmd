@echo off
rem Runs Terrace from the lib folder beside this file, or in TERRACE_HOME. A checkout has the page in TERRACE_PAGE.
setlocal
if not defined TERRACE_HOME set "TERRACE_HOME=%~dp0."
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
set "jars=%TERRACE_HOME%\lib\*"
if defined TERRACE_PAGE set "jars=%jars%;%TERRACE_PAGE%\*"
"%java%" --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow -Djava.awt.headless=true %TERRACE_JAVA_OPTS% -cp "%jars%" dev.terrace.cli.internal.Main %*
exit /b %errorlevel%
