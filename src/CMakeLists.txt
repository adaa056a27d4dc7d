# Each folder is a layer, built as one library. A layer may include only the layers that it USES, directly or through
# them; tests/check_layers.cmake holds it to that.
function(hardwood_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;LIBRARIES;WITHOUT")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
    foreach(unwanted main ${layer_WITHOUT})
        list(FILTER sources EXCLUDE REGEX "/${unwanted}\\.c$")
    endforeach()
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_options(${name} PRIVATE ${HARDWOOD_WARNINGS} -Wconversion)
    target_link_libraries(${name} PUBLIC ${layer_USES} ${layer_LIBRARIES})
    list(JOIN layer_USES "," uses)
    set_property(GLOBAL APPEND PROPERTY HARDWOOD_LAYERS -DUSES_${name}=${uses})
endfunction()

file(GLOB embedded_paths CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/shaders/*.glsl
    ${PROJECT_SOURCE_DIR}/assets/icon/*.png
    ${PROJECT_SOURCE_DIR}/assets/textures/*.png
    ${PROJECT_SOURCE_DIR}/assets/sounds/*.wav
    ${PROJECT_SOURCE_DIR}/assets/sounds/*.ogg
    ${PROJECT_SOURCE_DIR}/assets/music/*.ogg)
hardwood_embed(embedded_files ${HARDWOOD_FONT} ${embedded_paths})

hardwood_layer(base LIBRARIES embedded_files m)
hardwood_layer(frame USES base)
hardwood_layer(physics USES base)
# One translation unit lets the compiler inline a whole ball step.
if(NOT HARDWOOD_SANITIZE)
    set_target_properties(physics PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endif()
hardwood_layer(entity USES physics frame)
hardwood_layer(game USES entity frame)
hardwood_layer(bot USES game)
hardwood_layer(replay USES game)
if(TARGET Needs::enet)
    hardwood_layer(net USES bot LIBRARIES Needs::enet WITHOUT left_out)
else()
    hardwood_layer(net USES bot WITHOUT transport beacon)
endif()
hardwood_layer(ui USES base LIBRARIES Needs::stb)
hardwood_layer(render USES frame ui LIBRARIES glad Needs::cglm Needs::stb)
hardwood_layer(audio USES frame LIBRARIES Needs::sdl Needs::mixer)
hardwood_layer(hud USES frame ui)
hardwood_layer(platform USES base LIBRARIES glad Needs::sdl Needs::stb)
target_compile_definitions(platform PRIVATE _POSIX_C_SOURCE=200809L _DEFAULT_SOURCE _DARWIN_C_SOURCE)
hardwood_layer(app USES bot replay net hud render audio platform LIBRARIES Needs::cjson)

add_executable(hardwood app/main.c)
target_link_libraries(hardwood PRIVATE app)
target_compile_options(hardwood PRIVATE ${HARDWOOD_WARNINGS} -Wconversion)
target_compile_definitions(hardwood PRIVATE HARDWOOD_VERSION="${PROJECT_VERSION}")
set_target_properties(hardwood PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
