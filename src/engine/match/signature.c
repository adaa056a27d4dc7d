#include "engine/match/signature.h"

#include "engine/match/sport.h"

bool setup_has_athletes(const Setup *setup)
{
    return (!setup->pure || setup->twist == TWIST_FRENZY) && game_rules(setup->game)->has_athletes;
}

static const Athlete *athlete_of(const Setup *setup, int seat)
{
    assert(seat >= 0 && seat < setup->seat_count);
    return &ATHLETES[setup->seats[seat].look.character];
}

double athlete_edge(const Setup *setup, int seat, Trait trait)
{
    if (!setup_has_athletes(setup)) return 0;
    return (double)(athlete_of(setup, seat)->ratings[trait] - AVERAGE_RATING) / (BEST_RATING - AVERAGE_RATING);
}

Trait signature_kind(const Setup *setup, int seat)
{
    return athlete_of(setup, seat)->specialty;
}

void signature_earn(Match *match, int seat, double share, double behind, StepContext step)
{
    assert(seat_is_valid(seat) && share >= 0);
    Signature *signature = &match->signatures[seat];
    if (signature->stage != SIGNATURE_CHARGING || !setup_has_athletes(&match->setup)) return;
    signature->meter += share * (1 + clamp(behind, 0, 1));
    if (signature->meter < 1) return;
    *signature = (Signature){.stage = SIGNATURE_READY, .meter = 1};
    match_cue(step, EVENT_SIGNATURE_READY, seat, V3_ZERO);
}

bool signature_try(Match *match, int seat, Controls controls, Vec3 position, StepContext step)
{
    if (!(controls.pressed & BUTTON_D) || !signature_is_ready(match, seat)) return false;
    match->signatures[seat] = (Signature){.stage = SIGNATURE_WINDING_UP};
    ADD_EVENT(step, .kind = EVENT_SIGNATURE, .seat = seat, .ball = NO_BALL, .position = position,
              .variant = (int)signature_kind(&match->setup, seat));
    return true;
}

bool signature_is_armed(const Match *match, int seat, Trait kind)
{
    return match->signatures[seat].stage == SIGNATURE_ARMED && signature_kind(&match->setup, seat) == kind;
}

void signature_end(Match *match, int seat)
{
    if (match->signatures[seat].stage >= SIGNATURE_WINDING_UP) match->signatures[seat] = (Signature){0};
}

void signatures_tick(Match *match, StepContext step)
{
    static const double FRENZY_SECONDS = 6; /* to fill a meter */
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        Signature *signature = &match->signatures[seat];
        if (match->setup.twist == TWIST_FRENZY && match->phase == PHASE_PLAY)
            signature_earn(match, seat, TICK_SECONDS / FRENZY_SECONDS, 0, step);
        if (match->phase == PHASE_OVER) signature_end(match, seat);
        if (signature->stage != SIGNATURE_CHARGING) signature->ticks++;
        if (signature->stage == SIGNATURE_WINDING_UP && signature->ticks >= SIGNATURE_WIND_UP)
            signature->stage = SIGNATURE_ARMED;
    }
}
