# The programs that make the files in assets/. They run only when asked for: the targets `textures` and `sounds`.
add_executable(make_textures EXCLUDE_FROM_ALL texture/make_textures.c texture/noise.c)
target_link_libraries(make_textures PRIVATE base PkgConfig::stb)
target_compile_options(make_textures PRIVATE ${HARDWOOD_WARNINGS})
add_custom_target(textures make_textures WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/assets/textures)
add_subdirectory(sound)
