# Everything but the entry point is one library, which the tests link too. tests/check_layers.cmake says which folder
# may include which.
file(GLOB embedded_paths CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/shaders/*.glsl
    ${PROJECT_SOURCE_DIR}/src/sports/*/view/*.glsl
    ${PROJECT_SOURCE_DIR}/assets/cards/*.png
    ${PROJECT_SOURCE_DIR}/assets/tour/*.json
    ${PROJECT_SOURCE_DIR}/assets/icon/hardwood.png
    ${PROJECT_SOURCE_DIR}/assets/textures/*.png
    ${PROJECT_SOURCE_DIR}/assets/sounds/*.wav
    ${PROJECT_SOURCE_DIR}/assets/sounds/*.ogg)
file(GLOB music CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/music/*.ogg)
include(${PROJECT_SOURCE_DIR}/cmake/Languages.cmake)
# A browser fetches these once the menu is up.
set(late_files ${music} ${late_font_files})
hardwood_embed(embedded_files FONT ${HARDWOOD_FONT} FILES ${embedded_paths} ${language_files} LATE ${late_files})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/app/main\\.c$")

add_library(game STATIC ${sources})
target_include_directories(game PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_options(game PRIVATE ${HARDWOOD_WARNINGS} -Wconversion)
target_link_libraries(game PUBLIC embedded_files glad Needs::sdl Needs::mixer Needs::cglm Needs::stb Needs::cjson
    Needs::sodium $<TARGET_NAME_IF_EXISTS:Needs::uv> $<TARGET_NAME_IF_EXISTS:Needs::upnp> m)

file(GLOB_RECURSE platform_sources engine/platform/*.c engine/net/sockets/*.c)
set_source_files_properties(${platform_sources} PROPERTIES
    COMPILE_DEFINITIONS "_POSIX_C_SOURCE=200809L;_DEFAULT_SOURCE;_DARWIN_C_SOURCE;NOMINMAX")

set_source_files_properties(app/storage/settings.c PROPERTIES COMPILE_DEFINITIONS HARDWOOD_RELAY="${HARDWOOD_RELAY}")

# One translation unit lets the compiler inline a whole ball step.
if(NOT HARDWOOD_SANITIZE)
    file(GLOB physics_sources engine/physics/*.c)
    set_source_files_properties(${physics_sources} PROPERTIES UNITY_GROUP physics)
    set_target_properties(game PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endif()

add_executable(hardwood app/main.c)
target_link_libraries(hardwood PRIVATE game)
target_compile_options(hardwood PRIVATE ${HARDWOOD_WARNINGS} -Wconversion)
target_compile_definitions(hardwood PRIVATE HARDWOOD_VERSION="${PROJECT_VERSION}")
set_target_properties(hardwood PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
