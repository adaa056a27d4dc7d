#include "engine/match/bot.h"

#include <string.h>

void bot_start(Bot *bot, Level level, Style style, int seat, uint64_t seed)
{
    memset(bot, 0, sizeof *bot);
    bot->bot = brain_make(level, style, seat, seed);
}

Input bot_think(Bot *bot, const Game *game)
{
    switch (game->match.setup.game) {
    case GAME_ARCADE: return arcade_think(&bot->shootout, &bot->bot, game);
    case GAME_CONTEST: return contest_think(&bot->shootout, &bot->bot, game);
    case GAME_HORSE: return horse_think(&bot->shootout, &bot->bot, game);
    case GAME_CLASSIC: return classic_think(&bot->hand_aim, &bot->bot, game);
    case GAME_PRACTICE: return practice_think(&bot->hand_aim, &bot->bot, game);
    case GAME_SQUASH_MATCH: return squash_think(&bot->squash, &bot->bot, game);
    case GAME_OPEN: return open_think(&bot->open, &bot->bot, game);
    case GAME_VERSUS:
    case GAME_WALL: return pong_think(&bot->pong, &bot->bot, game);
    case GAME_TUNNEL: return tunnel_think(&bot->tunnel, &bot->bot, game);
    case GAME_CAVEMAN:
    case GAME_LADDER: return caveman_think(&bot->caveman, &bot->bot, game);
    case GAME_COUNT: break;
    }
    return (Input){0};
}
