#include "sports/caveman/rules/frame.h"

const Talents *caveman_talents(CavemanCharacter folk)
{
    static const Talents TALENTS[CAVEMAN_COUNT] = {
        [CAVEMAN_GRUG] = {.name = N_("Grug"), .speed = 3, .shooting = 3, .power = 4, .jumping = 2},
        [CAVEMAN_ULA] = {.name = N_("Ula"), .speed = 4, .shooting = 4, .power = 1, .jumping = 3},
        [CAVEMAN_REX] = {.name = N_("Rex"), .speed = 2, .shooting = 2, .power = 5, .jumping = 3, .has_claws = true},
        [CAVEMAN_TRIXIE] =
            {.name = N_("Trixie"), .speed = 2, .shooting = 2, .power = 3, .jumping = 5, .has_claws = true},
        [CAVEMAN_ZIP] = {.name = N_("Zip"), .speed = 5, .shooting = 1, .power = 2, .jumping = 4, .has_claws = true},
        [CAVEMAN_MOG] = {.name = N_("Mog"), .speed = 2, .shooting = 5, .power = 3, .jumping = 2},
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
        {.name = N_("Mud Puddlers"), .folk = {CAVEMAN_GRUG, CAVEMAN_MOG}, .terrain = TERRAIN_TAR},
        {.name = N_("Cold Feet"), .folk = {CAVEMAN_ULA, CAVEMAN_ZIP}, .terrain = TERRAIN_ICE},
        {.name = N_("Fern Stompers"), .folk = {CAVEMAN_TRIXIE, CAVEMAN_GRUG}, .terrain = TERRAIN_TAR},
        {.name = N_("Icicle Fangs"), .folk = {CAVEMAN_ZIP, CAVEMAN_MOG}, .terrain = TERRAIN_ICE},
        {.name = N_("Lava Lords"), .folk = {CAVEMAN_REX, CAVEMAN_ULA}, .terrain = TERRAIN_VOLCANO},
    };
    return &TRIBES[rung - 1];
}

enum { CAVEMAN_CHANNELS = 1168, PROP_CHANNELS = 1184, CHANNELS_A_PROP = 12 };

static void walk_seat(Walk *walk, CavemanSeat *caveman, const SeatView *seat)
{
    BoxScore *box = &caveman->box;
    int *const counts[] = {&box->points,   &box->made,    &box->tried,  &box->threes, &box->dunks,
                           &box->rebounds, &box->assists, &box->steals, &box->blocks, &box->knock_downs};
    walk_share(walk, &caveman->turbo);
    WALK_BOOL(walk, caveman->sprinting);
    WALK_BOOL(walk, caveman->immune);
    WALK_ENUM(walk, caveman->weapon, WEAPON_COUNT);
    for (int i = 0; i < COUNT_OF(counts); i++)
        walk_count(walk, counts[i]);

    const Call *call = &seat->call;
    walk_require(walk, seat->player.style < (seat->player.action == ACTION_ATTACK ? (int)WEAPON_COUNT : DUNK_COUNT));
    walk_require(walk, call->kind != CALL_DUNK || call->points < DUNK_COUNT);
    walk_require(walk, (call->kind != CALL_ARMED && call->kind != CALL_KNOCKED_DOWN) || call->points < WEAPON_COUNT);
}

void caveman_walk_frame(Walk *walk, Frame *frame)
{
    CavemanFrame *caveman = caveman_frame(frame);
    for (int seat = 0; seat < frame->seat_count; seat++) {
        walk_to_seat(walk, seat, SEAT_SPORT_CHANNELS);
        walk_seat(walk, &caveman->cavemen[seat], &frame->seats[seat]);
    }
    walk->next = CAVEMAN_CHANNELS;
    WALK_ENUM(walk, caveman->terrain, TERRAIN_COUNT);
    WALK_INT(walk, caveman->rung, 0, RUNGS);
    WALK_INT(walk, caveman->quarter, 1, 100);
    walk_seconds(walk, &caveman->shot_clock);
    walk_seat_or_none(walk, &caveman->holder, frame);
    walk_share(walk, &caveman->chance);
    for (int i = 0; i < MAX_PROPS; i++) {
        Prop *prop = &caveman->props[i];
        walk->next = PROP_CHANNELS + i * CHANNELS_A_PROP;
        WALK_INT(walk, prop->kind, 0, PROP_ROCK);
        WALK_ENUM(walk, prop->weapon, WEAPON_COUNT);
        walk_seat_or_none(walk, &prop->seat, frame);
        walk_position(walk, &prop->position);
        walk_vec3(walk, &prop->velocity, HUNDREDTH, CHANNEL_MAX_SPEED);
        WALK_INT(walk, prop->ticks_left, -CHANNEL_MAX_COUNT, CHANNEL_MAX_COUNT);
    }
}

void caveman_blend(Frame *frame, const Frame *from, double share)
{
    for (int i = 0; i < MAX_PROPS; i++) {
        const Prop *before = &caveman_frame(from)->props[i];
        Prop *prop = &caveman_frame(frame)->props[i];
        if (prop->kind == before->kind && prop->ticks_left < before->ticks_left)
            prop->position = v3_lerp(before->position, prop->position, share);
    }
}

void caveman_show_confirmed(Frame *frame, const Frame *confirmed)
{
    for (int seat = 0; seat < MAX_SEATS; seat++)
        caveman_frame(frame)->cavemen[seat].box = caveman_frame(confirmed)->cavemen[seat].box;
}
