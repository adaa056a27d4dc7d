/* What squash draws besides its courts and players: markers, effects, the Tour's props and the free rackets. */
#include "sports/squash/view/scene.h"

#define FIRE HEX(0xff7a1e)
#define ICE HEX(0x3fc8ff)
#define WIND HEX(0x2fe08a)
#define GOLD HEX(0xffd23e)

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

static Colour row_colour(int row)
{
    return HEX(row == ROW_LOW ? 0x2fd0ff : row == ROW_MIDDLE ? 0xffc21e : 0xff5aa8);
}

/* A challenge's, on the front wall. */
static void add_panels(Actors *actors, const Scene *scene)
{
    static const double GAP = 0.05; /* m */
    const SquashFrame *squash = squash_frame(scene->frame);
    for (int panel = 0; panel < panels_count(squash->panels); panel++) {
        const Vec3 centre =
            v3_add(panel_centre(squash->panels, panel, squash->court.half_x), v3(0, 0, 0.02 - squash->court.half_z));
        const Vec3 half = panel_half_size(squash->panels, panel, squash->court.half_x);
        const double opacity = panel_is_lit(squash->panels, panel) ? 0.8 + 0.1 * sin(4 * scene->frame->time) : 0.1;
        sprite_flat(
            &actors->back_sprites.mesh, centre, v3((half.x - GAP) / SQUARE_BADGE, 0, 0),
            v3(0, (half.y - GAP) / SQUARE_BADGE, 0),
            (SpriteStyle){colour_fade(row_colour(panel / squash->panels.columns), opacity), .badge = BADGE_SQUARE});
    }
}

static void add_coin(Actors *actors, const Scene *scene, const Marker *marker)
{
    const double time = scene->frame->time;
    const Vec3 centre = v3_at_height(marker->position, 0.45 + 0.06 * sin(5 * time));
    const Axes axes = axes_from(v3_heading(4 * time), V3_UP);
    const Paint gold = {HEX(0xffc21e), .gloss = 0.9, .glow = 0.15};
    solid_ellipsoid(&actors->solids.mesh, centre, axes, v3(0.22, 0.03, 0.22), scene->roundness, gold);
    solid_ring(&actors->solids.mesh, centre, axes, 0.22, 0.22, 0.04, scene->roundness, gold);
    sprite_on_floor(&actors->marks.mesh, marker->position, marker->radius, (SpriteStyle){gold.colour, .outline = 0.2});
}

static void show_prop(Effects *effects, const Frame *frame, const Event *event)
{
    (void)frame;
    if (event->kind != EVENT_PANEL && event->kind != EVENT_COIN) return;
    const Vec3 outward = event->kind == EVENT_PANEL ? V3_Z : V3_UP;
    effects_ripple(effects, v3_add_scaled(event->position, outward, 0.02), outward, COLOUR_GOLD, 1.1);
    effects_sparks(effects, event->position, v3_scale(outward, 2.5), COLOUR_GOLD, 28, 3);
    effects_excite(effects, 0.5, 0.15);
}

static void add_marker(Actors *actors, const Scene *scene, const Marker *marker)
{
    const SeatView *seat = frame_seat(scene->frame, marker->seat);
    const Colour colour = theme_kit_colour(seat->look.kit);
    Mesh *marks = &actors->marks.mesh;
    if (marker->kind == MARKER_TARGET) {
        sprite_on_floor(marks, marker->position, marker->radius, (SpriteStyle){colour, .outline = 0.22});
        sprite_on_floor(marks, marker->position, marker->radius * 0.35, (SpriteStyle){.colour = colour});
    } else if (marker->kind == MARKER_COIN) {
        add_coin(actors, scene, marker);
    } else if (marker->kind == MARKER_CLAIM) {
        sprite_on_floor(marks, marker->position, marker->radius, (SpriteStyle){.colour = colour_fade(colour, 0.45)});
        sprite_on_floor(marks, marker->position, marker->radius, (SpriteStyle){COLOUR_WHITE, .outline = 0.14});
    } else if (seat->human) {
        if (marker->variant)
            sprite_on_floor(marks, marker->position, marker->radius, (SpriteStyle){.colour = colour_fade(WIND, 0.35)});
        sprite_on_floor(marks, marker->position, marker->radius,
                        (SpriteStyle){colour_fade(marker->variant ? WIND : COLOUR_WHITE, 0.8), .outline = 0.06});
    }
}

static Colour signature_colour(StrokeKind kind)
{
    return kind == STROKE_CANNONBALL ? FIRE : ICE;
}

static void show_move(Effects *effects, const Frame *frame, const Event *event)
{
    show_prop(effects, frame, event);
    const Vec3 ground = v3_at_height(event->position, 0.02);
    if (event->kind == EVENT_POINT && event->call == CALL_TIN) {
        effects_excite(effects, 0, 0.5);
    } else if (event->kind == EVENT_NICK) {
        effects_sparks(effects, event->position, v3(-sign_of(event->position.x), 2, 0), GOLD, 30, 2.5);
        effects_ripple(effects, ground, V3_UP, GOLD, 0.9);
        effects_excite(effects, 0.9, 0.4);
    } else if (event->kind == EVENT_SQUASH_DIVE || event->kind == EVENT_WRONG_FOOTED) {
        effects_sparks(effects, ground, V3_UP, COLOUR_WHITE, 12, 1.5);
        effects_excite(effects, 0.5, 0);
    } else if (event->kind == EVENT_STROKE && stroke_is_signature((StrokeKind)event->variant)) {
        const Colour colour = signature_colour((StrokeKind)event->variant);
        effects_ripple(effects, event->position, V3_Z, colour, 1.1);
        effects_sparks(effects, event->position, V3_ZERO, colour, 24, 4);
        effects_excite(effects, 0.7, event->variant == STROKE_CANNONBALL ? 0.9 : 0);
    }
}

static void trail_signature(Effects *effects, const Frame *frame)
{
    const StrokeKind stroke = squash_frame(frame)->stroke;
    if (frame->phase == PHASE_PLAY && stroke_is_signature(stroke))
        effects_sparks(effects, frame->balls[0].position, V3_ZERO, signature_colour(stroke), 1, 0.6);
}

/* In a second wind, or in turbo. */
static void add_speed_lines(Actors *actors, const Scene *scene, int seat)
{
    const SeatView *view = &scene->frame->seats[seat];
    const bool has_wind = squash_has_second_wind(scene->frame, seat) ||
                          (scene->frame->game == GAME_DOUBLES && squash_has_second_wind(scene->frame, mate_of(seat)));
    if (!has_wind && scene->frame->twist != TWIST_TURBO) return;
    const Vec3 velocity = view->player.velocity, across = v3_unit_or(v3_cross(velocity, V3_UP), V3_X);
    const SpriteStyle style = {colour_fade(has_wind ? SIGNATURE_COLOUR(TRAIT_SPEED) : colour_fade(GOLD, 0.5),
                                           ramp(v3_length(velocity), 0.3, 2)),
                               .softness = 0.3};
    for (int line = 0; line < 5; line++) {
        const Vec3 from =
            v3_at_height(v3_add_scaled(view->player.position, across, 0.22 * (line % 3 - 1)), 0.2 + 0.22 * line);
        const double length = 0.4 + 0.1 * sin(23 * scene->frame->time + 2.4 * line); /* seconds of running */
        const RibbonPoint points[] = {{from, 0.005, 0},
                                      {v3_add_scaled(from, velocity, -0.3 * length), 0.065, 1},
                                      {v3_add_scaled(from, velocity, -length), 0.005, 0}};
        sprite_ribbon(&actors->sprites.mesh, scene->camera->eye, points, COUNT_OF(points), style);
    }
}

static void decorate_ball(Actors *actors, const Scene *scene, const BallView *ball, Vec3 centre, double radius)
{
    const StrokeKind stroke = squash_frame(scene->frame)->stroke;
    const Vec3 eye = scene->camera->eye,
               nearest = v3_add_scaled(centre, v3_unit_or(v3_sub(eye, centre), V3_UP), 1.5 * radius);
    const bool is_giant = ball->radius > 2 * SQUASH_BALL_RADIUS;

    /* As on a real glass court the ball is white, since a black one would be lost against the night. */
    if (squash_frame(scene->frame)->venue == SQUASH_VENUE_GLASS)
        sprite_facing(&actors->sprites.mesh, eye, nearest, 1.1 * radius,
                      (SpriteStyle){colour_fade(COLOUR_WHITE, is_giant ? 0.6 : 1), .softness = 0.15});
    if (scene->frame->twist == TWIST_BOUNCY)
        sprite_facing(&actors->sprites.mesh, eye, nearest, 1.4 * radius, (SpriteStyle){HEX(0xff2fa0), .outline = 0.55});
    if (scene->frame->phase == PHASE_PLAY && stroke_is_signature(stroke))
        sprite_facing(&actors->sprites.mesh, eye, centre, (is_giant ? 1.8 : 4.5) * radius,
                      (SpriteStyle){colour_fade(signature_colour(stroke), 0.85), .glow = 0.2, .softness = 0.45});
}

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
    sprite_lattice(sprites, eye, centre, v3_scale(axes.x, radius), v3_scale(axes.z, radius),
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
    add_panels(actors, scene);
    for (int seat = 0; seat < scene->frame->seat_count; seat++) {
        if (scene->frame->seats[seat].bat.visible) add_racket(actors, scene, seat);
        add_speed_lines(actors, scene, seat);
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
    HASH_NUMBERS(hash, court->half_x, court->half_z, court->height, court->walls, squash_frame(frame)->venue,
                 frame->twist == TWIST_ICE);
    hash_vec3(hash, court->launcher);
}

static Room room(const Frame *frame)
{
    const SquashCourt *court = &squash_frame(frame)->court;
    return (Room){.half_x = court->half_x, .half_z = court->half_z, .height = court->height};
}

#define SQUASH_BALL_STYLE .texture = "squash_ball.png", .glow = 0.06, .trail = {.seconds = 0.16, PLAIN_TRAIL}

#define MATCH_SCENE                                                                                     \
    .ball = {SQUASH_BALL_STYLE, .decorate = decorate_ball},                                             \
    .players = {.pose = squash_pose, .build = squash_build_player, .decorate = squash_decorate_player}, \
    .effects = {.tick = trail_signature, .show_event = show_move, .show_bounce = show_bounce},          \
    .hash_venue = hash_court, .room = room, .add_marker = add_marker, .add_actors = add_actors

const GameScene SINGLES_SCENE = {.build_venue = singles_court_build, MATCH_SCENE};
const GameScene DOUBLES_SCENE = {.build_venue = doubles_court_build, MATCH_SCENE};

const GameScene OPEN_SCENE = {
    .build_venue = open_court_build,
    .ball = {SQUASH_BALL_STYLE, .always_trails = true},
    .effects = {.show_event = show_prop, .show_bounce = show_bounce},
    .hash_venue = hash_court,
    .room = room,
    .add_actors = add_actors,
};
