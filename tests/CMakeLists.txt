# Each tests/<layer>/test_<name>.c is one program and one CTest test, run in a scratch folder of its own. It is linked
# with its layer and with tests/support, and with the other files in its folder.
file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC bot Needs::cmocka)
target_compile_options(test_support PUBLIC ${HARDWOOD_WARNINGS})
target_compile_definitions(test_support PUBLIC _POSIX_C_SOURCE=200809L)

if(HARDWOOD_SANITIZE)
    add_library(keep_libraries OBJECT sanitize/keep_libraries.c)
    target_link_libraries(platform INTERFACE $<TARGET_OBJECTS:keep_libraries>)
    add_dependencies(platform keep_libraries)
endif()

foreach(layer app net)
    file(GLOB fixtures CONFIGURE_DEPENDS ${layer}/*.c)
    list(FILTER fixtures EXCLUDE REGEX "/test_[^/]*$")
    add_library(${layer}_fixtures STATIC ${fixtures})
    target_link_libraries(${layer}_fixtures PUBLIC ${layer} test_support)
endforeach()
add_dependencies(app_fixtures hardwood)
target_compile_definitions(app_fixtures PUBLIC HARDWOOD_BINARY="$<TARGET_FILE:hardwood>"
    HARDWOOD_SOURCE="${PROJECT_SOURCE_DIR}" HARDWOOD_SAVED_FILES="${CMAKE_CURRENT_SOURCE_DIR}/app/saved")

file(GLOB test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
foreach(source ${test_sources})
    cmake_path(GET source PARENT_PATH layer)
    string(REGEX REPLACE "(.*)/test_(.*)\\.c" "\\1.\\2" name ${source})
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE ${layer} test_support)
    if(TARGET ${layer}_fixtures)
        target_link_libraries(${name} PRIVATE ${layer}_fixtures)
    elseif(layer STREQUAL render)
        target_link_libraries(${name} PRIVATE platform hud)
    endif()
    set(scratch ${CMAKE_CURRENT_BINARY_DIR}/scratch/${name})
    file(MAKE_DIRECTORY ${scratch})
    # The tests that press real keys have a display of their own. The rest draw off screen, and none makes a sound.
    # Those that broadcast have a network of their own.
    set(sandbox "")
    if(name MATCHES "keys$")
        set(sandbox xvfb-run --auto-servernum "--server-args=-screen 0 640x360x24 -noreset -nolisten tcp")
    elseif(name MATCHES "local_list$|monkey$")
        set(sandbox unshare --map-root-user --net)
    endif()
    add_test(NAME ${name} COMMAND ${sandbox} $<TARGET_FILE:${name}> WORKING_DIRECTORY ${scratch})
    set_tests_properties(${name} PROPERTIES TIMEOUT 400 ENVIRONMENT
        "XDG_DATA_HOME=${scratch}/home;SDL_AUDIODRIVER=dummy;LSAN_OPTIONS=print_suppressions=0:suppressions=${CMAKE_CURRENT_SOURCE_DIR}/sanitize/leaks.txt")
endforeach()

add_custom_target(settings_page ${CMAKE_COMMAND} -E env HARDWOOD_REWRITE=1 $<TARGET_FILE:app.settings_page>)

get_property(layers GLOBAL PROPERTY HARDWOOD_LAYERS)
add_test(NAME layers COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR}/src ${layers}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/check_layers.cmake)
add_subdirectory(portable)
if(HARDWOOD_SANITIZE)
    add_subdirectory(fuzz)
endif()
