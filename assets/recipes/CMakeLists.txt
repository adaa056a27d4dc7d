# The programs that make the files in assets/. They run only when asked for: the targets `textures`, `icon` and `sounds`.
foreach(pictures textures icon)
    add_executable(make_${pictures} EXCLUDE_FROM_ALL texture/make_${pictures}.c texture/noise.c)
    target_link_libraries(make_${pictures} PRIVATE game Needs::stb)
    target_compile_options(make_${pictures} PRIVATE ${HARDWOOD_WARNINGS})
    add_custom_target(${pictures} make_${pictures} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/assets/${pictures})
endforeach()
add_subdirectory(sound)
