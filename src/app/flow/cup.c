#include "app/flow/cup.h"

#include "app/cup/cup_file.h"
#include "app/play/cup_match.h"

static bool is_worth_saving(const Flow *flow)
{
    return !flow->options->headless && !flow->cup_is_online && flow_has_cup(flow) && party_humans(&flow->party) > 0;
}

int flow_cup_human(const Flow *flow, int player)
{
    if (flow->cup_is_online) return flow->roster.party[player];
    return flow->cup.players[player].level == LEVEL_HUMAN ? player : NO_SEAT;
}

const char *flow_cup_name(const Flow *flow, int player)
{
    if (!flow->cup_is_online) return cup_player_name(&flow->saves->settings, flow->cup.players[player].level, player);
    const LobbyPlayer *who = &flow->roster.places[player].occupant;
    return *who->name.text ? who->name.text : character_name(NULL, who->athlete);
}

Look flow_cup_look(const Flow *flow, int player)
{
    if (!flow->cup_is_online) return settings_look(&flow->saves->settings, player);
    const LobbyPlayer *who = &flow->roster.places[player].occupant;
    return (Look){who->kit, player, who->athlete, who->outfit, who->celebration};
}

void flow_start_cup(Flow *flow, uint64_t seed)
{
    Level levels[MAX_SEATS];
    for (int player = 0; player < MAX_SEATS; player++)
        levels[player] = party_level(&flow->party, player);
    flow->cup = cup_match_plan(&flow->saves->settings, seed, levels, max_int(flow->party.count, 2));
    flow_open_cup(flow);
}

/* Another copy of the game may have played on since this one read the file. */
static void reload_waiting_cup(Flow *flow)
{
    const Cup saved = cup_file_load(flow->saves);
    if (saved.seed == flow->cup.seed && saved.played > flow->cup.played) flow->cup = saved;
}

void flow_open_cup(Flow *flow)
{
    flow_leave_match(flow);
    if (!flow->in_cup && !flow->cup_is_online && flow_has_cup(flow)) reload_waiting_cup(flow);
    for (int player = 0; player < flow->cup.player_count && !flow->cup_is_online; player++) {
        const Level level = flow->cup.players[player].level;
        if (party_level(&flow->party, player) != level) party_set_level(&flow->party, player, level);
    }
    if (!flow->cup_is_online) flow->party.count = flow->cup.player_count;
    flow->in_cup = flow->venue_changed = true;
    flow->in_tour = false;
    flow_restart_display(flow);
    flow_enter(flow, STATE_CUP);
}

void flow_finish_round(Flow *flow)
{
    Cup *cup = &flow->cup;
    cup_match_finish(cup, &flow->live.play, flow->log);
    const int leader = flow_cup_human(flow, cup_champion(cup));
    if (flow->cup_is_online) flow->ticks_left = max_int(flow->ticks_left - flow->live.play.game.match.tick, 1);
    if (!flow->options->headless && cup_is_over(cup) && leader != NO_SEAT)
        progress_note(&flow->saves->progress, profile_name(&flow->saves->settings, leader).text, GROUP_TROPHIES, "cup",
                      1);
    save_data_save_progress(flow->saves);
    flow_save_cup(flow);
}

void flow_save_cup(Flow *flow)
{
    if (is_worth_saving(flow)) cup_file_save(flow->saves, &flow->cup);
}

void flow_forget_cup(Flow *flow)
{
    if (flow_has_cup(flow) && !flow->cup_is_online) cup_file_forget(flow->saves, &flow->cup);
    flow->cup = flow->options->headless ? (Cup){0} : cup_file_load(flow->saves);
    flow->in_cup = flow->cup_is_online = false;
}
