/* How well a striker plays the stroke that they have prepared. */
#include "sports/squash/rules/striker.h"

/* Factors on a stroke's quality. */
static const double UNREADY_QUALITY = 0.35, DIVING_QUALITY = 0.15, SHAKEN_QUALITY = 0.6, TIRED_QUALITY = 0.6;
static const double OFF_T_QUALITY = 0.9;
static const double DEEP_ATTACK_QUALITY = 0.35; /* of a drop or a kill from the back wall */
static const double FORCED_QUALITY = 0.45;      /* of the fourth of them in a row */
static const double DISGUISE_QUALITY[DISGUISE_COUNT] = {
    [DISGUISE_NONE] = 1, [DISGUISE_HOLD] = 0.88, [DISGUISE_SWITCH] = 0.8};
static const double WORST_LOB = 0.65; /* the quality that a lob has at least, which makes it the shot for trouble */
static const double FLAWED = 0.6;     /* a factor below this is remarked on */

/* What the best rating adds or saves, and the worst costs, as a share. */
static const double PACE_EDGE = 0.08, SCATTER_EDGE = 0.17;

Stroke striker_choose(const Striker *striker, const Body *ball, CallKind *flaw)
{
    const Backswing *backswing = &striker->backswing;
    const bool diving = striker->footing == FOOTING_DIVING;
    const Disguise disguise = diving ? DISGUISE_NONE : backswing_disguise(backswing);
    const double readiness = lerp(UNREADY_QUALITY, 1, ramp(backswing->ticks, 0, BACKSWING_TICKS));
    const double comfort = diving                 ? DIVING_QUALITY
                           : striker->second_wind ? 1
                                                  : footwork_comfort(&striker->player, ball->position);
    const double balance = (striker->shaken ? SHAKEN_QUALITY : 1) * (striker->was_set ? 1 : OFF_T_QUALITY) *
                           lerp(1, TIRED_QUALITY, striker_tiredness(striker));
    const bool attacks = stroke_is_attack(backswing->kind);
    const double patience = attacks ? lerp(1, FORCED_QUALITY, ramp(striker->attacks_in_a_row, 1, 3)) : 1;
    const double touch = attacks ? lerp(1, DEEP_ATTACK_QUALITY, ramp(ball->position.z, 1, 4.5)) : 1;
    const double rushed = lerp(1, 0.75, ramp(v3_length(ball->velocity), 7, 16));
    const double quality = comfort * balance * patience * touch * rushed * DISGUISE_QUALITY[disguise];
    *flaw = diving                 ? CALL_NONE
            : readiness < FLAWED   ? CALL_LATE_SWING
            : patience < 1         ? CALL_FORCED
            : comfort < FLAWED / 2 ? CALL_STRETCHED
                                   : CALL_NONE;
    return (Stroke){
        .kind = backswing->kind,
        .side = backswing->side,
        .quality = readiness * lerp(backswing->kind == STROKE_LOB ? WORST_LOB : 0, 1, quality),
        .pace = 1 + PACE_EDGE * striker->edges[TRAIT_POWER],
        .scatter = striker->flawless ? 0 : 1 - SCATTER_EDGE * striker->edges[TRAIT_TOUCH],
        .disguise = disguise,
    };
}
