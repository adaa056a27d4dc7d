# Finds the libraries, the OpenGL loader and the font. Whatever is missing is named by its Debian package.

function(hardwood_require found what package)
    if(NOT found)
        message(FATAL_ERROR "Hardwood needs ${what}. On Debian or Ubuntu: sudo apt-get install ${package}")
    endif()
endfunction()

# Makes the target PkgConfig::<module>.
macro(hardwood_find_library module package)
    pkg_check_modules(${module} QUIET IMPORTED_TARGET GLOBAL ${module})
    hardwood_require("${${module}_FOUND}" ${module} ${package})
endmacro()

find_package(PkgConfig QUIET)
hardwood_require("${PKG_CONFIG_FOUND}" pkg-config pkg-config)

hardwood_find_library(sdl2 libsdl2-dev)
hardwood_find_library(SDL2_mixer libsdl2-mixer-dev)
hardwood_find_library(cglm libcglm-dev)
hardwood_find_library(stb libstb-dev)
hardwood_find_library(libcjson libcjson-dev)
hardwood_find_library(libenet libenet-dev)
if(HARDWOOD_TESTS)
    hardwood_find_library(cmocka libcmocka-dev)
endif()

find_file(HARDWOOD_FONT NAMES Inter-ExtraBold.otf Inter-ExtraBold.ttf
    PATHS /usr/share/fonts/opentype/inter /usr/share/fonts/truetype/inter
    DOC "The TrueType or OpenType font to embed")
hardwood_require("${HARDWOOD_FONT}" "the font Inter, or another named by -DHARDWOOD_FONT=FILE" fonts-inter)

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

# SDL.h would otherwise bring in every vector instruction's header, which is most of the time that a file takes to parse.
set_property(TARGET PkgConfig::sdl2 APPEND PROPERTY INTERFACE_COMPILE_DEFINITIONS SDL_DISABLE_IMMINTRIN_H)
