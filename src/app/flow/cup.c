#include "app/flow/cup.h"

#include "app/cup/cup_file.h"
#include "app/play/cup_match.h"

static bool is_worth_saving(const Flow *flow)
{
    return !flow->options->headless && flow_has_cup(flow) && party_humans(&flow->party) > 0;
}

void flow_start_cup(Flow *flow, uint64_t seed)
{
    Level levels[MAX_SEATS];
    for (int player = 0; player < MAX_SEATS; player++)
        levels[player] = party_level(&flow->party, player);
    flow->cup = cup_match_plan(&flow->saves->settings, seed, levels, max_int(flow->party.count, 2));
    flow_open_cup(flow);
}

void flow_open_cup(Flow *flow)
{
    flow_leave_match(flow);
    for (int player = 0; player < flow->cup.player_count; player++) {
        const Level level = flow->cup.players[player].level;
        if (party_level(&flow->party, player) != level) party_set_level(&flow->party, player, level);
    }
    flow->party.count = flow->cup.player_count;
    flow->in_cup = flow->venue_changed = true;
    flow->in_tour = false;
    flow_restart_display(flow);
    flow_enter(flow, STATE_CUP);
}

void flow_finish_round(Flow *flow)
{
    Cup *cup = &flow->cup;
    cup_match_finish(cup, &flow->live.play, flow->log);
    const int leader = cup_champion(cup);
    if (is_worth_saving(flow) && cup_is_over(cup) && cup->players[leader].level == LEVEL_HUMAN)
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
    if (flow_has_cup(flow)) cup_file_forget(flow->saves, &flow->cup);
    flow->cup = cup_file_load(flow->saves);
    flow->in_cup = false;
}
