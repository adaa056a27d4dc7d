# Builds the libraries into the game, from the sources that cmake/sources.sh puts in HARDWOOD_SOURCES.

set(CMAKE_POLICY_DEFAULT_CMP0077 NEW) # so that these variables overrule the libraries' options
set(BUILD_SHARED_LIBS OFF)
foreach(unwanted SDL_SHARED SDL_TEST SDL_RENDER SDL2MIXER_VENDORED SDL2MIXER_INSTALL SDL2MIXER_SAMPLES SDL2MIXER_CMD
        SDL2MIXER_FLAC SDL2MIXER_MOD SDL2MIXER_MP3 SDL2MIXER_MIDI SDL2MIXER_OPUS)
    set(${unwanted} OFF CACHE BOOL "")
endforeach()
set(SDL2MIXER_VORBIS STB CACHE STRING "")
add_subdirectory(${HARDWOOD_SOURCES}/libsdl2 sdl EXCLUDE_FROM_ALL)
add_subdirectory(${HARDWOOD_SOURCES}/libsdl2-mixer mixer EXCLUDE_FROM_ALL)
hardwood_provide(sdl SDL2-static)
hardwood_provide(mixer SDL2_mixer)
foreach(library SDL2-static SDL2_mixer)
    set_property(TARGET ${library} PROPERTY INTERFACE_SYSTEM_INCLUDE_DIRECTORIES
        $<TARGET_PROPERTY:${library},INTERFACE_INCLUDE_DIRECTORIES>)
endforeach()

add_library(cjson STATIC ${HARDWOOD_SOURCES}/cjson/cJSON.c)
target_include_directories(cjson SYSTEM PUBLIC ${HARDWOOD_SOURCES}/cjson)
target_compile_definitions(cjson PUBLIC CJSON_HIDE_SYMBOLS)
hardwood_provide(cjson cjson)

hardwood_provide(cglm)
target_include_directories(Needs::cglm INTERFACE ${HARDWOOD_SOURCES}/headers)
