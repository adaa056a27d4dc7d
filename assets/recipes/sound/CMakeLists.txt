# `cmake --build BUILD --target sounds` writes assets/sounds and assets/music again. It needs sox.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_executable(sound_recipes ${sources})
target_compile_definitions(sound_recipes PRIVATE _POSIX_C_SOURCE=200809L)
target_compile_options(sound_recipes PRIVATE ${HARDWOOD_WARNINGS} -Wconversion)
target_link_libraries(sound_recipes PRIVATE game)

add_custom_target(sounds
    COMMAND sound_recipes
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/assets
    COMMENT "Synthesising the sounds and the music"
    VERBATIM)
