@echo off
rem Starts Referee from the folder that it was unpacked in.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" -version >nul 2>&1 <nul
if errorlevel 1 (
  echo referee: Java is not found. Install Java 17 or later, or set JAVA_HOME to its folder. 1>&2
  exit /b 70
)
rem Without arguments, the jar is the server.
if "%~1"=="" goto help
"%java%" -jar "%~dp0..\referee-runner.jar" %*
exit /b %errorlevel%
:help
"%java%" -jar "%~dp0..\referee-runner.jar" --help
