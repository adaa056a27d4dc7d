#include "sports/basketball/view/hud.h"

Phrase basketball_describe_highlights(const Highlights *highlights, const char *played)
{
    int streak = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        streak = max_int(streak, highlights->best_streaks[seat]);
    if (streak == 0) return (Phrase){""};
    return phrase_format(tr("%s  ·  Best streak %d  ·  Longest basket %.1f m"), played, streak,
                         highlights->longest_shot);
}
