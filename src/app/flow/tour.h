/* The flow's ways into and through an event of the Tour. Only humans in a window earn anything, and each star is saved
 * as it is earned. */
#pragma once

#include "app/flow/flow.h"
#include "app/tour/daily.h"

/* The party's first two humans; or with none, those whom the command line named. Returns how many. */
int flow_list_partners(const Flow *flow, int players[MAX_PARTNERS]);

/* The best of those players' own. */
int flow_count_stars(const Flow *flow, const TourEvent *event, Group group);
int flow_count_all_stars(const Flow *flow);

/* Each makes it the event to be played, from its first leg. `ghost` is a friend's replay, or NULL. */
void flow_choose_event(Flow *flow, const TourEvent *event, const char *ghost);
void flow_choose_daily(Flow *flow, Date date, const char *ghost);

LineUp flow_event_line_up(const Flow *flow);

/* For flow.c, as a leg starts, after each frame of it, and as it is left or has ended. */
void flow_begin_leg(Flow *flow);
void flow_follow_leg(Flow *flow);
void flow_end_leg(Flow *flow);

/* Whether the match that has just ended is followed by another of its event. */
static inline bool flow_has_next_leg(const Flow *flow)
{
    return flow->in_tour && flow->tour.leg > 0;
}
