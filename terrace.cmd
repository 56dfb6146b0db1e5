@echo off
rem Runs Terrace from this checkout, after building whatever is missing or stale.
setlocal
set "TERRACE_HOME=%~dp0.build"
pushd "%~dp0"
if not exist .build\built goto build
powershell -NoProfile -Command "$built = (Get-Item .build\built).LastWriteTime; $sources = @(Get-Item pom.xml, *\*\pom.xml) + @(Get-Item *\*\src\main | Get-ChildItem -Recurse); exit [int](@($sources | Where-Object LastWriteTime -gt $built).Count -gt 0)"
if not errorlevel 1 goto run

:build
echo terrace: building (the first time takes a minute or two) 1>&2
if not exist .build mkdir .build
if exist tools\cli\target\quick\lib rmdir /s /q tools\cli\target\quick\lib
call mvn -B -q -Dquick -Dmaven.test.skip -pl tools/cli -am package > .build\build.log 2>&1
if errorlevel 1 goto failed
if exist .build\lib rmdir /s /q .build\lib
move tools\cli\target\quick\lib .build\lib > nul
for %%j in (tools\cli\target\quick\terrace-cli-*.jar) do copy /b "%%j" .build\lib > nul
echo built> .build\built

:run
popd
"%~dp0tools\cli\src\main\dist\terrace.cmd" %*

:failed
echo terrace: the build failed; see %TERRACE_HOME%\build.log 1>&2
exit /b 1
