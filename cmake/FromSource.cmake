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

# Debian's source of libsodium has no configure script. These are the answers that one would give.
set(sodium ${HARDWOOD_SOURCES}/libsodium)
file(GLOB_RECURSE sodium_sources ${sodium}/src/libsodium/*.c)
configure_file(${sodium}/builds/msvc/version.h sodium/sodium/version.h COPYONLY)
add_library(sodium STATIC ${sodium_sources})
target_include_directories(sodium SYSTEM PUBLIC ${sodium}/src/libsodium/include ${sodium}/src/libsodium/include/sodium
    ${PROJECT_BINARY_DIR}/sodium ${PROJECT_BINARY_DIR}/sodium/sodium)
target_compile_definitions(sodium PUBLIC SODIUM_STATIC PRIVATE CONFIGURED=1 NATIVE_LITTLE_ENDIAN HAVE_INLINE_ASM)
target_compile_options(sodium PRIVATE -fno-strict-aliasing -fno-strict-overflow -w)
hardwood_provide(sodium sodium)

# A page has no sockets of its own, and so no use for these two.
if(NOT EMSCRIPTEN)
    foreach(unwanted LIBUV_BUILD_TESTS UPNPC_BUILD_SHARED UPNPC_BUILD_TESTS UPNPC_BUILD_SAMPLE)
        set(${unwanted} OFF CACHE BOOL "")
    endforeach()
    add_subdirectory(${HARDWOOD_SOURCES}/libuv1 uv EXCLUDE_FROM_ALL)
    add_subdirectory(${HARDWOOD_SOURCES}/miniupnpc upnp EXCLUDE_FROM_ALL)
    hardwood_provide(uv uv_a)
    hardwood_provide(upnp libminiupnpc-static)
    file(COPY ${HARDWOOD_SOURCES}/miniupnpc/include/ DESTINATION upnp/installed/miniupnpc)
    target_include_directories(Needs::upnp INTERFACE ${PROJECT_BINARY_DIR}/upnp/installed)
    target_include_directories(Needs::uv INTERFACE ${HARDWOOD_SOURCES}/libuv1/include)
endif()
