#include "sports/squash/rules/forecast.h"

static Ruling note_impact(Forecast *forecast, Referee *referee, const Impact *impact)
{
    const Surface surface = (Surface)impact->shape->finish.tag;
    if (surface == SURFACE_FRONT && !referee->reached_front) forecast->front_wall = impact->position;
    forecast->boasted |= surface != SURFACE_FRONT && !referee->reached_front;
    if (surface == SURFACE_FLOOR && referee->bounces == 0) forecast->landing = impact->position;
    forecast->headroom = min(forecast->headroom, squash_out_height(impact->position.z) - impact->position.y);
    return referee_contact(referee, surface, impact->position);
}

void forecast_make(Forecast *forecast, const World *world, Body body, Referee referee)
{
    forecast->playable_from = FORECAST_TICKS;
    forecast->front_wall = forecast->landing = V3_ZERO;
    forecast->headroom = SQUASH_HEIGHT;
    forecast->boasted = false;

    Ruling ruling = PLAY_ON;
    int tick = 0;
    for (; tick < FORECAST_TICKS && ruling.call == CALL_NONE; tick++) {
        forecast->path[tick] = body.position;
        forecast->headroom = min(forecast->headroom, SQUASH_HEIGHT - body.position.y);
        if (referee_allows_return(&referee) && tick < forecast->playable_from) forecast->playable_from = tick;

        Impacts impacts;
        impacts.count = 0;
        world_step_ball(world, &body, &impacts);
        for (int i = 0; i < impacts.count && ruling.call == CALL_NONE; i++)
            ruling = note_impact(forecast, &referee, &impacts.items[i]);
        if (ruling.call == CALL_NONE && body.on_floor) ruling = referee_dead_ball(&referee);
    }
    forecast->length = tick;
    for (; tick < FORECAST_TICKS; tick++)
        forecast->path[tick] = V3_ZERO; /* the whole array is hashed */
    forecast->good = ruling.winner == referee.striker;
}
