#include "app/play/seat_names.h"

#include "app/input/actions.h"

const char *character_name(const Sport *sport, int character)
{
    return tr(sport->character_setting->choices[character].label);
}

Phrase computer_name(const char *level_or_colour)
{
    return phrase_format(tr("%s CPU"), level_or_colour);
}

Phrase seat_name(const Settings *settings, const LineUp *line_up, int seat, int style)
{
    const Sport *sport = game_sport(line_up->game);
    const Level level = line_up->seats[seat];
    const int player = line_up->players[seat];
    if (sport->character_setting && (level != LEVEL_HUMAN || !*settings->names[player].text))
        return phrase_format("%s", character_name(sport, line_up_look(line_up, settings, seat).character));
    if (level == LEVEL_HUMAN) return phrase_format("%s", settings_name(settings, player));

    const bool by_colour = line_up_count(line_up, level) > 1 || line_up->goal > 0 || level == LEVEL_REMOTE;
    const char *first_word = by_colour ? theme_kit_name(settings_look(settings, player).kit) : level_label(level);
    if (style == ANY_STYLE || !setting_is_rule_of(setting_of_sport(sport->style_setting, NO_SEAT), line_up->game))
        return computer_name(first_word);
    return phrase_fill(tr(sport_view(sport)->style_names[style]), first_word);
}

void seat_list_labels(LocalPlayers players, const LineUp *line_up, SeatLabels labels[MAX_SEATS])
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const int player = line_up->players[seat];
        labels[seat] = (SeatLabels){.look = line_up_look(line_up, players.settings, seat)};
        if (seat >= line_up->seat_count) continue;
        text_format(labels[seat].name, MAX_LABEL, "%s", seat_name(players.settings, line_up, seat, ANY_STYLE).text);
        if (line_up->seats[seat] != LEVEL_HUMAN) continue;
        labels[seat].human = true;
        labels[seat].taps = settings_whole(players.settings, setting_of_player(player, PLAYER_TAPS));
        actions_label(players, game_view(line_up->game)->controls->map, player, &labels[seat]);
    }
}
