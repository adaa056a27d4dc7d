/* What squash draws besides its courts and players: the open court's free rackets, ball marks, and where a rally was
 * called. */
#include "sports/squash/view/scene.h"

static const double POINTER_LENGTH = 0.9; /* m */
static const double MARKING_IMPACT = 9;   /* m/s */

enum { MAX_BALL_MARKS = 128 };

/* A smudge that the ball has left on a wall. */
typedef struct {
    Vec3 position, normal, slide;
} BallMark;

typedef struct {
    BallMark marks[MAX_BALL_MARKS]; /* the oldest is replaced */
    int marks_made;
} SquashEffects;

static void add_racket(Actors *actors, const Scene *scene, int seat)
{
    const SeatView *view = &scene->frame->seats[seat];
    const BatView *racket = &view->bat;
    const Colour colour =
        colour_mix(theme_kit_colour(view->look.kit), COLOUR_WHITE, 0.7 * scene->state->effects.flashes[seat]);
    const Axes axes = axes_from(racket->facing, V3_UP);
    const double radius = racket->half_size.x;
    const Vec3 centre = racket->position, eye = scene->camera->eye;
    Mesh *sprites = &actors->sprites.mesh;
    if (scene->pane->first_person && seat == scene->pane->eyes_of) return;

    solid_ring(&actors->solids.mesh, centre, axes, radius - 0.015, radius - 0.015, 0.028, 2 * scene->roundness,
               (Paint){colour, .gloss = 0.9, .glow = 0.08});
    solid_ellipsoid(&actors->low_poly.mesh, centre, axes, v3(radius, 0.02, radius), scene->roundness,
                    (Paint){colour, .gloss = 0.5});
    sprite_flat(sprites, centre, v3_scale(axes.x, radius), v3_scale(axes.z, radius),
                (SpriteStyle){.colour = colour_fade(colour, 0.28)});
    sprite_strings(sprites, eye, centre, v3_scale(axes.x, radius), v3_scale(axes.z, radius),
                   colour_fade(COLOUR_WHITE, 0.8));

    const Vec3 tip = v3_add_scaled(centre, axes.y, POINTER_LENGTH);
    sprite_line(sprites, eye, centre, tip, 0.012, (SpriteStyle){.colour = colour});
    sprite_facing(sprites, eye, tip, 0.06, (SpriteStyle){colour, .badge = (Badge)frame_badge(scene->frame, seat)});
    actors_add_helper_shadow(actors, scene, centre, radius,
                             (SpriteStyle){colour_fade(colour, 0.85), .outline = 0.05 / radius});
}

/* A ring on whichever of the floor and walls is nearest. */
static void add_call(Actors *actors, const Scene *scene)
{
    const Vec3 at = squash_frame(scene->frame)->called_at;
    const double to_side = squash_frame(scene->frame)->court.half_x - fabs(at.x), to_end = SQUASH_HALF_Z - fabs(at.z),
                 gap = min(min(to_side, to_end), at.y);
    const Vec3 normal = gap > 0.1        ? V3_Z
                        : gap == at.y    ? V3_UP
                        : gap == to_side ? v3(-sign_of(at.x), 0, 0)
                                         : v3(0, 0, -sign_of(at.z));
    const Axes axes = axes_from(normal, v3(1, 1, 1));
    const double pulse = lerp(2.2, 1, ease(scene->frame->phase_seconds, 0, 0.25));
    for (int ring = 0; ring < 2; ring++) {
        const double radius = ring ? 0.3 * pulse : 0.08;
        sprite_flat(&actors->sprites.mesh, v3_add_scaled(at, normal, 0.01), v3_scale(axes.x, radius),
                    v3_scale(axes.z, radius), (SpriteStyle){HEX(0xff3030), .outline = ring ? 0.2 : 0});
    }
}

static void add_ball_marks(const SquashEffects *effects, Mesh *sprites)
{
    for (int i = 0; i < effects->marks_made && i < MAX_BALL_MARKS; i++) {
        const BallMark *mark = &effects->marks[i];
        const Axes axes = axes_from(mark->normal, mark->slide);
        sprite_flat(sprites, v3_add_scaled(mark->position, mark->normal, 0.004), v3_scale(axes.x, 0.035),
                    v3_scale(axes.z, 0.04 + 0.004 * v3_length(mark->slide)),
                    (SpriteStyle){colour_fade(HEX(0x30303a), 0.2), .softness = 0.6});
    }
}

static void add_actors(Actors *actors, const Scene *scene)
{
    add_ball_marks(STORAGE_AS(SquashEffects, scene->state->effects.sport), &actors->sprites.mesh);
    squash_add_panels(actors, scene);
    for (int seat = 0; seat < scene->frame->seat_count; seat++) {
        if (scene->frame->seats[seat].bat.visible) add_racket(actors, scene, seat);
        squash_add_speed_lines(actors, scene, seat);
    }
    if (squash_frame(scene->frame)->call != CALL_NONE && scene->frame->phase == PHASE_BREAK) add_call(actors, scene);
}

static void show_bounce(Effects *effects, const Frame *frame, const Event *event, Vec3 point, double impact)
{
    if (frame->phase == PHASE_PLAY)
        effects_ripple(effects, point, event->normal, effects_ball_colour(&frame->balls[event->ball]), 0.3);
    const bool takes_marks =
        event->surface != SURFACE_FLOOR && event->surface != SURFACE_BACK && event->surface != SURFACE_PLAYER;
    if (!takes_marks || impact < MARKING_IMPACT) return;

    SquashEffects *own = STORAGE_AS(SquashEffects, effects->sport);
    own->marks[own->marks_made++ % MAX_BALL_MARKS] =
        (BallMark){point, event->normal, .slide = v3_across(event->velocity_in, event->normal)};
}

static void hash_court(Hash *hash, const Frame *frame)
{
    const SquashCourt *court = &squash_frame(frame)->court;
    HASH_NUMBERS(hash, court->half_x, court->half_z, court->height, court->walls);
    hash_vec3(hash, court->launcher);
}

static void hash_match_court(Hash *hash, const Frame *frame)
{
    HASH_NUMBERS(hash, squash_frame(frame)->venue, frame->twist == TWIST_ICE);
}

static Room room(const Frame *frame)
{
    const SquashCourt *court = &squash_frame(frame)->court;
    return (Room){.half_x = court->half_x, .half_z = court->half_z, .height = court->height};
}

#define SQUASH_BALL_STYLE .texture = "squash_ball.png", .glow = 0.06, .trail = {.seconds = 0.16, PLAIN_TRAIL}

#define MATCH_SCENE                                                                                          \
    .ball = {SQUASH_BALL_STYLE, .decorate = squash_decorate_ball},                                           \
    .players = {.pose = squash_pose, .build = squash_build_player, .decorate = squash_decorate_player},      \
    .effects = {.tick = squash_trail_signature, .show_event = squash_show_move, .show_bounce = show_bounce}, \
    .hash_venue = hash_match_court, .room = room, .add_marker = squash_add_marker, .add_actors = add_actors

const GameScene SINGLES_SCENE = {.build_venue = singles_court_build, MATCH_SCENE};
const GameScene DOUBLES_SCENE = {.build_venue = doubles_court_build, MATCH_SCENE};

const GameScene OPEN_SCENE = {
    .build_venue = open_court_build,
    .ball = {SQUASH_BALL_STYLE, .always_trails = true},
    .effects = {.show_event = squash_show_prop, .show_bounce = show_bounce},
    .hash_venue = hash_court,
    .room = room,
    .add_actors = add_actors,
};
