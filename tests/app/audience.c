#include "app/audience.h"

#include "app/play/event_log.h"
#include "app/play/viewer.h"
#include "engine/audio/cues.h"
#include "engine/render/actors/actors.h"

static Viewer viewer;
static bool begun;

void audience_reset(void)
{
    begun = false;
}

static void make_picture(int angle)
{
    static Actors actors;
    static DrawList list;
    static const SeatLabels LABELS[MAX_SEATS];
    static const VideoSettings PICTURE = {.helper_shadows = true};
    viewer.scene_state.viewing.angle = (Angle)(angle % PLAYER_ANGLES);
    viewer.scene_state.viewing.inset = angle % (layout_inset_count(viewer.now.game) + 1);
    viewer.pacer.owed = TICK_SECONDS / 2;
    viewer_animate(&viewer, (Size){640, 360}, 1, 0.1);
    draw_list_begin(&list, 640, 360);
    viewer_draw_hud(&viewer, (Hud){.labels = LABELS}, &list);
    actors_build(&actors, &(Scene){&viewer.frame, &viewer.scene_state, &PICTURE, viewer.panes, &viewer.panes[0].camera,
                                   V3_UP, 6, .aspect = viewer_aspect(&viewer)});
}

void audience_watch(const Frame *frame, const Events *events, int angle)
{
    static EventLog log = {.sample_seconds = 1};
    if (!log.file) log.file = fopen("/dev/null", "w");
    if (!begun) viewer_begin(&viewer, frame, ANGLE_MAIN);
    begun = true;
    viewer_take(&viewer, frame, events, NULL);
    event_log_tick(&log, events, frame, TICKS(frame->time));
    for (int i = 0; i < events->count; i++)
        cues_for_event(&events->items[i], frame, (Listener){V3_UP, V3_X});
    if (angle >= 0) make_picture(angle);
}
