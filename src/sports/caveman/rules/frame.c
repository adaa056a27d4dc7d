#include "sports/caveman/rules/frame.h"

const Talents *folk_talents(Folk folk)
{
    static const Talents TALENTS[FOLK_COUNT] = {
        [FOLK_GRUG] = {"Grug", 3, 3, 4, 2, false}, [FOLK_ULA] = {"Ula", 4, 4, 1, 3, false},
        [FOLK_REX] = {"Rex", 2, 2, 5, 3, true},    [FOLK_TRIXIE] = {"Trixie", 2, 2, 3, 5, true},
        [FOLK_ZIP] = {"Zip", 5, 1, 2, 4, true},    [FOLK_MOG] = {"Mog", 2, 5, 3, 2, false},
    };
    return &TALENTS[folk];
}

Vec3 tar_pit(int number)
{
    static const Vec3 PITS[TAR_PITS] = {{-8, 0, -3.6}, {-2.6, 0, 2.4}, {2.6, 0, -2.4}, {8, 0, 3.6}};
    return PITS[number];
}

const Tribe *tribe_on_rung(int rung)
{
    static const Tribe TRIBES[RUNGS] = {
        {"Mud Puddlers", {FOLK_GRUG, FOLK_MOG}, TERRAIN_TAR},     {"Cold Feet", {FOLK_ULA, FOLK_ZIP}, TERRAIN_ICE},
        {"Fern Stompers", {FOLK_TRIXIE, FOLK_GRUG}, TERRAIN_TAR}, {"Icicle Fangs", {FOLK_ZIP, FOLK_MOG}, TERRAIN_ICE},
        {"Lava Lords", {FOLK_REX, FOLK_ULA}, TERRAIN_VOLCANO},
    };
    return &TRIBES[rung - 1];
}
