# The program of the game's page.

drought_program(drought main.cpp)
target_link_libraries(drought PRIVATE drought_app)
drought_embed_catalogues(drought assets/randomizers game randomizers)
target_link_options(drought PRIVATE --no-entry -lembind -sMODULARIZE -sEXPORT_ES6
  -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH
  -sSTACK_SIZE=1MB  # the usual 64 kB overflows in forecasts
  # SDL's inline JavaScript uses the last three.
  -sEXPORTED_RUNTIME_METHODS=FS,autoResumeAudioContext,dynCall,createContext
  -Wno-version-check)  # of binaryen; see tools/web/toolchain.sh
