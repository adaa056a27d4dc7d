#include "app/play/seat_names.h"

#include "app/input/actions.h"

const char *character_name(const Sport *sport, int character)
{
    return tr(sport_cast(sport)[character].label);
}

const char *cup_player_name(const Settings *settings, Level level, int player)
{
    const Name *typed = &settings->names[player];
    if (level == LEVEL_HUMAN && !name_is_blank(typed)) return typed->text;
    return character_name(NULL, settings_look(settings, player).character);
}

Phrase seat_name(const Settings *settings, const LineUp *line_up, int seat)
{
    const int player = line_up->players[seat];
    if (line_up->partners >> seat & 1) return phrase_format("%s", tr("Partner"));
    if (line_up_opponent_name(line_up, seat)) return phrase_format("%s", tr(line_up_opponent_name(line_up, seat)));
    if (line_up->round) return phrase_format("%s", cup_player_name(settings, line_up->seats[seat], player));
    if (line_up->seats[seat] == LEVEL_HUMAN &&
        (!game_rules(line_up->game)->has_teams || !name_is_blank(&settings->names[player])))
        return phrase_format("%s", settings_name(settings, player));
    return phrase_format("%s",
                         character_name(game_sport(line_up->game), line_up_look(line_up, settings, seat).character));
}

const char *signature_label(GameId game, Look look)
{
    return tr(game_sport(game)->signatures[ATHLETES[look.character].specialty].label);
}

void seat_list_labels(LocalPlayers players, const LineUp *line_up, SeatLabels labels[MAX_SEATS])
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const int player = line_up->players[seat];
        labels[seat] = (SeatLabels){.look = line_up_look(line_up, players.settings, seat)};
        if (seat >= line_up->seat_count) continue;
        text_format(labels[seat].name, MAX_LABEL, "%s", seat_name(players.settings, line_up, seat).text);
        if (line_up->seats[seat] != LEVEL_HUMAN) continue;
        labels[seat].human = true;
        if (game_rules(line_up->game)->has_athletes &&
            (line_up->event || line_up_twist(line_up, players.settings) == TWIST_FRENZY ||
             !settings_whole(players.settings, SETTING_STYLE)))
            labels[seat].signature = signature_label(line_up->game, labels[seat].look);
        labels[seat].taps = settings_whole(players.settings, setting_of_player(player, PLAYER_TAPS));
        actions_label(players, game_view(line_up->game)->controls->map, player, &labels[seat]);
    }
}
