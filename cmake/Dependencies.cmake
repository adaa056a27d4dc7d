# Finds the libraries, the OpenGL loader and the font, and makes a target Needs::<name> for each library. Whatever is
# missing is named by its Debian package.

set(HARDWOOD_SOURCES "" CACHE PATH "A folder of the libraries' sources to build, in place of installed ones")
set(HARDWOOD_STB "" CACHE PATH "A folder of stb's headers, where there is no stb library")

function(hardwood_require found what package)
    if(NOT found)
        message(FATAL_ERROR "Hardwood needs ${what}. On Debian or Ubuntu: sudo apt-get install ${package}")
    endif()
endfunction()

function(hardwood_provide name)
    add_library(Needs::${name} INTERFACE IMPORTED GLOBAL)
    target_link_libraries(Needs::${name} INTERFACE ${ARGN})
endfunction()

function(hardwood_find_library name module package)
    pkg_check_modules(${module} QUIET IMPORTED_TARGET GLOBAL ${module})
    hardwood_require("${${module}_FOUND}" ${module} ${package})
    hardwood_provide(${name} PkgConfig::${module})
endfunction()

if(HARDWOOD_STB)
    file(CONFIGURE OUTPUT stb.c CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#include <stb_image.h>
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>
]])
    add_library(stb STATIC ${PROJECT_BINARY_DIR}/stb.c)
    target_include_directories(stb SYSTEM PUBLIC ${HARDWOOD_STB})
    hardwood_provide(stb stb)
endif()

if(HARDWOOD_SOURCES)
    include(${CMAKE_CURRENT_LIST_DIR}/FromSource.cmake)
else()
    find_package(PkgConfig QUIET)
    hardwood_require("${PKG_CONFIG_FOUND}" pkg-config pkg-config)
    hardwood_find_library(sdl sdl2 libsdl2-dev)
    if(sdl2_VERSION VERSION_LESS 2.26)
        message(FATAL_ERROR "Hardwood needs SDL 2.26 or later, as in Debian 12 or Ubuntu 24.04, not ${sdl2_VERSION}")
    endif()
    hardwood_find_library(mixer SDL2_mixer libsdl2-mixer-dev)
    hardwood_find_library(cglm cglm libcglm-dev)
    hardwood_find_library(cjson libcjson libcjson-dev)
    hardwood_find_library(sodium libsodium libsodium-dev)
    hardwood_find_library(uv libuv libuv1-dev)
    hardwood_find_library(upnp miniupnpc libminiupnpc-dev)
    if(NOT HARDWOOD_STB)
        hardwood_find_library(stb stb libstb-dev)
    endif()
    if(HARDWOOD_TESTS)
        hardwood_find_library(cmocka cmocka libcmocka-dev)
    endif()
endif()

# SDL.h would otherwise bring in every vector instruction's header, which is most of the time that a file takes to parse.
target_compile_definitions(Needs::sdl INTERFACE SDL_DISABLE_IMMINTRIN_H SDL_MAIN_HANDLED)

find_file(HARDWOOD_FONT NAMES Inter-ExtraBold.otf Inter-ExtraBold.ttf
    PATHS /usr/share/fonts/opentype/inter /usr/share/fonts/truetype/inter NO_CMAKE_FIND_ROOT_PATH
    DOC "The TrueType or OpenType font to embed")
hardwood_require("${HARDWOOD_FONT}" "the font Inter, or another named by -DHARDWOOD_FONT=FILE" fonts-inter)
find_file(HARDWOOD_FONT_LICENCE copyright PATHS /usr/share/doc/fonts-inter NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
    DOC "That font's licence, which is installed with the game")
find_file(HARDWOOD_CJK_FONT_LICENCE copyright PATHS /usr/share/doc/fonts-noto-cjk NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
    DOC "The licence of the font for Chinese, Japanese and Korean, likewise")

find_program(HARDWOOD_GLAD glad)
hardwood_require("${HARDWOOD_GLAD}" "glad 2" python3-glad)
set(glad_folder ${PROJECT_BINARY_DIR}/glad)
add_custom_command(
    OUTPUT ${glad_folder}/src/gl.c ${glad_folder}/include/glad/gl.h
    COMMAND ${HARDWOOD_GLAD} --quiet --reproducible --api gl:core=3.3 --extensions GL_EXT_texture_filter_anisotropic
            --out-path ${glad_folder} c
    COMMENT "Generating the OpenGL loader"
    VERBATIM)
add_library(glad STATIC ${glad_folder}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_folder}/include)
