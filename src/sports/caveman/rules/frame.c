#include "sports/caveman/rules/frame.h"

const Talents *caveman_talents(CavemanCharacter folk)
{
    static const Talents TALENTS[CAVEMAN_COUNT] = {
        [CAVEMAN_GRUG] = {"Grug", 3, 3, 4, 2, false}, [CAVEMAN_ULA] = {"Ula", 4, 4, 1, 3, false},
        [CAVEMAN_REX] = {"Rex", 2, 2, 5, 3, true},    [CAVEMAN_TRIXIE] = {"Trixie", 2, 2, 3, 5, true},
        [CAVEMAN_ZIP] = {"Zip", 5, 1, 2, 4, true},    [CAVEMAN_MOG] = {"Mog", 2, 5, 3, 2, false},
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
        {"Mud Puddlers", {CAVEMAN_GRUG, CAVEMAN_MOG}, TERRAIN_TAR},
        {"Cold Feet", {CAVEMAN_ULA, CAVEMAN_ZIP}, TERRAIN_ICE},
        {"Fern Stompers", {CAVEMAN_TRIXIE, CAVEMAN_GRUG}, TERRAIN_TAR},
        {"Icicle Fangs", {CAVEMAN_ZIP, CAVEMAN_MOG}, TERRAIN_ICE},
        {"Lava Lords", {CAVEMAN_REX, CAVEMAN_ULA}, TERRAIN_VOLCANO},
    };
    return &TRIBES[rung - 1];
}
