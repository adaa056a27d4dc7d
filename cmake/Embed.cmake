# Compiles files into the program, as the table that src/engine/base/embedded.h declares.
# Included, it defines hardwood_embed(). Run as a script, it turns INPUT into the array SYMBOL in OUTPUT.

if(CMAKE_SCRIPT_MODE_FILE)
    file(READ ${INPUT} hex HEX)
    file(SIZE ${INPUT} size)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    file(WRITE ${OUTPUT} "const unsigned char ${SYMBOL}[${size} + 1] = {${bytes}0};\n")
    return()
endif()

# hardwood_embed(TARGET FONT FILE...) makes a library. The font is embedded under the name "font".
function(hardwood_embed target font)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/embedded)
    foreach(path ${font} ${ARGN})
        cmake_path(GET path FILENAME name)
        if(path STREQUAL font)
            set(name font)
        endif()
        string(MAKE_C_IDENTIFIER "embedded_${name}" symbol)
        add_custom_command(
            OUTPUT ${folder}/${symbol}.c
            COMMAND ${CMAKE_COMMAND} -DINPUT=${path} -DOUTPUT=${folder}/${symbol}.c -DSYMBOL=${symbol}
                    -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
            DEPENDS ${path} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
            COMMENT "Embedding ${name}"
            VERBATIM)
        # The table holds each file's size, so a changed file must write the table again.
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
        file(SIZE ${path} size)
        list(APPEND sources ${folder}/${symbol}.c)
        string(APPEND declarations "extern const unsigned char ${symbol}[];\n")
        string(APPEND rows "    {\"${name}\", ${symbol}, ${size}},\n")
    endforeach()
    file(CONFIGURE OUTPUT ${folder}/table.c CONTENT
        "#include \"engine/base/embedded.h\"\n${declarations}const EmbeddedFile EMBEDDED_FILES[] = {\n${rows}    {0}};\n")
    add_library(${target} STATIC ${folder}/table.c ${sources})
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
endfunction()
