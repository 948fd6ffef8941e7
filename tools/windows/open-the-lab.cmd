@rem This opens a command prompt in which drought-lab can be run from any folder.
@set "PATH=%~dp0;%PATH%"
@cmd /k drought-lab --help
