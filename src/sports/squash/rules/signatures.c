#include "sports/squash/rules/signatures.h"

static const int SECOND_WIND_TICKS = TICKS(9), SHARED_WIND_TICKS = TICKS(6.5);
static const int KNOCK_BACK_TICKS = TICKS(0.8);
static const double KNOCKED_QUALITY = 0.2;   /* a factor on the return of a cannonball */
static const double CANNONBALL_FATIGUE = 12; /* it tires like this many metres */
static const double NEARLY_BEATEN = 6;       /* points behind */

void signatures_earn(Game *game, int seat, double share, StepContext step)
{
    const int *points = squash_state(game)->card.points, side = squash_side_of(game, seat);
    signature_earn(&game->match, seat, share, (points[1 - side] - points[side]) / NEARLY_BEATEN, step);
}

void signatures_step(Game *game, int seat, Controls controls, StepContext step)
{
    Match *match = &game->match;
    Striker *striker = &squash_state(game)->strikers[seat];
    signature_try(match, seat, controls, striker->player.position, step);
    const bool own = signature_is_armed(match, seat, TRAIT_SPEED);
    striker->second_wind = own || (squash_is_doubles(game) && signature_is_armed(match, mate_of(seat), TRAIT_SPEED));
    const int lasts = squash_is_doubles(game) ? SHARED_WIND_TICKS : SECOND_WIND_TICKS;
    if (own && match->signatures[seat].ticks >= lasts) signature_end(match, seat);
}

/* It cannot be played from a dive. */
StrokeKind signatures_stroke_kind(const Game *game, int seat, StrokeKind kind)
{
    if (squash_state(game)->strikers[seat].footing == FOOTING_DIVING) return kind;
    return signature_is_armed(&game->match, seat, TRAIT_POWER)   ? STROKE_CANNONBALL
           : signature_is_armed(&game->match, seat, TRAIT_TOUCH) ? STROKE_DEAD_NICK
                                                                 : kind;
}

static bool faces_cannonball(const Game *game, int seat)
{
    return squash_state(game)->stroke == STROKE_CANNONBALL && !squash_state(game)->strikers[seat].flawless;
}

Stroke signatures_change_stroke(const Game *game, int seat, Stroke stroke)
{
    const StrokeKind kind = signatures_stroke_kind(game, seat, stroke.kind);
    if (stroke_is_signature(kind)) return (Stroke){.kind = kind, .side = stroke.side, .quality = 1};
    if (faces_cannonball(game, seat)) stroke.quality *= KNOCKED_QUALITY;
    return stroke;
}

void signatures_strike(Game *game, int seat, StrokeKind kind)
{
    Striker *striker = &squash_state(game)->strikers[seat];
    if (stroke_is_signature(kind)) signature_end(&game->match, seat);
    if (!faces_cannonball(game, seat)) return;
    for (int place = squash_side_of(game, seat); place < squash_on_court(game); place += 2) {
        squash_striker(squash_state(game), place)->fatigue += CANNONBALL_FATIGUE * striker->tiring;
        squash_striker(squash_state(game), place)->shaken = true;
    }
    if (kind == STROKE_LOB) return;
    striker_stumble(striker, KNOCK_BACK_TICKS);
    match_call(&game->match, seat, CALL_KNOCKED_BACK, 0, striker->player.position);
}

void signatures_end_rally(Game *game, int seat)
{
    if (signature_is_armed(&game->match, seat, TRAIT_SPEED)) signature_end(&game->match, seat);
    squash_state(game)->strikers[seat].second_wind = false;
}
