# Compiles files into the program, as the table that src/engine/base/embedded.h declares. Included, it defines
# hardwood_embed(). Run as a script, it writes that table to OUTPUT. The assembler reads the files, which is far quicker
# than compiling them as arrays.

if(CMAKE_SCRIPT_MODE_FILE)
    include(${FILE_LIST})
    if(LATE_FOLDER)
        file(REMOVE_RECURSE ${LATE_FOLDER})
        file(COPY ${late} DESTINATION ${LATE_FOLDER})
    endif()
    foreach(path ${font} ${files} ${late})
        cmake_path(GET path FILENAME name)
        if(path STREQUAL font)
            set(name font)
        endif()
        list(FIND late ${path} late_index)
        if(LATE_FOLDER AND late_index GREATER -1)
            string(APPEND rows "    {\"${name}\", 0, 0},\n")
            continue()
        endif()
        string(MAKE_C_IDENTIFIER "embedded_${name}" symbol)
        file(SIZE ${path} size)
        string(APPEND arrays "EMBED(${symbol}, \"${path}\")\n")
        string(APPEND rows "    {\"${name}\", ${symbol}, ${size}},\n")
    endforeach()
    file(WRITE ${OUTPUT} [[
#include "engine/base/embedded.h"
#ifdef __wasm__
#define OPEN(name) ".section .rodata." name ",\"\",@\n"
#define CLOSE(name) ".size " name ", .-" name "\n"
#else
#define OPEN(name) ".data\n"
#define CLOSE(name) ".text\n"
#endif
#define EMBED(symbol, path) \
    __asm__(OPEN(#symbol) ".globl " #symbol "\n.p2align 3\n" #symbol ":\n" \
            ".incbin \"" path "\"\n.byte 0\n" CLOSE(#symbol)); \
    extern const unsigned char symbol[] __asm__(#symbol);
]] "${arrays}EmbeddedFile EMBEDDED_FILES[] = {\n${rows}    {0}};\n")
    return()
endif()

# hardwood_embed(TARGET FONT file FILES file... LATE file...) makes a library. The font gets the name "font". A file
# may be a custom command's output. For a browser the late ones go in the build's folder late/, for the page to fetch.
function(hardwood_embed target)
    cmake_parse_arguments(PARSE_ARGV 1 given "" FONT "FILES;LATE")
    set(stem ${CMAKE_CURRENT_BINARY_DIR}/${target})
    file(CONFIGURE OUTPUT ${stem}.cmake CONTENT
        "set(font [[${given_FONT}]])\nset(files [[${given_FILES}]])\nset(late [[${given_LATE}]])\n")
    if(EMSCRIPTEN)
        set(late_folder ${PROJECT_BINARY_DIR}/late)
    endif()
    add_custom_command(
        OUTPUT ${stem}.c
        COMMAND ${CMAKE_COMMAND} -DFILE_LIST=${stem}.cmake -DOUTPUT=${stem}.c -DLATE_FOLDER=${late_folder}
                -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        DEPENDS ${given_FONT} ${given_FILES} ${given_LATE} ${stem}.cmake ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        COMMENT "Embedding the assets"
        VERBATIM)
    add_library(${target} STATIC ${stem}.c)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
    # Neither link-time optimisation nor a compiler cache sees what the assembler reads.
    target_compile_options(${target} PRIVATE -fno-lto)
    set_target_properties(${target} PROPERTIES C_COMPILER_LAUNCHER "")
endfunction()
