#include "sports/squash/rules/forecast.h"

static Ruling note_impact(Forecast *forecast, Referee *referee, const Impact *impact)
{
    const Surface surface = (Surface)impact->shape->finish.tag;
    forecast->boasted |= surface != SURFACE_FRONT && !referee->reached_front;
    if (surface == SURFACE_FLOOR && referee->bounces == 0) forecast->landing = impact->position;
    return referee_contact(referee, surface, impact->position);
}

void forecast_make(Forecast *forecast, MatchCourt court, Body body, Referee referee)
{
    *forecast = (Forecast){.playable_from = FORECAST_TICKS, .playable_until = FORECAST_TICKS};
    World world;
    match_court_world(&world, &court);
    Ruling ruling = PLAY_ON;
    int tick = 0;
    for (; tick < FORECAST_TICKS && ruling.call == CALL_NONE; tick++) {
        forecast->path[tick] = body.position;
        if (tick < forecast->playable_from && referee_allows_return(&referee)) forecast->playable_from = tick;

        Impacts impacts;
        impacts.count = 0;
        world_step_ball(&world, &body, &impacts);
        for (const Impact *impact = impacts.items; impact < impacts.items + impacts.count; impact++) {
            if (match_court_is_nick(court, impact->position, impact->velocity_in))
                forecast->playable_until = min_int(forecast->playable_until, tick + 1);
            if (ruling.call == CALL_NONE) ruling = note_impact(forecast, &referee, impact);
        }
        if (ruling.call == CALL_NONE && body.on_floor) ruling = referee_dead_ball(&referee);
    }
    forecast->playable_until = min_int(forecast->playable_until, tick);
    forecast->good = ruling.winner == referee.striker;
}

void forecast_hash(Hash *hash, const Forecast *forecast)
{
    HASH_NUMBERS(hash, forecast->playable_from, forecast->playable_until, forecast->boasted, forecast->good);
    hash_vec3(hash, forecast->landing);
    hash_vec3s(hash, forecast->path, FORECAST_TICKS);
}
