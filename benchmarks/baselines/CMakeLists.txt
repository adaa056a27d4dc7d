# The programs that the benchmarks compare the game with. They are a project of their own, so that neither the game nor
# its tests need C++ or Bullet.
cmake_minimum_required(VERSION 3.21)
project(HardwoodBaselines LANGUAGES C CXX)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-O2 -Wall -Wextra)

find_package(PkgConfig REQUIRED)
pkg_check_modules(drawing REQUIRED QUIET IMPORTED_TARGET sdl2 gl)
pkg_check_modules(bullet REQUIRED QUIET IMPORTED_TARGET bullet)

add_executable(bare_scene bare_scene.c)
target_link_libraries(bare_scene PkgConfig::drawing m)

add_library(frame_clock MODULE frame_clock.c)
target_compile_definitions(frame_clock PRIVATE _GNU_SOURCE)
target_link_libraries(frame_clock ${CMAKE_DL_LIBS})

add_executable(bullet_court bullet_court.cpp)
target_link_libraries(bullet_court PkgConfig::bullet)
