#include "sports/shootout/rules/tally.h"

#include "sports/basketball/rules/hoop.h"

enum { FIRE_STREAK = 3, BONUS_POINTS = 2, FROST_POINTS = 1 };

bool tally_on_fire(const Tally *tally)
{
    return tally->streak >= FIRE_STREAK;
}

bool tally_is_frosted(const Tally *tally, Vec3 spot, double margin)
{
    for (int i = 0; i < tally->frost_count; i++)
        if (v3_floor_distance(spot, tally->frost[i]) <= FROST_RADIUS + margin) return true;
    return false;
}

int tally_worth(const Tally *tally, Vec3 spot, bool from_bonus)
{
    if (tally_is_frosted(tally, spot, 0)) return FROST_POINTS;
    const int points = (hoop_is_three_from(spot) ? 3 : 2) + (from_bonus ? BONUS_POINTS : 0);
    return tally_on_fire(tally) ? 2 * points : points;
}

void tally_basket(Tally *tally, bool keeps_streak)
{
    tally->made++;
    tally->streak = keeps_streak ? tally->streak + 1 : 0;
}

void tally_frost(Tally *tally, Vec3 spot)
{
    for (int i = FROST_SPOTS - 1; i > 0; i--)
        tally->frost[i] = tally->frost[i - 1];
    tally->frost[0] = spot;
    if (tally->frost_count < FROST_SPOTS) tally->frost_count++;
}

void tally_miss(Tally *tally)
{
    tally->streak = 0;
}

void tally_draw(const Tally *tally, int seat, Frame *frame)
{
    SeatView *view = &frame->seats[seat];
    view->tried = tally->tried;
    view->made = tally->made;
    view->streak = tally->streak;
    if (frame->phase == PHASE_OVER || (frame->turn != NO_SEAT && frame->turn != seat)) return;
    for (int i = 0; i < tally->frost_count; i++)
        ADD_MARKER(frame, .kind = MARKER_FROST, .seat = seat, .position = tally->frost[i], .radius = FROST_RADIUS,
                   .remaining = 1 - (double)i / FROST_SPOTS);
}

void tally_hash(Hash *hash, const Tally *tally)
{
    HASH_NUMBERS(hash, tally->tried, tally->made, tally->streak, tally->frost_count);
    hash_vec3s(hash, tally->frost, FROST_SPOTS);
}
